# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = WARZYWNIAK
sign-bakery = PIECZYWO
sign-frozen = MROŻONKI
sign-cereal-tins = PŁATKI, PUSZKI
sign-drinks = NAPOJE
sign-household = DLA DOMU
sign-checkout = KASY
sign-parking = PARKING
sign-cart-return = ZWROT WÓZKÓW
sign-recycling = RECYKLING
sign-pay-here = OPŁATY
sign-goods-in = DOSTAWY
sign-packing = PAKOWNIA
sign-bulk-store = HURTOWNIA
sign-dispatch = WYSYŁKA
sign-atrium = ATRIUM
sign-fashion = MODA
sign-toys = ZABAWKI
sign-food-court = GASTRO
sign-check-in = ODPRAWA
sign-baggage = BAGAŻ
sign-duty-free = BEZ CŁA
sign-lanterns = LAMPIONY
sign-street-food = STREET FOOD
sign-parade = PARADA
sign-exit = WYJŚCIE
sign-gate = BRAMKA
sign-last-orders = ZAMYKAMY
sign-start = START

sign-bay-a = DOK A
sign-bay-b = DOK B
sign-bay-c = DOK C
sign-bay-d = DOK D
sign-burgers = BURGERY
sign-clothes = ODZIEŻ
sign-crusher = Prasa
sign-fresh = ŚWIEŻE
sign-fries = FRYTKI
sign-fast-track = Szybki pas
sign-hot-food = NA CIEPŁO
sign-keep-clear = NIE BLOKUJ
sign-level-5 = POZIOM 5
sign-pizza = PIZZA
sign-plants = ROŚLINY
sign-shakes = SZEJKI
sign-sprinklers = Zraszacze
sign-till = KASA
sign-tickets = Bilety
sign-wine = WINO

sign-door-closed = ZAMKNIĘTE
sign-door-laps =
    { $count ->
        [1] OKR. { $laps }
       *[other] OKR. { $laps }
    }
