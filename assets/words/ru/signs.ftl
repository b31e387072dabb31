# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = ОВОЩИ-ФРУКТЫ
sign-bakery = ВЫПЕЧКА
sign-frozen = ЗАМОРОЗКА
sign-cereal-tins = БАКАЛЕЯ
sign-drinks = НАПИТКИ
sign-household = ХОЗТОВАРЫ
sign-checkout = КАССЫ
sign-parking = СТОЯНКА
sign-cart-return = ТЕЛЕЖКИ
sign-recycling = ВТОРСЫРЬЁ
sign-pay-here = ОПЛАТА
sign-goods-in = ПРИЁМКА
sign-packing = УПАКОВКА
sign-bulk-store = ОПТ
sign-dispatch = ОТГРУЗКА
sign-atrium = АТРИУМ
sign-fashion = МОДА
sign-toys = ИГРУШКИ
sign-food-court = ФУД-КОРТ
sign-check-in = РЕГИСТРАЦИЯ
sign-baggage = БАГАЖ
sign-duty-free = ДЬЮТИ-ФРИ
sign-lanterns = ФОНАРИКИ
sign-street-food = УЛИЧНАЯ ЕДА
sign-parade = ПАРАД
sign-exit = ВЫХОД
sign-gate = ПОСАДКА
sign-last-orders = УСПЕЙ КУПИТЬ
sign-start = СТАРТ

sign-bay-a = ЗОНА A
sign-bay-b = ЗОНА B
sign-bay-c = ЗОНА C
sign-bay-d = ЗОНА D
sign-burgers = БУРГЕРЫ
sign-clothes = ОДЕЖДА
sign-crusher = ПРЕСС
sign-fresh = СВЕЖЕЕ
sign-fries = ФРИ
sign-fast-track = ФАСТ-ТРЕК
sign-hot-food = ГОРЯЧЕЕ
sign-keep-clear = НЕ СТОЯТЬ
sign-level-5 = ЭТАЖ 5
sign-pizza = ПИЦЦА
sign-plants = РАССАДА
sign-shakes = КОКТЕЙЛИ
sign-sprinklers = ПОЛИВ
sign-till = КАССА
sign-tickets = БИЛЕТЫ
sign-wine = ВИНО

sign-door-closed = ЗАКРЫТО
sign-door-laps =
    { $count ->
        [1] КРУГ { $laps }
       *[other] КРУГИ { $laps }
    }
