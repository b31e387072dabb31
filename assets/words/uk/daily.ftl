# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Траса дня
daily-today = Сьогодні; нова за { $hours } год { $minutes } хв
daily-best = Твій рекорд: { $time }
daily-streak =
    { $count ->
        [0] Серії ще нема
        [one] { $count } день поспіль
        [few] { $count } дні поспіль
        [many] { $count } днів поспіль
       *[other] { $count } днів поспіль
    }
daily-longest = рекорд: { $count }
daily-earlier = Місяць назад
daily-later = Місяць уперед
daily-month = { $month } { $year }
daily-result = Wonky Wheel, траса дня { $day }: { $time }
daily-copied = Скопійовано, з посиланням на твій заїзд

month-1 = Січень
month-2 = Лютий
month-3 = Березень
month-4 = Квітень
month-5 = Травень
month-6 = Червень
month-7 = Липень
month-8 = Серпень
month-9 = Вересень
month-10 = Жовтень
month-11 = Листопад
month-12 = Грудень
weekday-1 = Пн
weekday-2 = Вт
weekday-3 = Ср
weekday-4 = Чт
weekday-5 = Пт
weekday-6 = Сб
weekday-7 = Нд
