# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Геймпад під’єднано
pad-unplugged = Геймпад від’єднано

notice-bad-setting = У збережених параметрах помилка
notice-settings-ignored = Пропущено: { $names }.
notice-not-saving = Прогрес не зберігається
notice-not-saving-why = { $why }. Збережене раніше ціле. Решту можна експортувати в параметрах.
notice-repaired = Збереження було пошкоджено
notice-saving-again = Прогрес знову зберігається

the-link = Посилання
about-file = { $file }: { $what }
cannot-open = Не вдається відкрити
cannot-race = Цією трасою не проїхати
more-problems = …і ще { $count }; повний список дасть wonky-wheel check
track-not-kept = Не вдалося додати трасу до твоїх
reloaded = Оновлено
reloaded-no-record = Оновлено; цей заїзд без рекорду
not-reloaded = Не оновлено: це остання справна траса

no-champion = Чемпіона немає
no-champion-why = Жоден бот не проїхав цю трасу.
no-replay = Повтору немає
ghost-damaged = Привида пошкоджено.
ghosts-full = Час записано, але без привида
ghosts-full-why = Привиди сягнули ліміту { $mebibytes } МіБ. Збережи повтор, щоб не втратити заїзд.
not-verified-time = Час не підтверджено
replay-exported = Повтор збережено

share-link-copied = Посилання скопійовано
share-code-copied = Код скопійовано
share-link-run = Хто відкриє, позмагається з твоїм привидом.
share-link-track = Хто відкриє, проїде твоєю трасою.
share-code-run = Хто вставить його в гру, позмагається з твоїм привидом.
share-code-track = Хто вставить його в гру, проїде твоєю трасою.
share-long =
    { $count ->
        [one] Тут { $count } символ: деякі чати стільки не вмістять.
        [few] Тут { $count } символи: деякі чати стільки не вмістять.
        [many] Тут { $count } символів: деякі чати стільки не вмістять.
       *[other] Тут { $count } символів: деякі чати стільки не вмістять.
    }
share-too-large = Завелике для посилання: надішли цей файл
copy-failed = Не скопійовано
copy-refused = Браузер не дозволив. Можна експортувати файл і надіслати його.

hitch-no-dialog = Вікно вибору файлу не відкрилося
remedy-no-dialog = Перетягни файл у це вікно або встанови zenity чи портал стільниці.
hitch-dialog-is-open = Вікно вибору файлу вже відкрите
remedy-dialog-is-open = Можливо, воно за цим вікном.
hitch-chooser-needs-gesture = Геймпадом файл не вибрати
remedy-chooser-needs-gesture = Вибери цей пункт мишею, дотиком або клавішею.
hitch-sound-needs-gesture = Браузер не дає ввімкнути звук
remedy-sound-needs-gesture = Клацни, торкнися екрана або натисни клавішу.
