# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } в точке { $at }, в { $distance } м от начала круга, возле { $point }
check-in-arena = { $cause } в точке { $at }, возле { $point }

check-start-cut-off = стартовое место отрезано от остального пола
check-start-cut-off-remedy = оставь проход в 2.5 м
check-blocked = проезд перекрыт
check-blocked-remedy = оставь у островка проход в { $needed } м или проведи путь в обход
check-pinched = проезд сужается до { $width } м
check-pinched-remedy = на скорости тележке нужно { $needed } м
check-cramped-grid =
    { $carts ->
        [one] старт вмещает только { $carts } тележку
        [few] старт вмещает только { $carts } тележки
        [many] старт вмещает только { $carts } тележек
       *[other] старт вмещает только { $carts } тележек
    }
check-cramped-grid-remedy = сделай круг длиннее или шире
check-covered-slot = объект накрывает стартовое место { $slot }
check-covered-slot-remedy = тележки встанут вокруг него; освободи 12 м позади линии старта
check-prop-off-floor = этот предмет вне пола, в стене или в островке
check-prop-off-floor-remedy = перенеси его на свободный пол
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = к этой полке не подъехать
check-nothing-to-buy = в магазине нет полки, к которой можно подъехать
check-shelf-remedy = поставь полку на свободный пол, примерно в 0.5 м от стены или островка
check-few-shelves = товаров в списке больше, чем полок в магазине ({ $count })
check-few-shelves-remedy = придётся возвращаться к одной и той же полке, так что добавь ещё
check-till-out-of-reach = к этой кассе не подъехать
check-no-way-to-pay = в магазине нет кассы, к которой можно подъехать
check-till-remedy = поставь кассу на свободный пол и оставь к ней проход в 2.5 м
check-till-outside-shop = эта касса ничего не делает
check-till-outside-shop-remedy = кассы бывают только в магазине: добавь трассе "list" или убери кассу
check-zone-off-floor = эта зона вне пола
check-patch-off-floor-remedy = колёсам туда не попасть, так что перенеси объект между стен
check-ramp-off-floor = этот трамплин вне пола
check-slope-off-floor = этот уклон вне пола
check-magnet-off-floor = этот магнит вне пола
check-travelator-off-floor = этот траволатор вне пола
check-island-off-floor = этот островок вне пола
check-island-off-floor-remedy = перенеси его между стен или подложи под него площадку
check-area-cut-off = площадка отрезана от трассы
check-area-cut-off-remedy = сделай так, чтобы она заходила на путь
check-backward-ramp = этот трамплин смотрит против движения
check-backward-remedy = поменяй местами "from" и "to"
check-backward-boost = эта полоса рывка смотрит против движения
check-merged-stretches = два отрезка сливаются и дают срезать { $saving } м
check-shortcut-remedy = срезавших вернут назад, так что раздвинь отрезки, поставь между ними островок или сделай тут объезд
check-linking-area = площадка соединяет два отрезка и даёт срезать { $saving } м

check-chained-cuts = череду поворотов можно пройти по прямой и срезать { $saving } м

check-pit-off-floor = эта яма вне пола
check-door-off-floor = эта дверь вне пола
check-door-gap = эту дверь можно объехать
check-door-remedy = поставь обе её стойки у стен
check-door-never-opens = эта дверь никогда не открывается
check-door-never-opens-remedy = укажи ей круг, который есть в гонке
check-door-bars-lap = эта дверь закрыта на круге { $lap }, и её не объехать
check-door-bars-lap-remedy = открой её и на этом круге или добавь объезд
check-door-holds-bots = боты будут ждать у этой двери на круге { $lap }
check-door-holds-bots-remedy = проложи объезд через проход рядом с ней
check-door-spoils-jump = после остановки у этой двери не хватит разгона для прыжка
check-door-spoils-jump-remedy = отодвинь дверь назад или поставь её после прыжка
check-never-there = этого нет ни на одном круге гонки
check-never-there-remedy = кругов в гонке { $laps }, так что укажи один из них
check-mover-on-grid = эта помеха врезается в тележки на старте
check-mover-on-grid-remedy = запусти её в другое время или проведи в обход старта
check-mover-seals = эта помеха перекрывает проезд на { $seconds } с
check-mover-always-seals = эта помеха всё время перекрывает проезд
check-mover-seals-remedy = оставь рядом 1.2 м или пусть она ждёт вне дороги
check-pit-without-ramp = эту яму не перепрыгнуть
check-barrier-without-ramp = этот барьер не перепрыгнуть
check-too-tall-remedy = с трамплина можно перелететь только "barrier": сделай островок барьером или оставь рядом проход
check-ramp-level = трамплин и препятствие за ним на разных уровнях
check-ramp-level-remedy = задай им одинаковый "level"
check-without-ramp-remedy = поставь прямо перед этим местом трамплин или оставь рядом проход

check-strong-magnet = тележке, вставшей на этом магните, не выбраться
check-icy-slope = тележке, вставшей на этом ледяном уклоне, не подняться
check-steep-slope = тележке, вставшей на этом уклоне, не подняться
check-strong-pull-remedy = ослабь тягу или положи менее скользкий пол
check-strong-belt = тележке, вставшей на этом траволаторе, его не проехать
check-strong-belt-remedy = замедли его или оставь рядом полосу
check-belt-into-wall = этот траволатор упирается в стену
check-belt-into-wall-remedy = укороти его на метр или направь вдоль дороги

check-bad-landing = этот трамплин бросает в стену
check-bad-landing-remedy = направь его вдоль трассы или сделай ниже
check-jump-too-long = здесь не допрыгнуть даже на полном ходу
check-jump-needs-top-speed = здесь можно допрыгнуть только на полном ходу
check-jump-remedy = подними или придвинь трамплин, укороти препятствие или положи перед ним пол побыстрее
check-easy-bot-stuck = лёгкий бот не проехал круг: он застрял
check-bot-fell = бот упал в эту яму
check-bot-fell-remedy = спрями разгон или оставь рядом больше места
check-bot-stuck = бот не проехал круг: он застрял
check-stuck-remedy = поищи узкий проход, слишком сильную тягу или слишком быстрый траволатор
check-bot-reset = бота пришлось вернуть на трассу
check-weak-cart = лёгкий бот на самой слабой тележке ({ $cart }) может застрять
check-medal = в { $time } с, похоже, не уложиться
check-medal-remedy = медали дают за все круги ({ $laps }), а боту на них нужно около { $seconds } с
