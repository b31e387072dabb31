# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = Первый толчок
brief-first-push = Ты у нас впервые, солнышко? Прокатись кружок по магазину, освойся с тележкой.

event-clean-aisle = Чистый проход
brief-clean-aisle = Каждый удар — минус скорость и чьи-то консервы. Смотри вперёд и рули заранее.

event-mind-the-bays = По местам
brief-mind-the-bays = Ехать легко. Теперь учись вставать: тормози на каждом синем месте и жди сигнала.

event-can-alley = Баночный ряд
brief-can-alley = Кто-то так старался, ставил эти банки. Грех не сбить. Вся дорога твоя!

event-duel-dozy = Дуэль с Соней
brief-duel-dozy = Гонка? Ну ладно. Держись прямо за мной — поедешь быстрее. Не помню почему.

event-first-shop = За покупками
brief-first-shop = Проезжай у зелёного кольца, чтобы взять товар. На линии его пробьют и дадут тебе рывок.

event-food-fight = Битва едой
brief-food-fight = Платить не обязательно. Можно бросить.

brief-grocery-cup = Четыре гонки, очки за каждое место. Кто лучше, тот стартует сзади. Жестоко, да?

event-going-sideways = Боком вперёд
brief-going-sideways = Держи дрифт в повороте до искр, потом отпусти. Рывок — в подарок.

event-egg-run = Довези яйца
brief-egg-run = Шесть коробок, для пирога. Стопка кренится — сбавь ход, пока не выровняется.

event-loose-casters = Вольные колёса
brief-loose-casters = У этой вертятся все четыре колеса. Поверни заранее, и пусть скользит.

event-duel-gran = Дуэль с Бабулей
brief-duel-gran = Я тут каждую травинку знаю, солнышко. Уж постарайся не отстать.

event-ring-road-trial = На время
brief-ring-road-trial = Только ты и секундомер. Твой лучший заезд вернётся призраком — обгони его.

event-hold-the-lid = Держи крышку
brief-hold-the-lid = Возьми мою Шотландку. Пусть таранят: из неё почти ничего не выпадает.

event-valet = Парковщик
brief-valet = Четыре машины, четыре места и никаких вопросов о том, чьи они.

brief-parking-cup = Машины, трамплины и мокрый асфальт. Наконец-то хоть немного опасности.

event-back-to-front = Задом наперёд
brief-back-to-front = Эта рулит хвостом. Ставь её на места. Ничего не ломай. Сильно.

event-cellar-skittles = Кегли в погребе
brief-cellar-skittles = У меня в погребе банки. Только не помню где. Поищешь? Тележкой?

event-duel-plum = Дуэль со Сливой
brief-duel-plum = Слива едет прямо. Всё отлетает. Ты тоже отлетишь.

event-closing-time = Закрываемся
brief-closing-time = В списке восемь пунктов, а ставни уже опускают. Продумай маршрут.

event-conveyor-trial = На ленте
brief-conveyor-trial = Одни ленты помогают, другие нет. Какие именно — узнаешь на месте.

event-fully-charged = Полный заряд
brief-fully-charged = У неё мотор! Почти ничего не надо делать. За это и люблю.

event-fragile-freight = Хрупкий груз
brief-fragile-freight = Яйца. Погрузчики. Не смешивать.

brief-freight-cup = Двор Сливы. Кубок Сливы. Приди и возьми.

event-cart-return = Сбор тележек
brief-cart-return = Отвези весь ряд разом. Если на пути будут банки, тем лучше.

event-duel-sly = Дуэль с Плутом
brief-duel-sly = После тебя. Нет, правда. Лучше всего мне работается за спиной.

event-express-lane = Экспресс-касса
brief-express-lane = В Экспрессе всё быстрее, а повороты ничуть не шире. Сбавляй или дрифтуй.

event-on-thin-ice = Тонкий лёд
brief-on-thin-ice = Автодром на катке. Машинка лёд держит. А я в основном кружусь.

event-going-up = Всё выше
brief-going-up = Отвези это на верхний этаж, солнышко, да не перепутай эскалатор.

event-toy-town-trial = Как часы
brief-toy-town-trial = Поезда ходят по расписанию. Выучи его, и тормозить не придётся.

event-duel-minty = Дуэль с Минти
brief-duel-minty = Объехать фонтан может каждый. А красиво сможешь?

brief-mall-cup = Блестящий пол, хороший свет. Всё как будто для меня.

event-room-service = Заказ в номер
brief-room-service = В отеле её не хватятся. Жмись к стенам, а ролики всё сделают сами.

event-arrivals = Зал прилёта
brief-arrivals = Мне кажется, или сегодня всё наоборот?

event-duel-spike = Дуэль со Спайком
brief-duel-spike = Взлётная полоса, Экспресс и никаких тормозов. Ну, свои я снял.

event-last-orders = Успей купить
brief-last-orders = Большой список. Большой зал. Скоро закроют.

event-lost-luggage = Забытый багаж
brief-lost-luggage = Парковка на четырёх вольных колёсах. Как танец, только надо замирать.

event-departures-trial = На посадку!
brief-departures-trial = У меня посадка, солнышко. Беги вперёд, попроси подождать.

event-rotor-wash = От винта!
brief-rotor-wash = Восемь тележек на вертолётной площадке. Что может пойти так?

brief-holiday-cup = У меня в чемодане всё на любую погоду. А у тебя есть что-то против меня?

event-fireworks = Фейерверк
brief-fireworks = Банки, темнота, Экспресс. Это я берёг на десерт.

event-egg-noodles = Яичная лапша
brief-egg-noodles = В лапшичной ждут яйца. Я бы с радостью, но там бульон на полу.

event-market-day = Базарный день
brief-market-day = Список у всех один, а на всех не хватит. Какая жалость.

event-dragon-dance = Танец дракона
brief-dragon-dance = Бери мою Развалюху и пляши вокруг дракона. Да на каждом повороте!

event-lantern-trial = Туши свет
brief-lantern-trial = Будет темно. Всё равно гони.

event-duel-penny = Дуэль с Пенни
brief-duel-penny = Я ни разу не опоздала на последний паром и ни разу не пришла к нему второй.

brief-lantern-cup = Последний кубок, и победа уже заложена в мой бюджет.

event-last-trolley = Последний рейс
brief-last-trolley = Все вместе, в Экспрессе, в зеркале. Как бы ни вышло, солнышко, ты теперь с нами.
