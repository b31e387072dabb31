# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

lobby-title = Хто грає?
lobby-alone = Грати соло
lobby-join = Для входу тисни
lobby-join-pad = A на геймпаді
lobby-join-two-keys = Дві клавіші: { $keys }
lobby-join-here = Натисни тут
lobby-join-corner = Торкнися й займи кут
lobby-ready = Готово!
lobby-ready-ask = Готово?
lobby-advice-pad = ↑ ↓ ще · A готово · B вихід
lobby-advice-keys = { $up } { $down } ще · { $ready } готово
lobby-advice-two-keys = { $next } ще · { $pick } вибір
lobby-advice-pointer = натисни для вибору

guest-cart = Візок
guest-driver = Водій
guest-colour = Колір
guest-team = Команда
guest-push = Автопоштовх
guest-steering = Поміч керма
guest-swap = Уже грали
guest-on = Так
guest-off = Ні
guest-name = Ввести ім’я
guest-new = Новий гравець
guest-leave = Вийти

colour-red = Червоний
colour-blue = Синій
colour-green = Зелений
colour-yellow = Жовтий
colour-purple = Ліловий
colour-orange = Рудий
colour-pink = Рожевий
colour-white = Білий

team-none = Немає
team-bananas = Банани
team-melons = Кавуни
team-pizzas = Піци
team-eggs = Яйця
teams-title = Очки на учасника

corner-bottom-left = Лівий нижній кут
corner-top-right = Правий верхній кут
corner-bottom-right = Правий нижній кут
corner-top-left = Лівий верхній кут
control-held = Тримай { $control }
control-both-arrows = Тримай обидві стрілки
hint-use-corner = Середня кнопка: товар

hud-away = Кермує бот: тисни!
hud-unplugged = Від’єднано: кермує бот
hud-one-player = Режим для одного: грайте по черзі
pad-unplugged-by = Геймпад від’єднано: { $names }

night-title = Вечір ігор
night-single = Вибір матчу
night-single-line = Будь-який режим чи кубок із меню, усі разом
night-bots = Боти
night-usual-bots = { $count } (авто)
night-level = Сила ботів
night-laps = Кола
night-own-laps = Як на трасі
night-rounds = Раундів за вечір

evening-start = Почати вечір
evening-start-line =
    { $rounds ->
        [one] { $rounds } раунд: режими й траси впереміш, наскрізний рахунок
        [few] { $rounds } раунди: режими й траси впереміш, наскрізний рахунок
        [many] { $rounds } раундів: режими й траси впереміш, наскрізний рахунок
       *[other] { $rounds } раундів: режими й траси впереміш, наскрізний рахунок
    }
evening-carry-on = Продовжити вечір
evening-last = Минулий вечір
evening-last-line = Подіум і нагороди
evening-round = Раунд { $round } з { $rounds }
evening-latest = За раунд
evening-players = Гравці
evening-skip = Пропуск
evening-scores = Рахунок
evening-too-few = Потрібні двоє. Для входу тисни «Гравці».
evening-unknown-track = У цій версії гри немає траси «{ $track }». Пропусти раунд.
evening-replace-title = Почати знову?
evening-replace-body = Вечір іще триває, і його очки зникнуть.
evening-replace = Почати знову
evening-keep = Лишити
evening-wins = { $name } виграє вечір!
evening-team-wins = { $team } виграють вечір!
evening-nothing-played = Усі раунди пропущено

award-wall-hits = Будінспектор
feat-wall-hits =
    { $count ->
        [one] { $count } перевірка стін на міцність
        [few] { $count } перевірки стін на міцність
        [many] { $count } перевірок стін на міцність
       *[other] { $count } перевірок стін на міцність
    }
award-resets = Бюро знахідок
feat-resets =
    { $count ->
        [one] { $count } повернення на трасу
        [few] { $count } повернення на трасу
        [many] { $count } повернень на трасу
       *[other] { $count } повернень на трасу
    }
award-taken = Гроза полиць
feat-taken =
    { $count ->
        [one] зібрано { $count } товар
        [few] зібрано { $count } товари
        [many] зібрано { $count } товарів
       *[other] зібрано { $count } товарів
    }
award-spilled = Швабру в третій ряд
feat-spilled =
    { $count ->
        [one] розсипано { $count } товар
        [few] розсипано { $count } товари
        [many] розсипано { $count } товарів
       *[other] розсипано { $count } товарів
    }
award-rammed = Шибайголова
feat-rammed =
    { $count ->
        [one] тараном вибито { $count } товар
        [few] тараном вибито { $count } товари
        [many] тараном вибито { $count } товарів
       *[other] тараном вибито { $count } товарів
    }
award-thrown = Харчомет
feat-thrown =
    { $count ->
        [one] кидками вибито { $count } товар
        [few] кидками вибито { $count } товари
        [many] кидками вибито { $count } товарів
       *[other] кидками вибито { $count } товарів
    }
award-drifts = Закупи боком
feat-drifts =
    { $count ->
        [one] { $count } ривок за дрифт
        [few] { $count } ривки за дрифт
        [many] { $count } ривків за дрифт
       *[other] { $count } ривків за дрифт
    }
award-honks = Скарга на шум
feat-honks =
    { $count ->
        [one] { $count } гудок
        [few] { $count } гудки
        [many] { $count } гудків
       *[other] { $count } гудків
    }
award-struck = Бананомагніт
feat-struck =
    { $count ->
        [one] отримано { $count } удар продуктами
        [few] отримано { $count } удари продуктами
        [many] отримано { $count } ударів продуктами
       *[other] отримано { $count } ударів продуктами
    }
award-falls = Обережно, яма
feat-falls =
    { $count ->
        [one] { $count } падіння із траси
        [few] { $count } падіння із траси
        [many] { $count } падінь із траси
       *[other] { $count } падінь із траси
    }
award-drops = Месник
feat-drops =
    { $count ->
        [one] скинуто { $count } річ на вцілілих
        [few] скинуто { $count } речі на вцілілих
        [many] скинуто { $count } речей на вцілілих
       *[other] скинуто { $count } речей на вцілілих
    }
award-seconds-away = Перерва на каву
feat-seconds-away =
    { $count ->
        [one] бот кермував { $count } секунду
        [few] бот кермував { $count } секунди
        [many] бот кермував { $count } секунд
       *[other] бот кермував { $count } секунд
    }

rules-knockout-name = Не відставай
rules-knockout-again = Ще раз
rules-knockout-next = Наст. траса
rules-knockout-finish = КІНЕЦЬ ГРИ!
knockout-how-to-play = Кільце світла йде за лідером і стискається. Випадеш із нього — вибуваєш із раунду, але можеш скидати товари на решту. Очки дістають троє останніх уцілілих, а перемагає той, хто першим набере потрібний рахунок.
knockout-aim = Тримайся у світлі. Гра до { $points }.
knockout-round = Раунд { $round }
knockout-rounds =
    { $count ->
        [one] Зіграно { $count } раунд.
        [few] Зіграно { $count } раунди.
        [many] Зіграно { $count } раундів.
       *[other] Зіграно { $count } раундів.
    }
knockout-won = Перемоги
knockout-you-stay = Раунд твій!
knockout-stays = { $name }!
knockout-match-point = Матчбол: { $names }
knockout-plate-out = Аут
knockout-drop = Аут! Наводь приціл, скинути: { $control }
knockout-drop-touch = Аут! Тягни приціл і скидай дотиком
knockout-drop-all = Аут? Наводь приціл і тисни кнопку товару
