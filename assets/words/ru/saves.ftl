# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = превышен предел в { $mebibytes } МиБ
save-too-many-files = трасс и черновиков больше предела ({ $limit })
save-newer = это формат { $version }, а игра знает только { $known }; обнови Wonky Wheel
save-not-text = это не текст
save-not-progress = это не файл прогресса Wonky Wheel
save-cut-short = файл обрывается
save-garbled = файл испорчен в строке { $line }
save-unknown = внутри есть "{ $name }", а игра такого не знает
save-bad-value = в "{ $key }" чего-то не хватает или есть ошибка

save-broken-link = это ссылка, которая никуда не ведёт
save-busy = другая копия игры ещё не закончила сохранение
save-storage-full = хранилище этого сайта заполнено
save-storage-blocked = браузер закрыл хранилище для этой страницы
save-no-export-folder = нет папки, куда это положить
save-no-export = там нет { $name } с другого устройства; положи файл туда или перетащи в это окно

save-unreadable = Не удаётся прочитать { $place }: { $why }
save-unwritable = Не удаётся записать { $place }: { $why }
save-left-alone = { $place } остаётся без изменений: { $why }
save-outgrown = Прогресс превысил предел в { $mebibytes } МиБ

save-was-missing = Не удалось найти { $place }.
save-was-damaged = Повреждение в { $place }: { $why }. Данные сохранены как { $aside }.
save-restored = Восстановлена последняя целая копия.
save-afresh = Целой копии нет, так что прогресс начнётся заново.

save-summary = настроек: { $settings }, рекордов трасс: { $records }, трофеев: { $trophies }
save-career = этапов: { $events }, трасс дня: { $days }
save-files = трасс: { $tracks }, черновиков: { $drafts }
save-no-room =
    { $files ->
        [one] Файл { $name } пропущен: экспорт вмещает не более { $mebibytes } МиБ и { $files } файла
        [few] Файл { $name } пропущен: экспорт вмещает не более { $mebibytes } МиБ и { $files } файлов
        [many] Файл { $name } пропущен: экспорт вмещает не более { $mebibytes } МиБ и { $files } файлов
       *[other] Файл { $name } пропущен: экспорт вмещает не более { $mebibytes } МиБ и { $files } файлов
    }
save-file-unreadable = Файл { $name } пропущен, так как не читается: { $why }
save-more-files =
    { $count ->
        [one] и ещё { $count } файл
        [few] и ещё { $count } файла
        [many] и ещё { $count } файлов
       *[other] и ещё { $count } файлов
    }

save-import-report = { $parts }.
save-added = Добавлено трасс: { $tracks }, черновиков: { $drafts }
save-already-here =
    { $count ->
        [one] { $count } файл уже был здесь
        [few] { $count } файла уже были здесь
        [many] { $count } файлов уже было здесь
       *[other] { $count } файлов уже было здесь
    }
save-renamed = { $old } здесь называется { $new }
save-converted = файл { $name } перекодирован в UTF-8

earlier-lap = Круг
earlier-race = Гонка
earlier-trial = На время
earlier-physics = { $kind }, физика { $version }
earlier-layout = { $kind }, другая схема
