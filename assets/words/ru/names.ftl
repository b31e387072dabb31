# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }-е
you = Ты
players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игроков
    }
in-physics = { $what } (физика { $version })
by-author = { $what }, автор: { $author }

rival-rookie = Новичок
rival-penny = Пенни Перчик
rival-spike = Спайк Морковь
rival-minty = Минти Вжух
rival-sly = Плут Лимон
rival-plum = Биг Слива
rival-gran = Бабуля Ягодка
rival-dozy = Соня Сорбет
short-rookie = Новичок
short-penny = Пенни
short-spike = Спайк
short-minty = Минти
short-sly = Плут
short-plum = Слива
short-gran = Бабуля
short-dozy = Соня

cart-classic = Классика
pitch-classic = Хороша во всём
cart-basket = Корзина
pitch-basket = Лёгкая: любит виражи
cart-flatbed = Платформа
pitch-flatbed = Тяжёлая: царица прямых
cart-wonky = Развалюха
pitch-wonky = Виляет, зато какой дрифт
cart-kiddie = Машинка
pitch-kiddie = Держит лёд и воду
cart-garden = Тачка
pitch-garden = Ковры и лужи нипочём
cart-swivel = Юла
pitch-swivel = Вольные колёса: скользит в любом повороте
cart-stacker = Штабелёр
pitch-stacker = Рулит кормой и поворачивает круче всех
cart-nested = Паровозик
pitch-nested = Длинный и тяжёлый: больше груз, дольше рывок
cart-scooter = Скутер
pitch-scooter = Мотор рвёт с места и не замечает горок
cart-tartan = Шотландка
pitch-tartan = Не теряет ни скорость в поворотах, ни груз
cart-bellhop = Портье
pitch-bellhop = Ролики: езда у стены даёт рывок

express = Экспресс
mirror = Зеркало

difficulty-easy = Легко
difficulty-normal = Норма
difficulty-hard = Трудно
difficulty-expert = Профи

cup-grocery = Кубок бакалеи
cup-parking = Кубок парковки
cup-freight = Кубок склада
cup-mall = Кубок пассажа
cup-holiday = Кубок отпуска
cup-lantern = Кубок фонарей

good-banana = Банан
good-watermelon = Арбуз
good-soda = Лимонад
good-pizza = Пицца
good-oil = Масло
good-flour = Мука
good-toilet-roll = Рулон
good-baguette = Багет
good-eggs = Яйца

command-push = Толкать
command-brake = Тормоз
command-left = Влево
command-right = Вправо
command-drift = Дрифт
command-use = Товар
command-reset = На трассу
command-restart = Заново
command-pause = Пауза

key-space = Пробел
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = Точка
key-comma = Запятая
key-tab = Tab
key-num = Num
key-left-shift = Лев. Shift
key-right-shift = Прав. Shift
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = D-pad
key-stick = Стик
key-r-stick = П. стик

controller-pad = Геймпад
controller-slider = Тяни где угодно
hint-drift = { $control }: дрифт
hint-drift-touch = Коснись снова: дрифт
hint-use = { $control }: товар
hint-use-touch = Касание: товар
hint-reset = { $control }: возврат
hint-reset-touch = Круглая стрелка: возврат
