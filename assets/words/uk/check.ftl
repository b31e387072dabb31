# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } у точці { $at }, за { $distance } м від початку кола, біля { $point }
check-in-arena = { $cause } у точці { $at }, біля { $point }

check-start-cut-off = стартове місце відрізане від решти підлоги
check-start-cut-off-remedy = залиш прохід 2.5 м
check-blocked = проїзд перекрито
check-blocked-remedy = залиш біля острівця прохід { $needed } м або проведи шлях повз нього
check-pinched = проїзд звужується до { $width } м
check-pinched-remedy = на швидкості візку треба { $needed } м
check-cramped-grid =
    { $carts ->
        [one] старт уміщує лише { $carts } візок
        [few] старт уміщує лише { $carts } візки
        [many] старт уміщує лише { $carts } візків
       *[other] старт уміщує лише { $carts } візків
    }
check-cramped-grid-remedy = зроби коло довшим або ширшим
check-covered-slot = об’єкт накриває стартове місце { $slot }
check-covered-slot-remedy = візки стануть довкола нього; звільни 12 м позаду лінії старту
check-prop-off-floor = цей предмет поза підлогою, у стіні чи в острівці
check-prop-off-floor-remedy = перенеси його на вільну підлогу
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = до цієї полиці не під’їхати
check-nothing-to-buy = у крамниці немає полиці, до якої можна під’їхати
check-shelf-remedy = постав полицю на вільну підлогу, десь за 0.5 м від стіни чи острівця
check-few-shelves = товарів у списку більше, ніж полиць у крамниці ({ $count })
check-few-shelves-remedy = доведеться вертатися до тієї самої полиці, тож додай ще
check-till-out-of-reach = до цієї каси не під’їхати
check-no-way-to-pay = у крамниці немає каси, до якої можна під’їхати
check-till-remedy = постав касу на вільну підлогу й залиш до неї прохід 2.5 м
check-till-outside-shop = ця каса нічого не робить
check-till-outside-shop-remedy = каси є лише в крамницях, тож додай трасі "list" або прибери касу
check-zone-off-floor = ця зона поза підлогою
check-patch-off-floor-remedy = колеса туди не дістануть, тож перенеси об’єкт між стіни
check-ramp-off-floor = цей трамплін поза підлогою
check-slope-off-floor = цей схил поза підлогою
check-magnet-off-floor = цей магніт поза підлогою
check-travelator-off-floor = цей траволатор поза підлогою
check-island-off-floor = цей острівець поза підлогою
check-island-off-floor-remedy = перенеси його між стіни або підклади під нього майданчик
check-area-cut-off = майданчик відрізаний від траси
check-area-cut-off-remedy = зроби так, щоб він заходив на шлях
check-backward-ramp = цей трамплін стоїть проти руху
check-backward-remedy = поміняй місцями "from" і "to"
check-backward-boost = ця смуга ривка лежить проти руху
check-merged-stretches = два відтинки зливаються й дають зрізати { $saving } м
check-shortcut-remedy = тих, хто зріже, повертатиме назад, тож розсунь відтинки, постав між ними острівець або зроби тут об’їзд
check-linking-area = майданчик з’єднує два відтинки й дає зрізати { $saving } м

check-chained-cuts = низку поворотів можна пройти навпростець і зрізати { $saving } м

check-pit-off-floor = ця яма поза підлогою
check-door-off-floor = ці двері поза підлогою
check-door-gap = ці двері можна об’їхати
check-door-remedy = постав обидва їхні стовпчики біля стін
check-door-never-opens = ці двері ніколи не відчиняються
check-door-never-opens-remedy = вкажи їм коло, яке є в гонці
check-door-bars-lap = ці двері зачинені на колі { $lap }, і їх не об’їхати
check-door-bars-lap-remedy = відчини їх і на цьому колі або додай об’їзд
check-door-holds-bots = боти чекатимуть біля цих дверей на колі { $lap }
check-door-holds-bots-remedy = проклади об’їзд крізь прохід поруч
check-door-spoils-jump = після зупинки біля цих дверей забракне розгону для стрибка
check-door-spoils-jump-remedy = відсунь двері назад або постав їх після стрибка
check-never-there = цього немає на жодному колі гонки
check-never-there-remedy = кіл у гонці { $laps }, тож вкажи одне з них
check-mover-on-grid = ця завада врізається у візки на старті
check-mover-on-grid-remedy = запусти її в інший час або проведи повз старт
check-mover-seals = ця завада перекриває проїзд на { $seconds } с
check-mover-always-seals = ця завада весь час перекриває проїзд
check-mover-seals-remedy = залиш поруч 1.2 м або хай вона чекає поза дорогою
check-pit-without-ramp = цю яму не перестрибнути
check-barrier-without-ramp = цей бар’єр не перестрибнути
check-too-tall-remedy = з трампліна можна перелетіти лише "barrier", тож зроби острівець бар’єром або залиш поруч прохід
check-ramp-level = трамплін і перешкода за ним на різних рівнях
check-ramp-level-remedy = задай їм однаковий "level"
check-without-ramp-remedy = постав просто перед цим місцем трамплін або залиш поруч прохід

check-strong-magnet = візок, що спиниться на цьому магніті, не вибереться
check-icy-slope = візок, що спиниться на цьому крижаному схилі, не виїде вгору
check-steep-slope = візок, що спиниться на цьому схилі, не виїде вгору
check-strong-pull-remedy = послаб тягу або поклади менш слизьку підлогу
check-strong-belt = візок, що спиниться на цьому траволаторі, його не проїде
check-strong-belt-remedy = сповільни його або залиш поруч смугу
check-belt-into-wall = цей траволатор впирається в стіну
check-belt-into-wall-remedy = вкороти його на метр або спрямуй уздовж дороги

check-bad-landing = цей трамплін кидає в стіну
check-bad-landing-remedy = спрямуй його вздовж траси або зроби нижчим
check-jump-too-long = тут не дострибнути навіть на повному ходу
check-jump-needs-top-speed = тут можна дострибнути лише на повному ходу
check-jump-remedy = підніми чи присунь трамплін, вкороти перешкоду або поклади перед ним швидшу підлогу
check-easy-bot-stuck = легкий бот не проїхав коло: він застряг
check-bot-fell = бот упав у цю яму
check-bot-fell-remedy = вирівняй розгін або залиш поруч більше місця
check-bot-stuck = бот не проїхав коло: він застряг
check-stuck-remedy = пошукай вузький прохід, надто сильну тягу чи надто швидкий траволатор
check-bot-reset = бота довелося повернути на трасу
check-weak-cart = легкий бот на найслабшому візку ({ $cart }) може застрягти
check-medal = за { $time } с, схоже, не встигнути
check-medal-remedy = медалі дають за всі кола ({ $laps }), а ботові на них треба близько { $seconds } с
