# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

track-error-with-remedy = { $cause }; { $remedy }
track-error-with-key = { $key }: { $message }
track-error-report = { $place }: помилка: { $message }
track-error-report-warning = { $place }: зауваження: { $message }

track-error-too-large = файл більший за ліміт { $limit } МіБ
track-error-too-large-remedy = прибери частину точок або скороти числа
track-error-not-text = це не текст в UTF-8 чи UTF-16
track-error-not-text-remedy = збережи файл в UTF-8
track-error-too-many-values = ком і відкривних дужок у файлі понад ліміт ({ $limit })
track-error-too-many-values-remedy = прибери частину точок
track-error-empty = файл порожній
track-error-empty-remedy = трасі потрібні "version", "name", "width" і "path"
track-error-too-deep = вкладеність дужок перевищує ліміт 512
track-error-too-deep-remedy = трасі досить п’яти рівнів
track-error-syntax = некоректний JSON ({ $detail })
track-error-newer = траса має формат версії { $version }, а гра знає лише { $known }
track-error-newer-remedy = онови Wonky Wheel, щоб її відкрити
track-error-unknown-key = невідомий ключ "{ $written }"
track-error-unknown-name = невідома назва "{ $written }"
track-error-repeated-key = ключ "{ $key }" вказано двічі
track-error-repeated-key-remedy = прибери один із них
track-error-missing-key = бракує ключа "{ $key }"
track-error-missing-key-remedy = додай його
track-error-did-you-mean = можливо, "{ $name }"?
track-error-use-one-of = вибери одне з: { $names }
track-error-more = показано не всі помилки, а лише { $count }
track-error-more-remedy = виправ їх, щоб побачити решту

track-error-is-progress = це файл прогресу, а не траса
track-error-is-progress-remedy = перетягни його в гру або виконай "wonky-wheel import"
track-error-is-replay = це повтор, а не траса
track-error-is-replay-remedy = перетягни його в гру або виконай "wonky-wheel watch"
track-error-is-link = це посилання на трасу, а не її файл
track-error-is-link-remedy = перетягни його в гру, і траса збережеться
track-error-is-picture = це зображення, а не траса
track-error-is-archive = це архів або документ текстового редактора, а не траса
track-error-is-archive-remedy = розпакуй його або збережи трасу звичайним текстом
track-error-is-document = це форматований документ, а не траса
track-error-is-document-remedy = збережи трасу звичайним текстом
track-error-is-web-page = це вебсторінка, а не траса
track-error-is-web-page-remedy = завантаж сам файл, а не сторінку з ним
track-error-is-binary = це двійковий файл, а не траса
track-error-is-json = це JSON, але не траса
track-error-choose-json = траса — це текстовий файл .json

track-error-fence = це межа блока коду Markdown
track-error-fence-remedy = залиш тільки те, що між двома межами
track-error-comment = такі коментарі в трасі заборонені
track-error-comment-remedy = починай коментар із //
track-error-arithmetic = у трасі не може бути арифметики
track-error-arithmetic-remedy = запиши результат одним числом
track-error-round-brackets = круглі дужки в трасі заборонені
track-error-round-brackets-remedy = пиши точку як [x, y], а будь-який список — у [ ]
track-error-equals-sign = знак рівності в трасі заборонений
track-error-equals-sign-remedy = пиши "key": value
track-error-semicolon = крапка з комою в трасі заборонена
track-error-semicolon-remedy = став між значеннями кому, а після останнього — нічого
track-error-unit = після числа стоїть "{ $unit }"
track-error-unit-remedy = пиши його без одиниць, у метрах, секундах чи радіанах
track-error-stray = символ "{ $character }" ({ $code }) тут зайвий
track-error-stray-remedy = прибери його або заміни звичайним знаком

track-error-syntax-curly-quote = став прямі лапки: "
track-error-syntax-long-minus = став звичайний мінус: -
track-error-syntax-open-list = закрий список знаком ] або перевір, чи файл збережено повністю
track-error-syntax-open-object = закрий об’єкт знаком { "}" } або перевір, чи файл збережено повністю
track-error-syntax-open-comment = закрий його знаками */
track-error-syntax-open-text = закрий текст знаком ", а зворотну скісну риску пиши як \\
track-error-syntax-missing-comma = постав кому між значеннями
track-error-syntax-missing-colon = пиши "key": value, а дробові числа — з крапкою
track-error-syntax-stray-colon = можливо, списку вище бракує ]
track-error-syntax-second-value = файл містить одну трасу, тож прибери все після її кінцевої { "}" }
track-error-syntax-bare-word = бери текст у подвійні лапки, а числа пиши самими цифрами
track-error-syntax-unknown = перевір тут коми, дужки й лапки

track-error-found-text = знайдено текст "{ $text }"
track-error-found-literal = знайдено { $value }
track-error-found-object = знайдено об’єкт
track-error-found-list = знайдено список довжиною { $length }
track-error-write-number = напиши просто число, без лапок і одиниць
track-error-write-smaller = напиши менше число; це перевищує ліміт
track-error-write-whole = напиши невелике ціле число без лапок, наприклад 1
track-error-write-flag = напиши true або false, без лапок
track-error-write-text = напиши текст у подвійних лапках
track-error-write-list = напиши список у [ ]
track-error-write-point = напиши точку як [x, y] або { "{" }"x": 1.5, "y": 2{ "}" }
track-error-write-object = напиши об’єкт у { "{" } { "}" }
track-error-write-one-of = напиши одне з: { $names }

track-error-version = версії { $version } не існує
track-error-version-remedy = напиши { $known }
track-error-needs-version = це з’явилося у версії формату { $version }
track-error-needs-version-remedy = напиши "version": { $version }
track-error-open-arena = арені чи крамниці потрібен замкнений шлях
track-error-open-arena-remedy = прибери "open"
track-error-arena-levels = арена чи крамниця має лише один рівень
track-error-arena-levels-remedy = прибери "level"
track-error-open-laps = гонка з кінця в кінець не має кіл
track-error-open-laps-remedy = прибери "laps"
track-error-use-levels = задай рівень від { $low } до { $high }
track-error-empty-level = на рівні { $level } немає дороги
track-error-empty-level-remedy = задай рівень дороги, до якої це належить
track-error-many-inclines = змін рівня понад ліміт: { $count }
track-error-crowded-incline = дорозі бракує місця, щоб змінити рівень біля { $point }
track-error-crowded-incline-remedy = залиш 5 м без інших доріг і майданчиків на обох рівнях і ще 5 м до наступної зміни (на спіралі починай кожен підйом на 15 м раніше у витку, ніж попередній)
track-error-route-level = об’їзд має починатися й закінчуватися на рівні головного шляху
track-error-route-level-remedy = постав цю точку на рівень { $level }
track-error-no-such-lap = кола { $lap } не існує
track-error-no-such-lap-remedy = задай від 1 до { $most } або лічи з кінця: -1 — останнє коло
track-error-mover-points = кількість точок шляху ({ $count }) поза межами
track-error-mover-leg = ця точка за { $metres } м від попередньої
track-error-door-width = ширина дверей { $metres } м поза межами
track-error-door-key = для таких дверей це нічого не дає
track-error-door-key-remedy = прибери це або напиши "opens": "{ $opens }"
track-error-door-laps = дверям, що відчиняються на певних колах, потрібен їх список
track-error-door-laps-remedy = додай список на зразок "laps": [2, 3]
track-error-sign = тексту немає або він задовгий
track-error-name = назва порожня або задовга
track-error-use-characters =
    { $most ->
        [one] потрібно від 1 до { $most } символу
        [few] потрібно від 1 до { $most } символів
        [many] потрібно від 1 до { $most } символів
       *[other] потрібно від 1 до { $most } символів
    }
track-error-author = ім’я автора порожнє або задовге
track-error-past-limit = значення { $value } поза межами
track-error-use-laps =
    { $most ->
        [one] задай від 1 до { $most } кола
        [few] задай від 1 до { $most } кіл
        [many] задай від 1 до { $most } кіл
       *[other] задай від 1 до { $most } кіл
    }
track-error-use-seconds = задай від { $low } до { $high } с
track-error-narrow = ширина { $width } м замала для візка
track-error-narrow-remedy = задай { $least } м або більше
track-error-medal-order = { $better } ({ $first } с) повільніше, ніж { $worse } ({ $second } с)
track-error-medal-order-remedy = поміняй їх місцями або виправ
track-error-many-points = точок понад ліміт: { $count }
track-error-use-at-most = залиш щонайбільше { $most }
track-error-few-points = замало різних точок: { $count }
track-error-few-points-remedy = петлі треба щонайменше { $least }
track-error-repeat = ця точка повторюється з іншими даними
track-error-repeat-remedy = залиш одну з двох
track-error-lap = довжина кола { $length } м поза межами
track-error-lap-remedy = точки задають у метрах, а коло має бути від { $low } до { $high } м
track-error-tangled-path = шлях заплутаний: понад { $limit } м в одному квадраті зі стороною { $side } м
track-error-tangled-path-remedy = перелічи точки одного кола за ходом руху
track-error-no-infield = підлога вкриває середину петлі, тож нема чого об’їжджати
track-error-no-infield-remedy = розсунь точки, зменш ширину або постав там острівець
track-error-use-goods =
    { $high ->
        [one] задай від { $low } до { $high } товару
        [few] задай від { $low } до { $high } товарів
        [many] задай від { $low } до { $high } товарів
       *[other] задай від { $low } до { $high } товарів
    }
track-error-arena-and-shop = траса не може бути водночас ареною і крамницею
track-error-arena-and-shop-remedy = прибери "bout" або "list"
track-error-arena = арена чи крамниця розміром { $size } м перевищує ліміт
track-error-arena-remedy = вмісти підлогу в { $most } м по кожній стороні
track-error-short-route = замало точок
track-error-short-route-remedy = об’їзду треба хоча б 2, на відстані від метра
track-error-long-routes = разом вони перевищують ліміт { $limit } м
track-error-long-routes-remedy = прибери частину об’їздів або вкороти їх
track-error-route-end = об’їзд має починатися й закінчуватися на головному шляху
track-error-route-end-remedy = перенеси цю точку приблизно в { $point }
track-error-route-span = цей об’їзд замінює { $span } м кола, а можна від { $low } до { $high } м
track-error-route-span-remedy = перелічи його точки за ходом руху
track-error-many-items = елементів у { $list } понад ліміт: { $count }
track-error-long-edges = їхні краї разом перевищують ліміт { $limit } м
track-error-long-edges-remedy = прибери частину { $list } або зменш їх
track-error-tangled-edges = їхні краї заплутані: понад { $limit } м в одному квадраті зі стороною { $side } м
track-error-tangled-edges-remedy = прибери частину { $list } або спрости їх
track-error-no-floor = вони вкривають усю підлогу
track-error-no-floor-remedy = зменш їх
track-error-heaped-props = предметів на одному квадратному метрі понад ліміт ({ $limit })
track-error-heaped-props-remedy = розстав їх ширше
track-error-boost-floor = ривок не може вкривати всю трасу
track-error-boost-floor-remedy = додай його смугою в "zones"
track-error-boost-shape = смузі ривка потрібен напрям
track-error-boost-shape-remedy = задай "from", "to" і "width"
track-error-shape = тут потрібна рівно одна форма з усіма її ключами
track-error-shape-remedy = задай "from", "to" і "width"; або "at" і "radius"; або "polygon"
track-error-strip = "from" і "to" збігаються
track-error-strip-remedy = постав їх на різних кінцях
track-error-corners = кількість кутів ({ $count }) поза межами
track-error-corners-remedy = задай від { $low } до { $high }
track-error-flat = кути лежать на одній прямій
track-error-flat-remedy = розсунь їх

track-error-use-metres = задай від { $low } до { $high } м
track-error-use-radians = задай від { $low } до { $high } рад (прямий кут — 1.57)
track-error-use-pull = задай від { $low } до { $high } м/с²
track-error-use-speed = задай від { $low } до { $high } м/с, а для зворотного ходу поміняй місцями "from" і "to"
track-error-use-mover-speed = задай від { $low } до { $high } м/с
track-error-use-multiple = задай множник звичайного розміру від { $low } до { $high }
track-error-use-height = для трампліна такої довжини задай від { $low } до { $high } м
