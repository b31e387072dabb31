# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = Тут: { $message }.
finding-on-track = На цій трасі: { $message }.

finding-version = у файлі вказано хибну версію формату
finding-heading = об’єкт повернуто більш ніж на повний оберт
finding-out-of-bounds = об’єкт завеликий, замалий або задалеко
finding-past-limit = у полі «{ $field }» не може бути { $value }
finding-bout = бій не може тривати { $seconds } с
finding-list =
    { $goods ->
        [one] список не може містити { $goods } товар
        [few] список не може містити { $goods } товари
        [many] список не може містити { $goods } товарів
       *[other] список не може містити { $goods } товарів
    }
finding-empty-level = об’єкт на рівні, де немає дороги
finding-incline = дорозі бракує місця, щоб змінити рівень
finding-short-route = цей об’їзд не має довжини
finding-long-routes = об’їзди разом задовгі
finding-few-mover-points =
    { $least ->
        [one] ця завада повинна мати хоча б { $least } точку
        [few] ця завада повинна мати хоча б { $least } точки
        [many] ця завада повинна мати хоча б { $least } точок
       *[other] ця завада повинна мати хоча б { $least } точок
    }
finding-door-key = поле «{ $field }» діє, лише коли «{ field-opens }» — «{ $opens }»
finding-medal-order = «{ $better }» повільніше, ніж «{ $worse }»
finding-repeat = дві різні точки стоять в одному місці
finding-many-items = { $things } — { $count } шт., а ліміт — { $most }
finding-edges = { $things } мають забагато країв
finding-no-floor = перешкоди вкривають усю підлогу
finding-no-shape = об’єкт не має форми, тож його не показати
finding-no-length = обидва кінці об’єкта в одному місці

finding-set-between = задай від { $low } до { $high }
finding-drag-handles = потягни маркери, щоб це змінити
finding-drag-ends = розтягни його кінці
finding-drag-point = пересунь точку або видали її
finding-delete-some = видали частину
finding-add-point = додай точку або видали об’єкт
finding-widen = збільш значення «{ field-width }»
finding-sketch = натисни «{ editor-sketch }» і намалюй шлях знову
finding-open-arena = у меню «{ editor-track }» вибери «{ field-course }: { field-loop }» або зроби з цього гонку
finding-arena-levels = вибери «{ field-level }: { field-level-ground }»
finding-open-laps = прибери їх або в меню «{ editor-track }» вибери «{ field-course }: { field-loop }»
finding-arena-and-shop = у меню «{ editor-track }» вибери щось одне в полі «{ field-rules }»
finding-empty-level-remedy = задай «{ field-level }», на якому є дорога
finding-incline-remedy = розсунь точки або відведи їх від інших доріг, чий «{ field-level }» збігається з одним із двох
finding-route-level = задай цій точці «{ field-level }: { $level }»
finding-route-end = перетягни цей кінець на дорогу
finding-route-span = він має вести за ходом гонки, до місця трохи далі
finding-pick-a-lap = натисни «{ field-on-laps }» і вибери коло гонки
finding-words =
    { $most ->
        [one] натисни «{ field-words }» і введи до { $most } літери
        [few] натисни «{ field-words }» і введи до { $most } літер
        [many] натисни «{ field-words }» і введи до { $most } літер
       *[other] натисни «{ field-words }» і введи до { $most } літер
    }
finding-name = у меню «{ editor-track }» натисни «{ editor-name }»
finding-author = у меню «{ editor-track }» натисни «{ editor-author }»
finding-medal-order-remedy = зміни їхній час у меню «{ editor-track }»
finding-lap = пересунь точки, щоб вийшло від { $low } до { $high } м
finding-no-infield = розсунь точки, зменш значення «{ field-width }» або постав там перешкоду
finding-boost-floor = у меню «{ editor-track }» зміни поле «{ field-floor }»
finding-boost-shape = вибери «{ field-shape }: { field-shape-strip }»
finding-turn-round = розверни об’єкт
finding-till-outside-shop = зроби трасу крамницею в меню «{ editor-track }» або видали касу
finding-add-goods = додай «{ feature-shelf }» біля стіни
finding-add-till = додай об’єкт «{ feature-till }» на вільну підлогу
finding-cramped-grid = розсунь точки або збільш значення «{ field-width }»
finding-merged-stretches = розсунь їх або додай «{ feature-bridge }» чи перешкоду
finding-door-posts = присунь обидва стовпчики до стін
finding-door-bars-lap = познач і це коло в полі «{ field-on-laps }» або додай «{ feature-route }»
finding-mover-on-grid = зміни значення «{ field-delay }» або проведи її шлях повз старт
finding-mover-seals = відсунь її шлях убік або прибери зупинки з дороги
finding-add-ramp = додай просто перед цим місцем «{ feature-ramp }» або залиш поруч прохід
finding-jump = збільш трампліну значення «{ field-height }», присунь його або вкороти перешкоду
finding-too-tall = з трампліна можна перелетіти лише «{ feature-island-barrier }», тож постав його або залиш поруч прохід
finding-ramp-level = задай їм однаковий «{ field-level }»
finding-bad-landing = спрямуй його вздовж траси або зменш значення «{ field-height }»
finding-strong-pull = зменш значення «{ field-pull }» або поклади менш слизьку підлогу
finding-strong-belt = зменш значення «{ field-speed }» або залиш поруч смугу

fix-turn-round = Розвернути
fix-set = Задати { $value }
fix-from-degrees = Вважати градусами
fix-version = Виправити
fix-clear = Очистити
fix-onto-road = Зсунути на дорогу
fix-onto-level = На рівень дороги
fix-to-walls = Розтягнути до стін
fix-make-strip = Зробити смугою
fix-delete = Видалити

things-routes = об’їзди
things-laps = вибрані кола
things-regions = райони
things-areas = майданчики
things-slopes = схили
things-zones = ділянки підлоги
things-travelators = траволатори
things-pits = ями
things-ramps = трампліни
things-magnets = магніти
things-islands = міцні перешкоди
things-doors = двері
things-tills = зони кас
things-shelves = полиці з товаром
things-props = легкі перешкоди
things-movers = завади
things-decor = вивіски й оздоби
