# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = ORTOFRUTTA
sign-bakery = FORNO
sign-frozen = SURGELATI
sign-cereal-tins = DISPENSA
sign-drinks = BEVANDE
sign-household = CASA
sign-checkout = CASSE
sign-parking = PARCHEGGIO
sign-cart-return = CARRELLI
sign-recycling = RICICLO
sign-pay-here = PAGA QUI
sign-goods-in = SCARICO
sign-packing = IMBALLO
sign-bulk-store = SCORTE
sign-dispatch = SPEDIZIONI
sign-atrium = ATRIO
sign-fashion = MODA
sign-toys = GIOCHI
sign-food-court = RISTORO
sign-check-in = CHECK-IN
sign-baggage = BAGAGLI
sign-duty-free = DUTY FREE
sign-lanterns = LANTERNE
sign-street-food = STREET FOOD
sign-parade = PARATA
sign-exit = USCITA
sign-gate = GATE
sign-last-orders = SI CHIUDE
sign-start = VIA

sign-bay-a = ZONA A
sign-bay-b = ZONA B
sign-bay-c = ZONA C
sign-bay-d = ZONA D
sign-burgers = BURGER
sign-clothes = ABITI
sign-crusher = PRESSA
sign-fresh = FRESCHI
sign-fries = FRITTI
sign-fast-track = FAST TRACK
sign-hot-food = CIBI CALDI
sign-keep-clear = NON SOSTARE
sign-level-5 = PIANO 5
sign-pizza = PIZZA
sign-plants = PIANTE
sign-shakes = FRAPPÈ
sign-sprinklers = IRRIGATORI
sign-till = CASSA
sign-tickets = BIGLIETTI
sign-wine = VINI

sign-door-closed = CHIUSO
sign-door-laps =
    { $count ->
        [1] GIRO { $laps }
       *[other] GIRI { $laps }
    }
