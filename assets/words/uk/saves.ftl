# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = перевищено ліміт { $mebibytes } МіБ
save-too-many-files = трас і чернеток понад ліміт ({ $limit })
save-newer = це формат { $version }, а гра знає лише { $known }; онови Wonky Wheel
save-not-text = це не текст
save-not-progress = це не файл прогресу Wonky Wheel
save-cut-short = файл обривається
save-garbled = файл зіпсовано в рядку { $line }
save-unknown = усередині є "{ $name }", а гра такого не знає
save-bad-value = у "{ $key }" чогось бракує або є помилка

save-broken-link = це посилання, що нікуди не веде
save-busy = інша копія гри ще не завершила збереження
save-storage-full = сховище цього сайту заповнене
save-storage-blocked = браузер блокує сховище для цієї сторінки
save-no-export-folder = немає теки, куди це покласти
save-no-export = там немає { $name } з іншого пристрою; поклади файл туди або перетягни в це вікно

save-unreadable = Не вдається прочитати { $place }: { $why }
save-unwritable = Не вдається записати { $place }: { $why }
save-left-alone = { $place } залишено без змін: { $why }
save-outgrown = Прогрес перевищив ліміт { $mebibytes } МіБ

save-was-missing = Не знайдено { $place }.
save-was-damaged = { $place } пошкоджено: { $why }. Дані збережено як { $aside }.
save-restored = Відновлено останню цілу копію.
save-afresh = Цілої копії немає, тож прогрес почнеться спочатку.

save-summary = параметрів: { $settings }, рекордів трас: { $records }, трофеїв: { $trophies }
save-career = етапів: { $events }, трас дня: { $days }
save-files = трас: { $tracks }, чернеток: { $drafts }
save-no-room =
    { $files ->
        [one] { $name } пропущено: експорт уміщує щонайбільше { $mebibytes } МіБ і { $files } файл
        [few] { $name } пропущено: експорт уміщує щонайбільше { $mebibytes } МіБ і { $files } файли
        [many] { $name } пропущено: експорт уміщує щонайбільше { $mebibytes } МіБ і { $files } файлів
       *[other] { $name } пропущено: експорт уміщує щонайбільше { $mebibytes } МіБ і { $files } файлів
    }
save-file-unreadable = { $name } пропущено, бо не читається: { $why }
save-more-files =
    { $count ->
        [one] так само ще { $count } файл
        [few] так само ще { $count } файли
        [many] так само ще { $count } файлів
       *[other] так само ще { $count } файлів
    }

save-import-report = { $parts }.
save-added = Додано трас: { $tracks }, чернеток: { $drafts }
save-already-here =
    { $count ->
        [one] { $count } файл уже був тут
        [few] { $count } файли вже були тут
        [many] { $count } файлів уже було тут
       *[other] { $count } файлів уже було тут
    }
save-renamed = { $old } тут має назву { $new }
save-converted = { $name } перекодовано в UTF-8

earlier-lap = Коло
earlier-race = Гонка
earlier-trial = На час
earlier-physics = { $kind }, фізика { $version }
earlier-layout = { $kind }, інша схема
