# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = BUAH & SAYUR
sign-bakery = ROTI
sign-frozen = BEKU
sign-cereal-tins = SEREAL & KALENG
sign-drinks = MINUMAN
sign-household = ALAT RUMAH
sign-checkout = KASIR
sign-parking = PARKIR
sign-cart-return = TEMPAT TROLI
sign-recycling = DAUR ULANG
sign-pay-here = BAYAR DI SINI
sign-goods-in = PENERIMAAN
sign-packing = KEMAS
sign-bulk-store = GROSIR
sign-dispatch = PENGIRIMAN
sign-atrium = ATRIUM
sign-fashion = BUSANA
sign-toys = MAINAN
sign-food-court = PUJASERA
sign-check-in = CHECK-IN
sign-baggage = BAGASI
sign-duty-free = BEBAS BEA
sign-lanterns = LAMPION
sign-street-food = KAKI LIMA
sign-parade = PAWAI
sign-exit = KELUAR
sign-gate = GERBANG
sign-last-orders = ORDER AKHIR
sign-start = START

sign-bay-a = BLOK A
sign-bay-b = BLOK B
sign-bay-c = BLOK C
sign-bay-d = BLOK D
sign-burgers = BURGER
sign-clothes = PAKAIAN
sign-crusher = Mesin pres
sign-fresh = SEGAR
sign-fries = KENTANG
sign-fast-track = Jalur cepat
sign-hot-food = SIAP SAJI
sign-keep-clear = KOSONGKAN
sign-level-5 = LANTAI 5
sign-pizza = PIZZA
sign-plants = TANAMAN
sign-shakes = ES KOCOK
sign-sprinklers = Penyiram
sign-till = KASIR
sign-tickets = Tiket
sign-wine = ANGGUR

sign-door-closed = TUTUP
sign-door-laps =
    { $count ->
        [1] LAP { $laps }
       *[other] LAP { $laps }
    }
