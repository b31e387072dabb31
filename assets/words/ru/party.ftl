# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

lobby-title = Кто играет?
lobby-alone = В одиночку
lobby-join = Для входа нажми
lobby-join-pad = A на геймпаде
lobby-join-two-keys = Две клавиши: { $keys }
lobby-join-here = Нажми сюда
lobby-join-corner = Коснись и займи угол
lobby-ready = Готово!
lobby-ready-ask = Готово?
lobby-advice-pad = ↑ ↓ ещё · A готово · B выход
lobby-advice-keys = { $up } { $down } ещё · { $ready } готово
lobby-advice-two-keys = { $next } ещё · { $pick } выбор
lobby-advice-pointer = нажми для выбора

guest-cart = Тележка
guest-driver = Пилот
guest-colour = Цвет
guest-team = Команда
guest-push = Автотолчок
guest-steering = Помощь руля
guest-swap = Уже играли
guest-on = Вкл
guest-off = Выкл
guest-name = Ввести имя
guest-new = Новый игрок
guest-leave = Выйти

colour-red = Красный
colour-blue = Синий
colour-green = Зелёный
colour-yellow = Жёлтый
colour-purple = Лиловый
colour-orange = Рыжий
colour-pink = Розовый
colour-white = Белый

team-none = Нет
team-bananas = Бананы
team-melons = Арбузы
team-pizzas = Пиццы
team-eggs = Яйца
teams-title = Очки на участника

corner-bottom-left = Левый нижний угол
corner-top-right = Правый верхний угол
corner-bottom-right = Правый нижний угол
corner-top-left = Левый верхний угол
control-held = Зажми { $control }
control-both-arrows = Зажми обе стрелки
hint-use-corner = Средняя кнопка: товар

hud-away = Рулит бот: нажми!
hud-unplugged = Отключён: рулит бот
hud-one-player = Режим для одного: играйте по очереди
pad-unplugged-by = Геймпад отключён: { $names }

night-title = Вечер игр
night-single = Выбор матча
night-single-line = Любой режим или кубок из меню, все вместе
night-bots = Боты
night-usual-bots = { $count } (авто)
night-level = Сила ботов
night-laps = Круги
night-own-laps = Как у трассы
night-rounds = Раундов за вечер

evening-start = Начать вечер
evening-start-line =
    { $rounds ->
        [one] { $rounds } раунд: режимы и трассы вперемешку, общий счёт
        [few] { $rounds } раунда: режимы и трассы вперемешку, общий счёт
        [many] { $rounds } раундов: режимы и трассы вперемешку, общий счёт
       *[other] { $rounds } раундов: режимы и трассы вперемешку, общий счёт
    }
evening-carry-on = Продолжить вечер
evening-last = Прошлый вечер
evening-last-line = Пьедестал и награды
evening-round = Раунд { $round } из { $rounds }
evening-latest = За раунд
evening-players = Игроки
evening-skip = Пропуск
evening-scores = Счёт
evening-too-few = Нужны двое. Для входа нажми «Игроки».
evening-unknown-track = В этой версии игры нет трассы «{ $track }». Пропусти раунд.
evening-replace-title = Начать заново?
evening-replace-body = Вечер ещё идёт, и его очки пропадут.
evening-replace = Заново
evening-keep = Оставить
evening-wins = { $name } выигрывает вечер!
evening-team-wins = { $team } выигрывают вечер!
evening-nothing-played = Все раунды пропущены

award-wall-hits = Стройнадзор
feat-wall-hits =
    { $count ->
        [one] { $count } проверка стен на прочность
        [few] { $count } проверки стен на прочность
        [many] { $count } проверок стен на прочность
       *[other] { $count } проверок стен на прочность
    }
award-resets = Бюро находок
feat-resets =
    { $count ->
        [one] { $count } возврат на трассу
        [few] { $count } возврата на трассу
        [many] { $count } возвратов на трассу
       *[other] { $count } возвратов на трассу
    }
award-taken = Гроза полок
feat-taken =
    { $count ->
        [one] { $count } собранный товар
        [few] { $count } собранных товара
        [many] { $count } собранных товаров
       *[other] { $count } собранных товаров
    }
award-spilled = Уборщицу в третий ряд
feat-spilled =
    { $count ->
        [one] { $count } рассыпанный товар
        [few] { $count } рассыпанных товара
        [many] { $count } рассыпанных товаров
       *[other] { $count } рассыпанных товаров
    }
award-rammed = Лихач
feat-rammed =
    { $count ->
        [one] { $count } товар выбит тараном
        [few] { $count } товара выбито тараном
        [many] { $count } товаров выбито тараном
       *[other] { $count } товаров выбито тараном
    }
award-thrown = Метатель еды
feat-thrown =
    { $count ->
        [one] { $count } товар выбит бросками
        [few] { $count } товара выбито бросками
        [many] { $count } товаров выбито бросками
       *[other] { $count } товаров выбито бросками
    }
award-drifts = Шопинг боком
feat-drifts =
    { $count ->
        [one] { $count } рывок за дрифт
        [few] { $count } рывка за дрифт
        [many] { $count } рывков за дрифт
       *[other] { $count } рывков за дрифт
    }
award-honks = Жалоба на шум
feat-honks =
    { $count ->
        [one] { $count } гудок
        [few] { $count } гудка
        [many] { $count } гудков
       *[other] { $count } гудков
    }
award-struck = Магнит для бананов
feat-struck =
    { $count ->
        [one] { $count } пропущенный бросок
        [few] { $count } пропущенных броска
        [many] { $count } пропущенных бросков
       *[other] { $count } пропущенных бросков
    }
award-falls = Осторожно, яма
feat-falls =
    { $count ->
        [one] { $count } падение с трассы
        [few] { $count } падения с трассы
        [many] { $count } падений с трассы
       *[other] { $count } падений с трассы
    }
award-drops = Мститель
feat-drops =
    { $count ->
        [one] { $count } товар сброшен на уцелевших
        [few] { $count } товара сброшено на уцелевших
        [many] { $count } товаров сброшено на уцелевших
       *[other] { $count } товаров сброшено на уцелевших
    }
award-seconds-away = Перерыв на чай
feat-seconds-away =
    { $count ->
        [one] { $count } секунду рулил бот
        [few] { $count } секунды рулил бот
        [many] { $count } секунд рулил бот
       *[other] { $count } секунд рулил бот
    }

rules-knockout-name = Не отставай
rules-knockout-again = Ещё раз
rules-knockout-next = След. трасса
rules-knockout-finish = КОНЕЦ ИГРЫ!
knockout-how-to-play = Круг света следует за лидером и сжимается. Выпадешь из него — выбываешь из раунда, но можешь сбрасывать товары на остальных. Очки получают трое последних уцелевших, а побеждает тот, кто первым наберёт нужный счёт.
knockout-aim = Держись на свету. Игра до { $points }.
knockout-round = Раунд { $round }
knockout-rounds = Сыграно раундов: { $count }.
knockout-won = Победы
knockout-you-stay = Раунд твой!
knockout-stays = { $name }!
knockout-match-point = Матчбол: { $names }
knockout-plate-out = Аут
knockout-drop = Аут! Наводи прицел, сброс: { $control }
knockout-drop-touch = Аут! Тяни прицел, сброс — касанием
knockout-drop-all = Аут? Наводи прицел и жми кнопку товара
