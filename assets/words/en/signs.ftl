# The signs that hang over the scenery, and the word before the finish line.

sign-fruit-veg = FRUIT & VEG
sign-bakery = BAKERY
sign-frozen = FROZEN
sign-cereal-tins = CEREAL & TINS
sign-drinks = DRINKS
sign-household = HOUSEHOLD
sign-checkout = CHECKOUT
sign-parking = PARKING
sign-cart-return = CART RETURN
sign-recycling = RECYCLING
sign-pay-here = PAY HERE
sign-goods-in = GOODS IN
sign-packing = PACKING
sign-bulk-store = BULK STORE
sign-dispatch = DISPATCH
sign-atrium = ATRIUM
sign-fashion = FASHION
sign-toys = TOYS
sign-food-court = FOOD COURT
sign-check-in = CHECK-IN
sign-baggage = BAGGAGE
sign-duty-free = DUTY FREE
sign-lanterns = LANTERNS
sign-street-food = STREET FOOD
sign-parade = PARADE
sign-exit = EXIT
sign-gate = GATE
sign-last-orders = LAST ORDERS
sign-start = START

# On a door that opens only on certain laps.
sign-door-closed = CLOSED
sign-door-laps =
    { $count ->
        [1] LAP { $laps }
       *[other] LAPS { $laps }
    }
