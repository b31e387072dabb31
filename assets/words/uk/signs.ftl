# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = ОВОЧІ-ФРУКТИ
sign-bakery = ВИПІЧКА
sign-frozen = ЗАМОРОЗКА
sign-cereal-tins = БАКАЛІЯ
sign-drinks = НАПОЇ
sign-household = ДЛЯ ДОМУ
sign-checkout = КАСИ
sign-parking = СТОЯНКА
sign-cart-return = ЗБІР ВІЗКІВ
sign-recycling = ПЕРЕРОБКА
sign-pay-here = ОПЛАТА
sign-goods-in = ПРИЙМАННЯ
sign-packing = ПАКУВАННЯ
sign-bulk-store = ГУРТІВНЯ
sign-dispatch = ВІДПРАВКА
sign-atrium = АТРІУМ
sign-fashion = МОДА
sign-toys = ІГРАШКИ
sign-food-court = ФУДКОРТ
sign-check-in = РЕЄСТРАЦІЯ
sign-baggage = БАГАЖ
sign-duty-free = ДЬЮТІ-ФРІ
sign-lanterns = ЛІХТАРІ
sign-street-food = ВУЛИЧНА ЇЖА
sign-parade = ПАРАД
sign-exit = ВИХІД
sign-gate = ГЕЙТ
sign-last-orders = ЗАЧИНЯЄМО
sign-start = СТАРТ

sign-bay-a = ЗОНА A
sign-bay-b = ЗОНА B
sign-bay-c = ЗОНА C
sign-bay-d = ЗОНА D
sign-burgers = БУРГЕРИ
sign-clothes = ОДЯГ
sign-crusher = ПРЕС
sign-fresh = СВІЖЕ
sign-fries = ФРІ
sign-fast-track = БЕЗ ЧЕРГИ
sign-hot-food = ГАРЯЧЕ
sign-keep-clear = НЕ СТОЯТИ
sign-level-5 = ПОВЕРХ 5
sign-pizza = ПІЦА
sign-plants = РОСЛИНИ
sign-shakes = ШЕЙКИ
sign-sprinklers = ПОЛИВ
sign-till = КАСА
sign-tickets = КВИТКИ
sign-wine = ВИНО

sign-door-closed = ЗАЧИНЕНО
sign-door-laps =
    { $count ->
        [1] КОЛО { $laps }
       *[other] КОЛА { $laps }
    }
