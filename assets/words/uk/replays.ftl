# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = усередині порожньо
replay-error-not-a-parcel = це не повтор і не посилання Wonky Wheel
replay-error-cut-in-header = дані обриваються на самому початку
replay-error-cut-short = дані обриваються: є { $bytes } Б із { $of }

replay-error-damaged-start = пошкоджено початок
replay-error-damaged-code = дані пошкоджено: код не читається
replay-error-damaged-wrong-checksum = дані пошкоджено: хибна контрольна сума
replay-error-damaged-wrong-size = дані пошкоджено: розмір після розпакування не той, що заявлено
replay-error-damaged-added-to = дані пошкоджено: у кінець щось дописано
replay-error-damaged-sections = пошкоджено розділи
replay-error-damaged-header = пошкоджено заголовок
replay-error-damaged-track = пошкоджено трасу
replay-error-damaged-carts = пошкоджено дані візків
replay-error-damaged-inputs = пошкоджено запис керування
replay-error-damaged-positions = пошкоджено позиції
replay-error-damaged-times = пошкоджено позначки часу
replay-error-damaged-scores = пошкоджено рахунок
replay-error-damaged-checksums = пошкоджено контрольні суми
replay-error-damaged-end = пошкоджено кінець

replay-error-too-large = перевищено ліміт { $mebibytes } МіБ
replay-error-contents-too-large = вміст перевищує ліміт { $mebibytes } МіБ
replay-error-carts-past-limit = візків має бути від 1 до { $carts }
replay-error-rules-past-limit = правила виходять за межі: наприклад, кіл має бути від 1 до { $laps }
replay-error-too-long = перевищено ліміт { $hours } год на всі візки разом
replay-error-interrupted = траса змінилася під час гонки

replay-error-track-not-run = це траса, а не повтор

replay-error-newer-kind = усередині щось новіше за цю гру; онови Wonky Wheel
replay-error-newer-format = це формат { $version }, а гра читає формати до { $newest }; онови Wonky Wheel
replay-error-newer-section = усередині розділ, якого гра не знає; онови Wonky Wheel
replay-error-newer-spec = усередині те, чого немає в цій грі; онови Wonky Wheel
replay-error-newer-name = усередині те, чого немає в цій грі ("{ $name }"); онови Wonky Wheel
replay-error-newer-physics = потрібна фізика версії { $physics }, якої ця гра не має; онови Wonky Wheel
replay-error-newer-track = цю трасу вбудовано в новішу версію гри; онови Wonky Wheel

replay-error-unsound-track = у трасі помилка: { $problem }
replay-error-forged-track = траса видає себе за «{ $track }», але це не вона

replay-error-diverges = запис керування розходиться з показаною гонкою від позначки { $second } с
replay-error-false-time = для візка { $cart } наприкінці кола { $lap } заявлено { $claimed } с, а запис керування дає { $found } с
replay-error-unearned-time = для візка { $cart } наприкінці кола { $lap } заявлено { $claimed } с, а запис керування часу не дає
replay-error-missing-time = для візка { $cart } наприкінці кола { $lap } часу не заявлено, а запис керування дає { $found } с
replay-error-false-positions-or-scores = запис керування не дає показаних позицій чи рахунку

match-error-no-room =
    { $room ->
        [one] траса вміщує { $room } візок, а не { $carts }
        [few] траса вміщує { $room } візки, а не { $carts }
        [many] траса вміщує { $room } візків, а не { $carts }
       *[other] траса вміщує { $room } візків, а не { $carts }
    }
match-error-rules-not-offered = на цій трасі немає режиму { $wanted }; вибери { $usual }
match-error-bad-roster = візків у матчі має бути від 1 до { $carts }, кожен зі своїм місцем і коротким ім’ям
match-error-no-such-class = у фізиці версії { $physics } немає класу { $class }
match-error-no-such-cart = у фізиці версії { $physics } немає візка { $cart }
match-error-bad-start = старт зашвидкий або поза мапою
match-error-unknown-physics = ця гра не має фізики версії { $physics }
match-error-unknown-id = у тюнінгу є невідоме "{ $id }"
match-error-not-in-setup = у тюнінгу цієї версії візка немає { $knob }
match-error-out-of-range = у тюнінгу { $knob } = { $value }, а можна від { $low } до { $high }

verdict-other-setup = керованість була нестандартна
verdict-other-start = заїзд почався не з відліку на старті
verdict-slowed = гру було сповільнено
verdict-helped = було ввімкнено поміч у кермуванні
verdict-lookalike = траса має назву вбудованої, але це не вона
verdict-retuned = тюнінг відрізняється від типового
verdict-unknown-physics = заїзд записано з фізикою версії { $physics }, а тут версія { $current }
