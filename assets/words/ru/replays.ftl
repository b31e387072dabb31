# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = внутри пусто
replay-error-not-a-parcel = это не повтор и не ссылка Wonky Wheel
replay-error-cut-in-header = данные обрываются в самом начале
replay-error-cut-short = данные обрываются: есть { $bytes } Б из { $of }

replay-error-damaged-start = повреждено начало
replay-error-damaged-code = данные повреждены: код не читается
replay-error-damaged-wrong-checksum = данные повреждены: неверная контрольная сумма
replay-error-damaged-wrong-size = данные повреждены: размер после распаковки не равен заявленному
replay-error-damaged-added-to = данные повреждены: в конец что-то дописано
replay-error-damaged-sections = повреждены разделы
replay-error-damaged-header = повреждён заголовок
replay-error-damaged-track = повреждена трасса
replay-error-damaged-carts = повреждены данные тележек
replay-error-damaged-inputs = повреждена запись управления
replay-error-damaged-positions = повреждены позиции
replay-error-damaged-times = повреждены отметки времени
replay-error-damaged-scores = повреждён счёт
replay-error-damaged-checksums = повреждены контрольные суммы
replay-error-damaged-end = повреждён конец

replay-error-too-large = превышен предел в { $mebibytes } МиБ
replay-error-contents-too-large = содержимое превышает предел в { $mebibytes } МиБ
replay-error-carts-past-limit = тележек должно быть от 1 до { $carts }
replay-error-rules-past-limit = правила выходят за пределы: например, кругов должно быть от 1 до { $laps }
replay-error-too-long = превышен предел в { $hours } ч на все тележки вместе
replay-error-interrupted = трасса изменилась во время гонки

replay-error-track-not-run = это трасса, а не повтор

replay-error-newer-kind = внутри что-то новее этой игры; обнови Wonky Wheel
replay-error-newer-format = это формат { $version }, а игра читает форматы до { $newest }; обнови Wonky Wheel
replay-error-newer-section = внутри раздел, которого игра не знает; обнови Wonky Wheel
replay-error-newer-spec = внутри то, чего нет в этой игре; обнови Wonky Wheel
replay-error-newer-name = внутри то, чего нет в этой игре ("{ $name }"); обнови Wonky Wheel
replay-error-newer-physics = нужна физика версии { $physics }, а в этой игре её нет; обнови Wonky Wheel
replay-error-newer-track = эта трасса встроена в более новую версию игры; обнови Wonky Wheel

replay-error-unsound-track = в трассе ошибка: { $problem }
replay-error-forged-track = трасса выдаёт себя за «{ $track }», но это не она

replay-error-diverges = запись управления расходится с показанной гонкой с отметки { $second } с
replay-error-false-time = для тележки { $cart } в конце круга { $lap } заявлено { $claimed } с, а запись управления даёт { $found } с
replay-error-unearned-time = для тележки { $cart } в конце круга { $lap } заявлено { $claimed } с, а запись управления времени не даёт
replay-error-missing-time = для тележки { $cart } в конце круга { $lap } время не заявлено, а запись управления даёт { $found } с
replay-error-false-positions-or-scores = запись управления не даёт показанных позиций или счёта

match-error-no-room =
    { $room ->
        [one] трасса вмещает { $room } тележку, а не { $carts }
        [few] трасса вмещает { $room } тележки, а не { $carts }
        [many] трасса вмещает { $room } тележек, а не { $carts }
       *[other] трасса вмещает { $room } тележек, а не { $carts }
    }
match-error-rules-not-offered = на этой трассе нет режима { $wanted }; выбери { $usual }
match-error-bad-roster = тележек в матче должно быть от 1 до { $carts }, каждая со своим местом и коротким именем
match-error-no-such-class = в физике версии { $physics } нет класса { $class }
match-error-no-such-cart = в физике версии { $physics } нет тележки { $cart }
match-error-bad-start = старт слишком быстрый или за краем карты
match-error-unknown-physics = в этой игре нет физики версии { $physics }
match-error-unknown-id = в тюнинге есть неизвестное "{ $id }"
match-error-not-in-setup = в тюнинге этой версии тележки нет { $knob }
match-error-out-of-range = в тюнинге { $knob } = { $value }, а можно от { $low } до { $high }

verdict-other-setup = управляемость была нестандартной
verdict-other-start = заезд начался не с отсчёта на старте
verdict-slowed = игра была замедлена
verdict-helped = была включена помощь в рулении
verdict-lookalike = трасса названа как встроенная, но это не она
verdict-retuned = тюнинг отличается от штатного
verdict-unknown-physics = заезд записан с физикой версии { $physics }, а здесь версия { $current }
