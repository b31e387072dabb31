# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

track-error-with-remedy = { $cause }; { $remedy }
track-error-with-key = { $key }: { $message }
track-error-report = { $place }: ошибка: { $message }
track-error-report-warning = { $place }: замечание: { $message }

track-error-too-large = файл больше предела в { $limit } МиБ
track-error-too-large-remedy = убери часть точек или сократи числа
track-error-not-text = это не текст в UTF-8 или UTF-16
track-error-not-text-remedy = сохрани файл в UTF-8
track-error-too-many-values = запятых и открывающих скобок в файле больше предела ({ $limit })
track-error-too-many-values-remedy = убери часть точек
track-error-empty = файл пуст
track-error-empty-remedy = трассе нужны "version", "name", "width" и "path"
track-error-too-deep = вложенность скобок больше предела в 512
track-error-too-deep-remedy = трассе хватит пяти уровней
track-error-syntax = некорректный JSON ({ $detail })
track-error-newer = у трассы формат версии { $version }, а игра знает только { $known }
track-error-newer-remedy = обнови Wonky Wheel, чтобы её открыть
track-error-unknown-key = неизвестный ключ "{ $written }"
track-error-unknown-name = неизвестное имя "{ $written }"
track-error-repeated-key = ключ "{ $key }" указан дважды
track-error-repeated-key-remedy = убери один из них
track-error-missing-key = нет ключа "{ $key }"
track-error-missing-key-remedy = добавь его
track-error-did-you-mean = может быть, "{ $name }"?
track-error-use-one-of = выбери одно из: { $names }
track-error-more = показаны не все ошибки, а только { $count }
track-error-more-remedy = исправь их, чтобы увидеть остальные

track-error-is-progress = это файл прогресса, а не трасса
track-error-is-progress-remedy = перетащи его в игру или выполни "wonky-wheel import"
track-error-is-replay = это повтор, а не трасса
track-error-is-replay-remedy = перетащи его в игру или выполни "wonky-wheel watch"
track-error-is-link = это ссылка на трассу, а не её файл
track-error-is-link-remedy = перетащи её в игру, и трасса сохранится
track-error-is-picture = это картинка, а не трасса
track-error-is-archive = это архив или документ текстового редактора, а не трасса
track-error-is-archive-remedy = распакуй его или сохрани трассу простым текстом
track-error-is-document = это документ с форматированием, а не трасса
track-error-is-document-remedy = сохрани трассу простым текстом
track-error-is-web-page = это веб-страница, а не трасса
track-error-is-web-page-remedy = скачай сам файл, а не страницу с ним
track-error-is-binary = это двоичный файл, а не трасса
track-error-is-json = это JSON, но не трасса
track-error-choose-json = трасса — это текстовый файл .json

track-error-fence = это граница блока кода Markdown
track-error-fence-remedy = оставь только то, что между двумя границами
track-error-comment = такие комментарии в трассе запрещены
track-error-comment-remedy = начинай комментарий с //
track-error-arithmetic = в трассе не может быть арифметики
track-error-arithmetic-remedy = запиши результат одним числом
track-error-round-brackets = круглые скобки в трассе запрещены
track-error-round-brackets-remedy = пиши точку как [x, y], а любой список — в [ ]
track-error-equals-sign = знак равенства в трассе запрещён
track-error-equals-sign-remedy = пиши "key": value
track-error-semicolon = точка с запятой в трассе запрещена
track-error-semicolon-remedy = ставь между значениями запятую, а после последнего — ничего
track-error-unit = после числа стоит "{ $unit }"
track-error-unit-remedy = пиши его без единиц, в метрах, секундах или радианах
track-error-stray = символу "{ $character }" ({ $code }) здесь не место
track-error-stray-remedy = убери его или замени обычным знаком

track-error-syntax-curly-quote = ставь прямые кавычки: "
track-error-syntax-long-minus = ставь обычный минус: -
track-error-syntax-open-list = закрой список знаком ] или проверь, целиком ли сохранён файл
track-error-syntax-open-object = закрой объект знаком { "}" } или проверь, целиком ли сохранён файл
track-error-syntax-open-comment = закрой его знаками */
track-error-syntax-open-text = закрой текст знаком ", а обратную косую черту пиши как \\
track-error-syntax-missing-comma = поставь запятую между значениями
track-error-syntax-missing-colon = пиши "key": value, а дробные числа — через точку
track-error-syntax-stray-colon = возможно, списку выше не хватает ]
track-error-syntax-second-value = в файле может быть одна трасса: убери всё после её закрывающей { "}" }
track-error-syntax-bare-word = бери текст в двойные кавычки, а числа пиши просто цифрами
track-error-syntax-unknown = проверь здесь запятые, скобки и кавычки

track-error-found-text = найден текст "{ $text }"
track-error-found-literal = найдено { $value }
track-error-found-object = найден объект
track-error-found-list = найден список длиной { $length }
track-error-write-number = напиши просто число, без кавычек и единиц
track-error-write-smaller = напиши число поменьше; это больше предела
track-error-write-whole = напиши небольшое целое число без кавычек, например 1
track-error-write-flag = напиши true или false, без кавычек
track-error-write-text = напиши текст в двойных кавычках
track-error-write-list = напиши список в [ ]
track-error-write-point = напиши точку как [x, y] или { "{" }"x": 1.5, "y": 2{ "}" }
track-error-write-object = напиши объект в { "{" } { "}" }
track-error-write-one-of = напиши одно из: { $names }

track-error-version = версии { $version } не существует
track-error-version-remedy = напиши { $known }
track-error-needs-version = это появилось в версии формата { $version }
track-error-needs-version-remedy = напиши "version": { $version }
track-error-open-arena = арене и магазину нужен замкнутый путь
track-error-open-arena-remedy = убери "open"
track-error-arena-levels = у арены и магазина только один уровень
track-error-arena-levels-remedy = убери "level"
track-error-open-laps = в гонке из конца в конец нет кругов
track-error-open-laps-remedy = убери "laps"
track-error-use-levels = задай уровень от { $low } до { $high }
track-error-empty-level = на уровне { $level } нет дороги
track-error-empty-level-remedy = задай уровень дороги, к которой это относится
track-error-many-inclines = смен уровня больше предела: { $count }
track-error-crowded-incline = дороге не хватает места, чтобы сменить уровень возле { $point }
track-error-crowded-incline-remedy = оставь 5 м без других дорог и площадок на обоих уровнях и ещё 5 м до следующей смены (на спирали начинай каждый подъём на 15 м раньше по витку, чем предыдущий)
track-error-route-level = объезд должен начинаться и кончаться на уровне основного пути
track-error-route-level-remedy = поставь эту точку на уровень { $level }
track-error-no-such-lap = круга { $lap } не существует
track-error-no-such-lap-remedy = задай от 1 до { $most } или считай с конца: -1 — последний круг
track-error-mover-points = число точек пути ({ $count }) вне пределов
track-error-mover-leg = эта точка в { $metres } м от предыдущей
track-error-door-width = ширина двери { $metres } м вне пределов
track-error-door-key = для такой двери это ничего не даёт
track-error-door-key-remedy = убери это или напиши "opens": "{ $opens }"
track-error-door-laps = двери, что открывается по кругам, нужен их список
track-error-door-laps-remedy = добавь список вроде "laps": [2, 3]
track-error-sign = текста нет или он длиннее предела
track-error-name = имя пустое или длиннее предела
track-error-use-characters =
    { $most ->
        [one] нужно от 1 до { $most } символа
        [few] нужно от 1 до { $most } символов
        [many] нужно от 1 до { $most } символов
       *[other] нужно от 1 до { $most } символов
    }
track-error-author = имя автора пустое или длиннее предела
track-error-past-limit = значение { $value } вне пределов
track-error-use-laps =
    { $most ->
        [one] задай от 1 до { $most } круга
        [few] задай от 1 до { $most } кругов
        [many] задай от 1 до { $most } кругов
       *[other] задай от 1 до { $most } кругов
    }
track-error-use-seconds = задай от { $low } до { $high } с
track-error-narrow = ширина { $width } м слишком мала для тележки
track-error-narrow-remedy = задай { $least } м или больше
track-error-medal-order = { $better } ({ $first } с) медленнее, чем { $worse } ({ $second } с)
track-error-medal-order-remedy = поменяй их местами или исправь
track-error-many-points = точек больше предела: { $count }
track-error-use-at-most = оставь не больше { $most }
track-error-few-points = слишком мало разных точек: { $count }
track-error-few-points-remedy = петле нужно не меньше { $least }
track-error-repeat = эта точка повторяется с другими данными
track-error-repeat-remedy = оставь одну из двух
track-error-lap = длина круга { $length } м вне пределов
track-error-lap-remedy = точки задаются в метрах, а круг бывает от { $low } до { $high } м
track-error-tangled-path = путь запутан: больше { $limit } м в одном квадрате со стороной { $side } м
track-error-tangled-path-remedy = перечисли точки одного круга по ходу движения
track-error-no-infield = пол закрывает середину петли, и объезжать нечего
track-error-no-infield-remedy = раздвинь точки, уменьши ширину или поставь там островок
track-error-use-goods =
    { $high ->
        [one] задай от { $low } до { $high } товара
        [few] задай от { $low } до { $high } товаров
        [many] задай от { $low } до { $high } товаров
       *[other] задай от { $low } до { $high } товаров
    }
track-error-arena-and-shop = трасса не может быть сразу ареной и магазином
track-error-arena-and-shop-remedy = убери "bout" или "list"
track-error-arena = арена или магазин размером { $size } м больше предела
track-error-arena-remedy = уложи пол в { $most } м по каждой стороне
track-error-short-route = слишком мало точек
track-error-short-route-remedy = объезду нужны хотя бы 2, не ближе метра друг к другу
track-error-long-routes = вместе они длиннее предела в { $limit } м
track-error-long-routes-remedy = убери часть объездов или укороти их
track-error-route-end = объезд должен начинаться и кончаться на основном пути
track-error-route-end-remedy = перенеси эту точку примерно в { $point }
track-error-route-span = этот объезд заменяет { $span } м круга, а можно от { $low } до { $high } м
track-error-route-span-remedy = перечисли его точки по ходу движения
track-error-many-items = элементов в { $list } больше предела: { $count }
track-error-long-edges = их края в сумме длиннее предела в { $limit } м
track-error-long-edges-remedy = убери часть { $list } или уменьши их
track-error-tangled-edges = их края запутаны: больше { $limit } м в одном квадрате со стороной { $side } м
track-error-tangled-edges-remedy = убери часть { $list } или упрости их
track-error-no-floor = они закрывают весь пол
track-error-no-floor-remedy = уменьши их
track-error-heaped-props = предметов на одном квадратном метре больше предела ({ $limit })
track-error-heaped-props-remedy = расставь их пошире
track-error-boost-floor = рывок не может покрывать всю трассу
track-error-boost-floor-remedy = добавь его полосой в "zones"
track-error-boost-shape = полосе рывка нужно направление
track-error-boost-shape-remedy = задай "from", "to" и "width"
track-error-shape = здесь нужна ровно одна форма со всеми её ключами
track-error-shape-remedy = задай "from", "to" и "width"; или "at" и "radius"; или "polygon"
track-error-strip = "from" и "to" совпадают
track-error-strip-remedy = поставь их на разных концах
track-error-corners = число углов ({ $count }) вне пределов
track-error-corners-remedy = задай от { $low } до { $high }
track-error-flat = углы лежат на одной прямой
track-error-flat-remedy = раздвинь их

track-error-use-metres = задай от { $low } до { $high } м
track-error-use-radians = задай от { $low } до { $high } рад (прямой угол — 1.57)
track-error-use-pull = задай от { $low } до { $high } м/с²
track-error-use-speed = задай от { $low } до { $high } м/с, а для обратного хода поменяй местами "from" и "to"
track-error-use-mover-speed = задай от { $low } до { $high } м/с
track-error-use-multiple = задай множитель обычного размера от { $low } до { $high }
track-error-use-height = для трамплина такой длины задай от { $low } до { $high } м
