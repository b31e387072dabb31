# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

back = Назад
done = Готово
cancel = Отмена
save = Сохранить
share = Ссылка
watch = Смотреть
edit = Править
edit-copy = Править копию
delete = Удалить
settings = Настройки
extras = Бонусы
time-trial = На время
step-down = { $name }: назад
step-up = { $name }: далее
keyboard-shift = Shift
keyboard-erase = Стереть

front-play = Играть
front-press-enter = нажми Enter
front-press-a = нажми A
front-cart = Тележка: { $name }
front-rivals = Боты: { $level }
front-race = Гонка
front-export = Экспорт прогресса
front-export-line = Браузер может стереть его, если долго не играть
front-race-line = Выбери трассу и обгони семерых
front-shop-line = Собери всё и раньше всех на кассу
front-daily-line = Каждый день новая, одна на всех
front-cups = Кубки
front-cups-line = Четыре гонки за очки и трофей
front-trial-line = Догоняй свой призрак и бери медали
front-trial-alone = Для одного: призраки и медали
front-arena = Автодром
front-arena-line = Тарань и хватай, что выпадет
front-friends = Друзья
front-friends-line = Вечер игр: до восьми на одном экране
front-friends-seated = В игре { $count }: войти, выйти, сменить тележку
front-editor = Редактор
front-editor-line = Нарисуй трассу и поделись ссылкой

tracks-race-title = Выбор трассы
tracks-cup-grocery = Супермаркет
tracks-cup-parking = Парковка
tracks-cup-freight = Склад
tracks-cup-mall = Пассаж
tracks-cup-holiday = Аэропорт
tracks-cup-lantern = Ночной рынок
tracks-arenas = Арены
tracks-shops = Магазины
tracks-own = Твои трассы
tracks-opened = Открытые файлы (до выхода)
tracks-drafts = Черновики
tracks-new = Новая трасса
tracks-new-line = Начни с простой петли или выбери трассу ниже
tracks-surprise = Удиви меня
tracks-surprise-race = Трасса, которую ещё никто не видел
tracks-surprise-edit = Начни со случайной трассы
tracks-open = Открыть файл
tracks-open-line = Трасса, повтор или экспорт
tracks-has-error = Есть ошибка: открой и увидишь
tracks-record = { $race }, круг { $lap }
tracks-best-lap = Лучший круг { $lap }

sheet-champion = Чемпион
sheet-old-ghost = Старый призрак
sheet-old-layout = Старая схема
sheet-records = Твои рекорды
sheet-race = Гонка
sheet-lap = Круг
sheet-delete-title = Удалить трассу?
sheet-delete-body = Трасса «{ $name }» исчезнет навсегда. Рекорды останутся.
sheet-keep = Оставить
sheet-deleted = Трасса «{ $name }» удалена
sheet-not-deleted = Не удалено

garage = Гараж
garage-carts = Тележки
garage-drivers = Пилоты
garage-paint = Цвет
garage-flags = Флаги
garage-horns = Гудки
garage-horn-hint = Когда товаров нет, кнопка товара включает гудок.
garage-locked = { $reward }: пока закрыто
garage-locked-how = Осталось: { $need }. Или открой всё в настройках.
garage-speed = Скорость
garage-push = Толчок
garage-grip = Зацеп
garage-drift = Дрифт
garage-mass = Масса

cups-title = Выбор кубка
cups-races =
    { $count ->
        [one] { $count } гонка
        [few] { $count } гонки
        [many] { $count } гонок
       *[other] { $count } гонок
    }
cups-resume = Далее: гонка { $race }, { $place } место
cups-terms = { $who }, боты: { $difficulty }
cups-assisted = с помощью
cups-start-over = Заново
cups-start-over-title = Начать заново?
cups-start-over-body = { $cup }: все набранные очки пропадут.
cups-keep = Оставить
cups-last-result = Прошлый итог

front-friends-evening = Вечер в разгаре: раунд { $round } из { $rounds }
front-friends-carts = Тележки
front-knockout-line = Держись на свету или закидывай тех, кто там

extras-lab = Полигон
extras-lab-about = Почему тележка рулится именно так? Испытай пять версий: от четырёх вольных колёс до гоночной. Стрелки показывают силы на каждом колесе, а ползунки их меняют.
extras-enter-lab = На полигон
extras-phone-about = Играй на нарисованном телефоне 2010 года, с мышью вместо пальца. Его экран путает два пальца, поэтому в этой игре всё делается одним. Левая кнопка — касание, правая ставит второй палец. Крестик показывает, где экран чувствует каждый.
extras-phone-needs = Нужны мышь и широкое окно.
phone-help = Левая кнопка: один палец · Правая: поставить или убрать второй
phone-true = палец
phone-reported = сенсор

credits = Титры
credits-version = Wonky Wheel { $version }
credits-about = Графика, музыка и звуки созданы для этой игры. Она работает на macroquad и Rapier, шрифт — Inter. В неё входят эти работы, каждая под лицензией своих владельцев.
credits-works =
    { $count ->
        [one] { $count } работа
        [few] { $count } работы
        [many] { $count } работ
       *[other] { $count } работ
    }
