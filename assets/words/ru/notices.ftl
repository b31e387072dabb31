# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Геймпад подключён
pad-unplugged = Геймпад отключён

notice-bad-setting = В сохранённых настройках ошибка
notice-settings-ignored = Пропущено: { $names }.
notice-not-saving = Прогресс не сохраняется
notice-not-saving-why = { $why }. Прежние сохранения целы. Для остального есть экспорт в настройках.
notice-repaired = Сохранение было повреждено
notice-saving-again = Прогресс снова сохраняется

the-link = Ссылка
about-file = { $file }: { $what }
cannot-open = Не удаётся открыть
cannot-race = По этой трассе нельзя ехать
more-problems = …и ещё { $count }; полный список выдаст wonky-wheel check
track-not-kept = Не удалось добавить трассу к твоим
reloaded = Обновлено
reloaded-no-record = Обновлено; этот заезд без рекорда
not-reloaded = Не обновлено: это последняя рабочая трасса

no-champion = Чемпиона нет
no-champion-why = Ни один бот не проехал эту трассу.
no-replay = Повтора нет
ghost-damaged = Призрак повреждён.
ghosts-full = Время записано, но без призрака
ghosts-full-why = Призраки достигли предела в { $mebibytes } МиБ. Сохрани повтор, чтобы не потерять заезд.
not-verified-time = Время не подтверждено
replay-exported = Повтор сохранён

share-link-copied = Ссылка скопирована
share-code-copied = Код скопирован
share-link-run = Кто откроет, сразится с твоим призраком.
share-link-track = Кто откроет, проедет по твоей трассе.
share-code-run = Кто вставит его в игру, сразится с твоим призраком.
share-code-track = Кто вставит его в игру, проедет по твоей трассе.
share-long =
    { $count ->
        [one] Тут { $count } символ: некоторые чаты столько не вместят.
        [few] Тут { $count } символа: некоторые чаты столько не вместят.
        [many] Тут { $count } символов: некоторые чаты столько не вместят.
       *[other] Тут { $count } символов: некоторые чаты столько не вместят.
    }
share-too-large = В ссылку не влезет: отправь этот файл
copy-failed = Не скопировано
copy-refused = Браузер не разрешил. Можно экспортировать файл и отправить его.

hitch-no-dialog = Окно выбора файла не открылось
remedy-no-dialog = Перетащи файл в это окно или установи zenity либо портал рабочего стола.
hitch-dialog-is-open = Окно выбора файла уже открыто
remedy-dialog-is-open = Возможно, оно за этим окном.
hitch-chooser-needs-gesture = Геймпадом файл не выбрать
remedy-chooser-needs-gesture = Выбери этот пункт мышью, касанием или клавишей.
hitch-sound-needs-gesture = Браузер не даёт включить звук
remedy-sound-needs-gesture = Кликни, коснись экрана или нажми клавишу.
