# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Кар’єра
career-percent = Пройдено { $percent }%
career-next = Далі: { $reward } · { $need }
career-all-won = Усі нагороди твої
career-alone = для одного

district-grocery = Середмістя
district-parking = Кільцева
district-freight = Депо
district-mall = ТРЦ
district-holiday = Аеропорт
district-lantern = Гавань

briefing-start = Старт
briefing-prize = За першу зірку: { $prize }
briefing-locked =
    { $count ->
        [one] Щоб увійти, здобудь ще { $count } зірку
        [few] Щоб увійти, здобудь ще { $count } зірки
        [many] Щоб увійти, здобудь ще { $count } зірок
       *[other] Щоб увійти, здобудь ще { $count } зірок
    }

goal-finish = Фінішуй
goal-win = Переможи
goal-place = { $place } місце або вище
goal-margin = Виграй із відривом { $seconds } с
goal-time = Встигни за { $time }
goal-wall-hits =
    { $count ->
        [0] Не торкнися стін
        [one] Максимум { $count } удар об стіну
        [few] Максимум { $count } удари об стіни
        [many] Максимум { $count } ударів об стіни
       *[other] Максимум { $count } ударів об стіни
    }
goal-eggs =
    { $count ->
        [one] Вбережи { $count } лоток яєць
        [few] Вбережи { $count } лотки яєць
        [many] Вбережи { $count } лотків яєць
       *[other] Вбережи { $count } лотків яєць
    }
goal-cans =
    { $count ->
        [one] Збий { $count } банку
        [few] Збий { $count } банки
        [many] Збий { $count } банок
       *[other] Збий { $count } банок
    }
goal-bays =
    { $count ->
        [one] Припаркуйся { $count } раз
        [few] Припаркуйся { $count } рази
        [many] Припаркуйся { $count } разів
       *[other] Припаркуйся { $count } разів
    }
goal-goods =
    { $count ->
        [one] Довези { $count } товар
        [few] Довези { $count } товари
        [many] Довези { $count } товарів
       *[other] Довези { $count } товарів
    }
goal-boosts =
    { $count ->
        [one] Здобудь { $count } ривок за дрифт
        [few] Здобудь { $count } ривки за дрифт
        [many] Здобудь { $count } ривків за дрифт
       *[other] Здобудь { $count } ривків за дрифт
    }
goal-banked =
    { $count ->
        [one] Пробий { $count } товар
        [few] Пробий { $count } товари
        [many] Пробий { $count } товарів
       *[other] Пробий { $count } товарів
    }
goal-used =
    { $count ->
        [one] Застосуй { $count } товар
        [few] Застосуй { $count } товари
        [many] Застосуй { $count } товарів
       *[other] Застосуй { $count } товарів
    }
goal-medal = Медаль: { $medal }
goal-cup-trophy = Заверши кубок у першій трійці
goal-cup-win = Виграй кубок на рівні «{ $level }»

count-wall-hits = удари: { $count }
count-boosts = ривки: { $count }
count-banked = пробито: { $count }
count-used = вжито: { $count }
count-eggs = лотки: { $count }
count-cans = банки: { $count }
count-bays = місця: { $count }
count-goods = товари: { $count }

prize-won = Новинка в гаражі
need-event = здобудь зірку в етапі «{ $event }»
need-stars =
    { $count ->
        [one] збери { $count } зірку
        [few] збери { $count } зірки
        [many] збери { $count } зірок
       *[other] збери { $count } зірок
    }
need-medals =
    { $count ->
        [1] здобудь медаль «{ $medal }» у заїзді на час
        [one] здобудь медаль «{ $medal }» на { $count } трасі
        [few] здобудь медаль «{ $medal }» на { $count } трасах
        [many] здобудь медаль «{ $medal }» на { $count } трасах
       *[other] здобудь медаль «{ $medal }» на { $count } трасах
    }
need-trophy = здобудь трофей: { $cup }
need-streak =
    { $count ->
        [one] проходь трасу дня { $count } день поспіль
        [few] проходь трасу дня { $count } дні поспіль
        [many] проходь трасу дня { $count } днів поспіль
       *[other] проходь трасу дня { $count } днів поспіль
    }

paint-usual = Колір «Томат»
paint-bubblegum = Колір «Жуйка»
paint-lime = Колір «Лайм»
paint-cocoa = Колір «Какао»
paint-navy = Колір «Море»
paint-milk = Колір «Молоко»
paint-beetroot = Колір «Буряк»
paint-liquorice = Колір «Лакриця»
paint-gold = Колір «Золото»
flag-usual = Без прапора
flag-chequered = Картатий прапор
flag-carrot = Вимпел-морква
flag-parking = Прапор стоянки
flag-hazard = Прапор «Увага»
flag-rainbow = Веселка
flag-windsock = Вітровказ
flag-koi = Вимпел-короп
flag-pirate = Прапор піратів
horn-usual = Дзвінок
horn-duck = Качечка
horn-klaxon = Клаксон
horn-chime = Передзвін
horn-fanfare = Фанфари
horn-foghorn = Ревун

beaten-rookie = Я ж тут лише на заміні.
beaten-penny = Я двічі звірила цифри. Твій час і справді кращий.
beaten-spike = Ха! Оце нахабство. Ану ще раз!
beaten-minty = Гаразд, твоя взяла. Та хто мав кращий вигляд?
beaten-sly = Це я тобі піддався. Такий план.
beaten-plum = Гм. Малий візок. Великий поштовх.
beaten-gran = Ой, молодець, сонечко. Бережи себе.
beaten-dozy = Уже все? Без мене?
gloat-rookie = Новачкам щастить. Сподіваюся, надовго.
gloat-penny = Точно за кошторисом. Надіслати розрахунки?
gloat-spike = Навіщо було там гальмувати? Хто ж так робить?
gloat-minty = Усю дорогу боком, а все одно попереду.
gloat-sly = Дякую за буксир. Сам би я не впорався.
gloat-plum = Хто заважав, той тепер позаду.
gloat-gran = Шістдесят років суботніх закупів, сонечко. Візьми м’ятку.
gloat-dozy = Перемога? Та я просто шукаю сир.

pleased-penny = Задовільно. Від мене це неабищо.
pleased-spike = Ось за таке й виганяють із крамниць!
pleased-minty = Плавно. Хоч бери й записуй.
pleased-sly = Дуже мило. Казатиму, що це я тебе навчив.
pleased-plum = Добре. Слива схвалює.
pleased-gran = Чудово, сонечко. Я знала, що ти зможеш.
pleased-dozy = Ого. Аж сон пропав.
let-down-penny = Щось не сходиться. Ще раз, будь ласка.
let-down-spike = Чи то забагато обережності, чи то замало. Ще раз!
let-down-minty = Ритму ще нема. Розслабся і спробуй знову.
let-down-sly = Лишенько. Казатиму, що ми не знайомі.
let-down-plum = Ні. Знову. Дужче.
let-down-gran = Не журися, сонечко. З другого разу все виходить краще.
let-down-dozy = Може, мені наснилося, але вийшло начебто кепсько.
