# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = Здесь: { $message }.
finding-on-track = На этой трассе: { $message }.

finding-version = в файле указана неверная версия формата
finding-heading = объект повёрнут больше чем на полный оборот
finding-out-of-bounds = объект слишком велик, мал или далёк
finding-past-limit = в поле «{ $field }» не может быть { $value }
finding-bout = бой не может длиться { $seconds } с
finding-list =
    { $goods ->
        [one] список не может состоять из { $goods } товара
        [few] список не может состоять из { $goods } товаров
        [many] список не может состоять из { $goods } товаров
       *[other] список не может состоять из { $goods } товаров
    }
finding-empty-level = объект стоит на уровне, где нет дороги
finding-incline = дороге не хватает места, чтобы сменить уровень
finding-short-route = у этого объезда нулевая длина
finding-long-routes = объезды в сумме слишком длинные
finding-few-mover-points =
    { $least ->
        [one] этой помехе нужно не меньше { $least } точки
        [few] этой помехе нужно не меньше { $least } точек
        [many] этой помехе нужно не меньше { $least } точек
       *[other] этой помехе нужно не меньше { $least } точек
    }
finding-door-key = поле «{ $field }» работает, только если в поле «{ field-opens }» стоит «{ $opens }»
finding-medal-order = «{ $better }» медленнее, чем «{ $worse }»
finding-repeat = две разные точки стоят в одном месте
finding-many-items = { $things } — { $count } шт., а предел — { $most }
finding-edges = { $things } имеют слишком много краёв
finding-no-floor = преграды закрывают весь пол
finding-no-shape = у объекта нет формы, и его не показать
finding-no-length = оба конца объекта в одном месте

finding-set-between = задай от { $low } до { $high }
finding-drag-handles = исправь это, потянув маркеры
finding-drag-ends = растяни концы в стороны
finding-drag-point = сдвинь точку или удали её
finding-delete-some = удали часть
finding-add-point = добавь точку или удали объект
finding-widen = увеличь значение «{ field-width }»
finding-sketch = нажми «{ editor-sketch }» и нарисуй путь заново
finding-open-arena = в меню «{ editor-track }» выбери «{ field-course }: { field-loop }» или сделай трассу гоночной
finding-arena-levels = выбери «{ field-level }: { field-level-ground }»
finding-open-laps = убери их или в меню «{ editor-track }» выбери «{ field-course }: { field-loop }»
finding-arena-and-shop = в меню «{ editor-track }» выбери одно в поле «{ field-rules }»
finding-empty-level-remedy = задай «{ field-level }», на котором есть дорога
finding-incline-remedy = раздвинь точки или отведи их от других дорог, чей «{ field-level }» совпадает с одним из двух
finding-route-level = задай этой точке «{ field-level }: { $level }»
finding-route-end = перетащи этот конец на дорогу
finding-route-span = он должен вести по ходу гонки, к месту немного дальше
finding-pick-a-lap = нажми «{ field-on-laps }» и выбери круг гонки
finding-words =
    { $most ->
        [one] нажми «{ field-words }» и введи до { $most } буквы
        [few] нажми «{ field-words }» и введи до { $most } букв
        [many] нажми «{ field-words }» и введи до { $most } букв
       *[other] нажми «{ field-words }» и введи до { $most } букв
    }
finding-name = в меню «{ editor-track }» нажми «{ editor-name }»
finding-author = в меню «{ editor-track }» нажми «{ editor-author }»
finding-medal-order-remedy = измени их время в меню «{ editor-track }»
finding-lap = сдвинь точки, чтобы вышло от { $low } до { $high } м
finding-no-infield = раздвинь точки, уменьши значение «{ field-width }» или поставь там преграду
finding-boost-floor = в меню «{ editor-track }» выбери другой «{ field-floor }»
finding-boost-shape = выбери «{ field-shape }: { field-shape-strip }»
finding-turn-round = разверни объект
finding-till-outside-shop = сделай трассу магазином в меню «{ editor-track }» или удали кассу
finding-add-goods = добавь «{ feature-shelf }» у стены
finding-add-till = добавь объект «{ feature-till }» на свободный пол
finding-cramped-grid = раздвинь точки или увеличь значение «{ field-width }»
finding-merged-stretches = раздвинь их, добавь «{ feature-bridge }» или преграду
finding-door-posts = придвинь обе стойки к стенам
finding-door-bars-lap = отметь и этот круг в поле «{ field-on-laps }» или добавь «{ feature-route }»
finding-mover-on-grid = измени значение «{ field-delay }» или проведи её путь в обход старта
finding-mover-seals = сдвинь её путь вбок или убери остановки с дороги
finding-add-ramp = добавь прямо перед этим местом «{ feature-ramp }» или оставь рядом проход
finding-jump = увеличь у трамплина значение «{ field-height }», придвинь его или укороти преграду
finding-too-tall = с трамплина можно перелететь только «{ feature-island-barrier }»: поставь его или оставь рядом проход
finding-ramp-level = задай им одинаковый «{ field-level }»
finding-bad-landing = направь его вдоль трассы или уменьши значение «{ field-height }»
finding-strong-pull = уменьши значение «{ field-pull }» или положи менее скользкий пол
finding-strong-belt = уменьши значение «{ field-speed }» или оставь рядом полосу

fix-turn-round = Развернуть
fix-set = Задать { $value }
fix-from-degrees = Считать градусами
fix-version = Исправить
fix-clear = Очистить
fix-onto-road = Сдвинуть на дорогу
fix-onto-level = На уровень дороги
fix-to-walls = Растянуть до стен
fix-make-strip = Сделать полосой
fix-delete = Удалить

things-routes = объезды
things-laps = выбранные круги
things-regions = районы
things-areas = площадки
things-slopes = уклоны
things-zones = участки пола
things-travelators = траволаторы
things-pits = ямы
things-ramps = трамплины
things-magnets = магниты
things-islands = прочные преграды
things-doors = двери
things-tills = зоны касс
things-shelves = полки с товаром
things-props = лёгкие преграды
things-movers = помехи
things-decor = вывески и декор
