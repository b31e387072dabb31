# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = MANAV
sign-bakery = FIRIN
sign-frozen = DONUK GIDA
sign-cereal-tins = KURU GIDA
sign-drinks = İÇECEK
sign-household = EV BAKIMI
sign-checkout = KASALAR
sign-parking = OTOPARK
sign-cart-return = ARABA İADE
sign-recycling = GERİ DÖNÜŞÜM
sign-pay-here = ÖDEME
sign-goods-in = MAL KABUL
sign-packing = PAKETLEME
sign-bulk-store = AMBAR
sign-dispatch = SEVKİYAT
sign-atrium = AVLU
sign-fashion = MODA
sign-toys = OYUNCAK
sign-food-court = YEMEK KATI
sign-check-in = CHECK-IN
sign-baggage = BAGAJ
sign-duty-free = DUTY FREE
sign-lanterns = FENERLER
sign-street-food = SOKAK LEZZETİ
sign-parade = KORTEJ
sign-exit = ÇIKIŞ
sign-gate = KAPI
sign-last-orders = SON SİPARİŞ
sign-start = START

sign-bay-a = PARK A
sign-bay-b = PARK B
sign-bay-c = PARK C
sign-bay-d = PARK D
sign-burgers = BURGER
sign-clothes = GİYİM
sign-crusher = Pres
sign-fresh = TAZE
sign-fries = PATATES
sign-fast-track = Hızlı geçiş
sign-hot-food = SICAK YEMEK
sign-keep-clear = BOŞ BIRAKIN
sign-level-5 = 5. KAT
sign-pizza = PİZZA
sign-plants = BİTKİ
sign-shakes = MILKSHAKE
sign-sprinklers = Fıskiyeler
sign-till = KASA
sign-tickets = Bilet
sign-wine = ŞARAP

sign-door-closed = KAPALI
sign-door-laps =
    { $count ->
        [1] TUR { $laps }
       *[other] TUR { $laps }
    }
