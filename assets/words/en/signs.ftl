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

# A track's own sign is translated if it says just what one of this file's does in English.
sign-bay-a = BAY A
sign-bay-b = BAY B
sign-bay-c = BAY C
sign-bay-d = BAY D
sign-burgers = BURGERS
sign-clothes = CLOTHES
sign-crusher = Crusher
sign-fresh = FRESH
sign-fries = FRIES
sign-fast-track = Fast track
sign-hot-food = HOT FOOD
sign-keep-clear = KEEP CLEAR
sign-level-5 = LEVEL 5
sign-pizza = PIZZA
sign-plants = PLANTS
sign-shakes = SHAKES
sign-sprinklers = Sprinklers
sign-till = TILL
sign-tickets = Tickets
sign-wine = WINE

# On a door that opens only on certain laps.
sign-door-closed = CLOSED
sign-door-laps =
    { $count ->
        [1] LAP { $laps }
       *[other] LAPS { $laps }
    }
