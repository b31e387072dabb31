# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Перший поштовх
brief-first-push = Ти в нас уперше, сонечко? Зроби коло крамницею, відчуй візок.

event-clean-aisle = Чистий прохід
brief-clean-aisle = Кожен удар коштує швидкості й чиїхось консервів. Дивися вперед і повертай завчасно.

event-mind-the-bays = По місцях
brief-mind-the-bays = Їхати легко. Тепер учися спинятися: гальмуй на кожному синьому місці, доки не дзенькне.

event-can-alley = Алея банок
brief-can-alley = Хтось так старанно складав ці банки, що гріх не збити. Уся дорога твоя!

event-duel-dozy = Дуель із Сонею
brief-duel-dozy = Гонка? Ну добре. Тримайся одразу за мною — поїдеш швидше. Не згадаю чому.

event-first-shop = Перші закупи
brief-first-shop = Проїдь повз зелене кільце, щоб узяти товар. На лінії його проб’ють і дадуть тобі ривок.

event-food-fight = Битва їжею
brief-food-fight = Платити не обов’язково. Можна жбурнути.

brief-grocery-cup = Чотири гонки, очки за кожне місце. Хто кращий, той стартує ззаду. Жорстоко, еге ж?

event-going-sideways = Боком-боком
brief-going-sideways = Тримай дрифт у повороті до іскор, а тоді відпусти. Ривок — задарма.

event-egg-run = Довези яйця
brief-egg-run = Шість лотків, на торт. Як стос похилиться, пригальмуй, доки не вирівняється.

event-loose-casters = Вільні колеса
brief-loose-casters = У цього крутяться всі чотири колеса. Націлься завчасно, і хай ковзає.

event-duel-gran = Дуель із Бабцею
brief-duel-gran = Я тут кожну травинку знаю, сонечко. Ти вже не відставай.

event-ring-road-trial = Проти часу
brief-ring-road-trial = Лише ти й секундомір. Твій найкращий заїзд повернеться привидом — обжени його.

event-hold-the-lid = Тримай кришку
brief-hold-the-lid = Позич мою Кравчучку. Хай таранять: із неї майже нічого не випадає.

event-valet = Паркувальник
brief-valet = Чотири авто, чотири місця і жодних питань, чиї вони.

brief-parking-cup = Машини, трампліни й мокрий асфальт. Нарешті хоч трохи небезпеки.

event-back-to-front = Задом наперед
brief-back-to-front = Цей кермує хвостом. Став його на місця. Нічого не ламай. Дуже.

event-cellar-skittles = Кеглі в льосі
brief-cellar-skittles = У мене в льосі складено банки. Тільки не згадаю де. Пошукаєш? Візком?

event-duel-plum = Дуель зі Сливою
brief-duel-plum = Слива їде прямо. Усе відлітає. Ти теж відлетиш.

event-closing-time = Зачиняємося
brief-closing-time = У списку вісім пунктів, а ролети вже опускають. Сплануй маршрут.

event-conveyor-trial = На стрічці
brief-conveyor-trial = Одні стрічки допомагають, інші ні. Які саме — з’ясуєш без мене.

event-fully-charged = Повний заряд
brief-fully-charged = Він із мотором! Майже нічого не треба робити. За це й люблю.

event-fragile-freight = Крихкий вантаж
brief-fragile-freight = Яйця. Навантажувачі. Тримай нарізно.

brief-freight-cup = Двір Сливи. Кубок Сливи. Прийди й забери.

event-cart-return = Збір візків
brief-cart-return = Відвези весь ряд одразу. Як трапляться банки — тим краще.

event-duel-sly = Дуель із Хитруном
brief-duel-sly = Після тебе. Ні, справді. Найкраще мені працюється за спиною.

event-express-lane = Експрес-каса
brief-express-lane = В Експресі все швидше, а повороти нітрохи не ширші. Пригальмовуй або дрифтуй.

event-on-thin-ice = Тонка крига
brief-on-thin-ice = Автодром на ковзанці. Машинка тримається. А я здебільшого кручуся.

event-going-up = Нагору
brief-going-up = Відвези це на верхній поверх, сонечко, та не сплутай ескалатор.

event-toy-town-trial = Як годинник
brief-toy-town-trial = Потяги ходять за розкладом. Вивчи його, і гальмувати не доведеться.

event-duel-minty = Дуель із Мінті
brief-duel-minty = Об’їхати фонтан може кожен. А стильно зможеш?

brief-mall-cup = Блискуча підлога й гарне світло. Усе наче для мене.

event-room-service = Просто в номер
brief-room-service = У готелі й не помітять. Тулися до стін, а ролики все зроблять самі.

event-arrivals = Прибуття
brief-arrivals = Мені здається, чи сьогодні все навпаки?

event-duel-spike = Дуель зі Спайком
brief-duel-spike = Злітна смуга, Експрес і жодних гальм. Ну, свої я зняв.

event-last-orders = Встигни купити
brief-last-orders = Великий список. Велика крамниця. Скоро зачинять.

event-lost-luggage = Забутий багаж
brief-lost-luggage = Паркування на чотирьох вільних колесах. Як танець, тільки треба спинятися.

event-departures-trial = На посадку!
brief-departures-trial = У мене вже посадка, сонечко. Біжи вперед, хай зачекають.

event-rotor-wash = Від гвинта!
brief-rotor-wash = Вісім візків на одному вертодромі. Що може піти так?

brief-holiday-cup = У моїй валізі є все на будь-яку погоду. А у твоїй є щось проти мене?

event-fireworks = Феєрверк
brief-fireworks = Банки, темрява, Експрес. Це я беріг на десерт.

event-egg-noodles = Яєчна локшина
brief-egg-noodles = Ятці з локшиною потрібні яйця. Я б залюбки, та на підлозі бульйон.

event-market-day = Базарний день
brief-market-day = Список у всіх один, а на всіх не вистачить. Як прикро.

event-dragon-dance = Танець дракона
brief-dragon-dance = Бери мого Тарантаса й танцюй довкола дракона. Та гляди, в кожному повороті.

event-lantern-trial = Гаси світло
brief-lantern-trial = Буде темно. Однаково жени.

event-duel-penny = Дуель із Пенні
brief-duel-penny = Я ніколи не спізнювалася на останній пором і ніколи не була біля нього другою.

brief-lantern-cup = Останній кубок, і перемогу вже закладено в мій бюджет.

event-last-trolley = Останній візок
brief-last-trolley = Усі разом, в Експресі, у дзеркалі. Хай там що, сонечко, ти тепер із нами.
