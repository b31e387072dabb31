# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

daily = Трасса дня
daily-today = Сегодня; новая через { $hours } ч { $minutes } мин
daily-best = Твой рекорд: { $time }
daily-streak =
    { $count ->
        [0] Серии пока нет
        [one] { $count } день подряд
        [few] { $count } дня подряд
        [many] { $count } дней подряд
       *[other] { $count } дней подряд
    }
daily-longest = рекорд: { $count }
daily-earlier = Месяц назад
daily-later = Месяц вперёд
daily-month = { $month } { $year }
daily-result = Wonky Wheel, трасса дня { $day }: { $time }
daily-copied = Скопировано, со ссылкой на твой заезд

month-1 = Январь
month-2 = Февраль
month-3 = Март
month-4 = Апрель
month-5 = Май
month-6 = Июнь
month-7 = Июль
month-8 = Август
month-9 = Сентябрь
month-10 = Октябрь
month-11 = Ноябрь
month-12 = Декабрь
weekday-1 = Пн
weekday-2 = Вт
weekday-3 = Ср
weekday-4 = Чт
weekday-5 = Пт
weekday-6 = Сб
weekday-7 = Вс
