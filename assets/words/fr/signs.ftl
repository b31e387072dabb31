# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = PRIMEURS
sign-bakery = FOURNIL
sign-frozen = SURGELÉS
sign-cereal-tins = ÉPICERIE
sign-drinks = BOISSONS
sign-household = ENTRETIEN
sign-checkout = CAISSES
sign-parking = PARKING
sign-cart-return = CHARIOTS
sign-recycling = RECYCLAGE
sign-pay-here = PAYEZ ICI
sign-goods-in = RÉCEPTION
sign-packing = EMBALLAGE
sign-bulk-store = RÉSERVE
sign-dispatch = ENVOIS
sign-atrium = ATRIUM
sign-fashion = MODE
sign-toys = JOUETS
sign-food-court = RESTOS
sign-check-in = DÉPARTS
sign-baggage = BAGAGES
sign-duty-free = DUTY FREE
sign-lanterns = LAMPIONS
sign-street-food = STREET FOOD
sign-parade = DÉFILÉ
sign-exit = SORTIE
sign-gate = PORTE
sign-last-orders = ON FERME
sign-start = DÉPART

sign-bay-a = ZONE A
sign-bay-b = ZONE B
sign-bay-c = ZONE C
sign-bay-d = ZONE D
sign-burgers = BURGERS
sign-clothes = HABITS
sign-crusher = BROYEUR
sign-fresh = FRAIS
sign-fries = FRITES
sign-fast-track = COUPE-FILE
sign-hot-food = TRAITEUR
sign-keep-clear = NE PAS GÊNER
sign-level-5 = NIVEAU 5
sign-pizza = PIZZA
sign-plants = PLANTES
sign-shakes = FRAPPÉS
sign-sprinklers = ARROSAGE
sign-till = CAISSE
sign-tickets = BILLETS
sign-wine = VINS

sign-door-closed = FERMÉ
sign-door-laps =
    { $count ->
        [1] TOUR { $laps }
       *[other] TOURS { $laps }
    }
