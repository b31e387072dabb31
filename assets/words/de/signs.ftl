# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = OBST & GEMÜSE
sign-bakery = BÄCKEREI
sign-frozen = TIEFKÜHL
sign-cereal-tins = MÜSLI & DOSEN
sign-drinks = GETRÄNKE
sign-household = HAUSHALT
sign-checkout = KASSEN
sign-parking = PARKEN
sign-cart-return = WAGENBOX
sign-recycling = RECYCLING
sign-pay-here = HIER ZAHLEN
sign-goods-in = ANNAHME
sign-packing = VERSAND
sign-bulk-store = GROSSLAGER
sign-dispatch = AUSGABE
sign-atrium = ATRIUM
sign-fashion = MODE
sign-toys = SPIELZEUG
sign-food-court = FOODCOURT
sign-check-in = CHECK-IN
sign-baggage = GEPÄCK
sign-duty-free = DUTY-FREE
sign-lanterns = LAMPIONS
sign-street-food = STREETFOOD
sign-parade = PARADE
sign-exit = AUSFAHRT
sign-gate = GATE
sign-last-orders = TORSCHLUSS
sign-start = START

sign-bay-a = TOR A
sign-bay-b = TOR B
sign-bay-c = TOR C
sign-bay-d = TOR D
sign-burgers = BURGER
sign-clothes = KLEIDUNG
sign-crusher = Presse
sign-fresh = FRISCH
sign-fries = POMMES
sign-fast-track = Fast Lane
sign-hot-food = IMBISS
sign-keep-clear = FREIHALTEN
sign-level-5 = EBENE 5
sign-pizza = PIZZA
sign-plants = PFLANZEN
sign-shakes = SHAKES
sign-sprinklers = Sprinkler
sign-till = KASSE
sign-tickets = Tickets
sign-wine = WEIN

sign-door-closed = ZU
sign-door-laps =
    { $count ->
        [1] RUNDE { $laps }
       *[other] RUNDEN { $laps }
    }
