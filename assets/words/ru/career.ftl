# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Карьера
career-percent = Пройдено { $percent }%
career-next = Далее: { $reward } · { $need }
career-all-won = Все награды твои
career-alone = для одного

district-grocery = Центр
district-parking = Кольцевая
district-freight = Склады
district-mall = Пассаж
district-holiday = Аэропорт
district-lantern = Гавань

briefing-start = Старт
briefing-prize = За первую звезду: { $prize }
briefing-locked =
    { $count ->
        [one] Для входа добудь ещё { $count } звезду
        [few] Для входа добудь ещё { $count } звезды
        [many] Для входа добудь ещё { $count } звёзд
       *[other] Для входа добудь ещё { $count } звёзд
    }

goal-finish = Финишируй
goal-win = Победи
goal-place = { $place } место или выше
goal-margin = Победи с отрывом { $seconds } с
goal-time = Уложись в { $time }
goal-wall-hits =
    { $count ->
        [0] Не задень стен
        [one] Не более { $count } удара о стену
        [few] Не более { $count } ударов о стены
        [many] Не более { $count } ударов о стены
       *[other] Не более { $count } ударов о стены
    }
goal-eggs =
    { $count ->
        [one] Довези { $count } коробку яиц
        [few] Довези { $count } коробки яиц
        [many] Довези { $count } коробок яиц
       *[other] Довези { $count } коробок яиц
    }
goal-cans =
    { $count ->
        [one] Сбей { $count } банку
        [few] Сбей { $count } банки
        [many] Сбей { $count } банок
       *[other] Сбей { $count } банок
    }
goal-bays =
    { $count ->
        [one] Припаркуйся { $count } раз
        [few] Припаркуйся { $count } раза
        [many] Припаркуйся { $count } раз
       *[other] Припаркуйся { $count } раз
    }
goal-goods =
    { $count ->
        [one] Сохрани { $count } товар
        [few] Сохрани { $count } товара
        [many] Сохрани { $count } товаров
       *[other] Сохрани { $count } товаров
    }
goal-boosts =
    { $count ->
        [one] Получи { $count } рывок за дрифт
        [few] Получи { $count } рывка за дрифт
        [many] Получи { $count } рывков за дрифт
       *[other] Получи { $count } рывков за дрифт
    }
goal-banked =
    { $count ->
        [one] Пробей { $count } товар
        [few] Пробей { $count } товара
        [many] Пробей { $count } товаров
       *[other] Пробей { $count } товаров
    }
goal-used =
    { $count ->
        [one] Примени { $count } товар
        [few] Примени { $count } товара
        [many] Примени { $count } товаров
       *[other] Примени { $count } товаров
    }
goal-medal = Медаль: { $medal }
goal-cup-trophy = Закончи кубок в первой тройке
goal-cup-win = Выиграй кубок на уровне «{ $level }»

count-wall-hits = удары: { $count }
count-boosts = рывки: { $count }
count-banked = пробито: { $count }
count-used = применено: { $count }
count-eggs = коробки: { $count }
count-cans = банки: { $count }
count-bays = места: { $count }
count-goods = товары: { $count }

prize-won = Новинка в гараже
need-event = добудь звезду в этапе «{ $event }»
need-stars =
    { $count ->
        [one] собери { $count } звезду
        [few] собери { $count } звезды
        [many] собери { $count } звёзд
       *[other] собери { $count } звёзд
    }
need-medals =
    { $count ->
        [1] возьми медаль «{ $medal }» в заезде на время
        [one] возьми медаль «{ $medal }» на { $count } трассе
        [few] возьми медаль «{ $medal }» на { $count } трассах
        [many] возьми медаль «{ $medal }» на { $count } трассах
       *[other] возьми медаль «{ $medal }» на { $count } трассах
    }
need-trophy = возьми трофей: { $cup }
need-streak =
    { $count ->
        [one] проезжай трассу дня { $count } день подряд
        [few] проезжай трассу дня { $count } дня подряд
        [many] проезжай трассу дня { $count } дней подряд
       *[other] проезжай трассу дня { $count } дней подряд
    }

paint-usual = Цвет «Томат»
paint-bubblegum = Цвет «Жвачка»
paint-lime = Цвет «Лайм»
paint-cocoa = Цвет «Какао»
paint-navy = Цвет «Море»
paint-milk = Цвет «Молоко»
paint-beetroot = Цвет «Свёкла»
paint-liquorice = Цвет «Лакрица»
paint-gold = Цвет «Золото»
flag-usual = Без флага
flag-chequered = Флаг в клетку
flag-carrot = Флаг-морковка
flag-parking = Флаг парковки
flag-hazard = Флаг «Опасно»
flag-rainbow = Флаг-радуга
flag-windsock = Ветроконус
flag-koi = Вымпел-карп
flag-pirate = Флаг пиратов
horn-usual = Звонок
horn-duck = Крякалка
horn-klaxon = Клаксон
horn-chime = Перезвон
horn-fanfare = Фанфары
horn-foghorn = Ревун

beaten-rookie = Я тут вообще-то на замене.
beaten-penny = Я дважды всё пересчитала. Ты и правда быстрее.
beaten-spike = Ха! Вот это наглость. Давай ещё!
beaten-minty = Ладно, победа твоя. Зато кто красивее?
beaten-sly = Я поддался. Это часть плана.
beaten-plum = Хм. Тележка мала. Толчок велик.
beaten-gran = Ах, умница, солнышко. Береги себя.
beaten-dozy = Уже всё? А как же я?
gloat-rookie = Новичкам везёт. Надеюсь, надолго.
gloat-penny = Точно по смете. Прислать расчёты?
gloat-spike = Там можно было не тормозить. Зачем вообще тормозить?
gloat-minty = Всю дорогу боком, и всё равно впереди.
gloat-sly = Спасибо за буксир. Без тебя я бы не справился.
gloat-plum = Кто мешал, тот теперь сзади.
gloat-gran = Шестьдесят лет субботних закупок, солнышко. Держи леденец.
gloat-dozy = Победа? Мне бы только сыр найти.

pleased-penny = Удовлетворительно. От меня это большая похвала.
pleased-spike = Вот за такое и выгоняют из магазинов!
pleased-minty = Гладко. Хоть конспектируй.
pleased-sly = Очень мило. Скажу, что это моя школа.
pleased-plum = Хорошо. Слива одобряет.
pleased-gran = Чудесно, солнышко. Я всегда в тебя верила.
pleased-dozy = Ух. Даже спать расхотелось.
let-down-penny = Не сходится. Ещё раз, пожалуйста.
let-down-spike = То ли много осторожности, то ли мало. Давай снова!
let-down-minty = Пока нет ритма. Расслабься и повтори.
let-down-sly = Ай-ай-ай. Скажу, что мы не знакомы.
let-down-plum = Нет. Снова. Сильнее.
let-down-gran = Ничего, солнышко. Со второго раза всё выходит лучше.
let-down-dozy = Может, мне приснилось, но, кажется, вышло неважно.
