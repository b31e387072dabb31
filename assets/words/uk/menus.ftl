# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Назад
done = Готово
cancel = Скасувати
save = Зберегти
share = Лінк
watch = Дивитися
edit = Змінити
edit-copy = Змінити копію
delete = Видалити
settings = Параметри
extras = Бонуси
time-trial = На час
step-down = { $name }: назад
step-up = { $name }: далі
keyboard-shift = Shift
keyboard-erase = Стерти

front-play = Грати
front-press-enter = тисни Enter
front-press-a = тисни A
front-cart = Візок: { $name }
front-rivals = Боти: { $level }
front-race = Гонка
front-export = Експорт прогресу
front-export-line = Браузер може стерти його, якщо довго не грати
front-race-line = Вибери трасу й обжени сімох суперників
front-shop-line = Збери все й до каси раніше за всіх
front-daily-line = Щодня нова траса, одна на всіх
front-cups = Кубки
front-cups-line = Чотири гонки за очки й трофей
front-trial-line = Лови свого привида й здобувай медалі
front-trial-alone = Для одного: привиди й медалі
front-arena = Автодром
front-arena-line = Тарань візки й хапай, що випаде
front-friends = Друзі
front-friends-line = Вечір ігор: до восьми на одному екрані
front-friends-seated = У грі { $count }: увійти, вийти, змінити візок
front-editor = Редактор
front-editor-line = Намалюй трасу й поділися посиланням

tracks-race-title = Вибір траси
tracks-cup-grocery = Супермаркет
tracks-cup-parking = Паркінг
tracks-cup-freight = Склад
tracks-cup-mall = ТРЦ
tracks-cup-holiday = Аеропорт
tracks-cup-lantern = Нічний ринок
tracks-arenas = Арени
tracks-shops = Крамниці
tracks-own = Твої траси
tracks-opened = Відкриті файли (до виходу)
tracks-drafts = Чернетки
tracks-new = Нова траса
tracks-new-line = Почни з простої петлі або вибери трасу нижче
tracks-surprise = Здивуй мене
tracks-surprise-race = Траса, якої ще ніхто не бачив
tracks-surprise-edit = Почни з випадкової траси
tracks-open = Відкрити файл
tracks-open-line = Траса, повтор або експорт
tracks-has-error = Є помилка: відкрий і побачиш
tracks-record = { $race }, коло { $lap }
tracks-best-lap = Краще коло { $lap }

sheet-champion = Чемпіон
sheet-old-ghost = Старий привид
sheet-old-layout = Стара схема
sheet-records = Твої рекорди
sheet-race = Гонка
sheet-lap = Коло
sheet-delete-title = Видалити трасу?
sheet-delete-body = Траса «{ $name }» зникне назавжди. Рекорди лишаться.
sheet-keep = Лишити
sheet-deleted = Трасу «{ $name }» видалено
sheet-not-deleted = Не видалено

garage = Гараж
garage-carts = Візки
garage-drivers = Водії
garage-paint = Колір
garage-flags = Прапори
garage-horns = Гудки
garage-horn-hint = Коли товарів немає, кнопка товару вмикає гудок.
garage-locked = { $reward }: ще закрито
garage-locked-how = Лишилося: { $need }. Або відкрий усе в параметрах.
garage-speed = Темп
garage-push = Поштовх
garage-grip = Зачіп
garage-drift = Дрифт
garage-mass = Маса

cups-title = Вибір кубка
cups-races =
    { $count ->
        [one] { $count } гонка
        [few] { $count } гонки
        [many] { $count } гонок
       *[other] { $count } гонок
    }
cups-resume = Далі: гонка { $race }, { $place } місце
cups-terms = { $who }, боти: { $difficulty }
cups-assisted = з поміччю
cups-start-over = Спочатку
cups-start-over-title = Почати знову?
cups-start-over-body = { $cup }: усі набрані очки зникнуть.
cups-keep = Лишити
cups-last-result = Ост. підсумок

front-friends-evening = Вечір триває: раунд { $round } з { $rounds }
front-friends-carts = Наші візки
front-knockout-line = Тримайся у світлі або закидай тих, хто там

extras-lab = Полігон
extras-lab-about = Чому візок кермується саме так? Випробуй п’ять версій: від чотирьох вільних коліс до гоночної. Стрілки показують сили на кожному колесі, а повзунки їх змінюють.
extras-enter-lab = На полігон
extras-phone-about = Грай на намальованому телефоні 2010 року, з мишею замість пальця. Його екран плутає два пальці, тому в цій грі все робиться одним. Ліва кнопка — дотик, права ставить другий палець. Хрестик показує, де екран відчуває кожен.
extras-phone-needs = Потрібні миша й широке вікно.
phone-help = Ліва кнопка: один палець · Права: поставити чи прибрати другий
phone-true = палець
phone-reported = сенсор

credits = Титри
credits-version = Wonky Wheel { $version }
credits-about = Графіку, музику й звуки створено для цієї гри. Вона працює на macroquad і Rapier, шрифт — Inter. До неї входять ці твори, кожен за ліцензією своїх власників.
credits-works =
    { $count ->
        [one] { $count } твір
        [few] { $count } твори
        [many] { $count } творів
       *[other] { $count } творів
    }
