# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place =
    { NUMBER($place, type: "ordinal") ->
        [few] { $place }-є
       *[other] { $place }-е
    }
you = Ти
players =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
        [many] { $count } гравців
       *[other] { $count } гравців
    }
in-physics = { $what } (фізика { $version })
by-author = { $what }, автор: { $author }

rival-rookie = Новачок
rival-penny = Пенні Перчик
rival-spike = Спайк Морква
rival-minty = Мінті Ковзь
rival-sly = Хитрун Лимон
rival-plum = Біг Слива
rival-gran = Бабця Ягідка
rival-dozy = Соня Сорбет
short-rookie = Новачок
short-penny = Пенні
short-spike = Спайк
short-minty = Мінті
short-sly = Хитрун
short-plum = Слива
short-gran = Бабця
short-dozy = Соня

cart-classic = Класика
pitch-classic = Добрий у всьому
cart-basket = Кошик
pitch-basket = Легкий: любить віражі
cart-flatbed = Платформа
pitch-flatbed = Важка: панує на прямих
cart-wonky = Тарантас
pitch-wonky = Виляє, зате який дрифт
cart-kiddie = Машинка
pitch-kiddie = Тримає лід і воду
cart-garden = Тачка
pitch-garden = Не боїться килимів і калюж
cart-swivel = Дзиґа
pitch-swivel = Вільні колеса: ковзає в кожнім повороті
cart-stacker = Штабелер
pitch-stacker = Кермує хвостом і повертає найкрутіше
cart-nested = Потяг
pitch-nested = Довгий і важкий: більший вантаж, довший ривок
cart-scooter = Скутер
pitch-scooter = Мотор рве з місця й не помічає гірок
cart-tartan = Кравчучка
pitch-tartan = Не губить ні ходу в поворотах, ні вантажу
cart-bellhop = Портьє
pitch-bellhop = Ролики: їзда при стіні дає ривок

express = Експрес
mirror = Дзеркало

difficulty-easy = Легко
difficulty-normal = Норма
difficulty-hard = Важко
difficulty-expert = Профі

cup-grocery = Кубок бакалії
cup-parking = Кубок паркінгу
cup-freight = Кубок складу
cup-mall = Кубок ТРЦ
cup-holiday = Кубок канікул
cup-lantern = Кубок ліхтарів

good-banana = Банан
good-watermelon = Кавун
good-soda = Ситро
good-pizza = Піца
good-oil = Олія
good-flour = Борошно
good-toilet-roll = Рулон
good-baguette = Багет
good-eggs = Яйця

command-push = Штовхати
command-brake = Гальмо
command-left = Ліворуч
command-right = Праворуч
command-drift = Дрифт
command-use = Товар
command-reset = На трасу
command-restart = Заново
command-pause = Пауза

key-space = Пробіл
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = Крапка
key-comma = Кома
key-tab = Tab
key-num = Num
key-left-shift = Лів. Shift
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
key-stick = Стік
key-r-stick = П. стік

controller-pad = Геймпад
controller-slider = Тягни будь-де
hint-drift = { $control }: дрифт
hint-drift-touch = Ще дотик: дрифт
hint-use = { $control }: товар
hint-use-touch = Дотик: товар
hint-reset = { $control }: на трасу
hint-reset-touch = Кругла стрілка: на трасу
