# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = РУШ!
hud-skip = Натисни будь-що
hud-skip-by-tap = Торкнися екрана
hud-photo-finish = ФОТОФІНІШ!
hud-photo-won = { $name } позаду на { $gap } с
hud-photo-lost = { $name } попереду на { $gap } с
hud-time-up = ЧАС МИНУВ!
hud-placed = { $place }!
hud-lap = КОЛО
hud-lap-number = Коло { $lap }
hud-lap-of = Коло { $lap }/{ $laps }
hud-to-go = ЩЕ
hud-fell = ОТАКОЇ!
hud-track-changing = Обережно: траса змінюється
hud-metres = { $metres } м
hud-cup-race = Гонка { $race } з { $races }: { $track }
hud-demo = кермує бот
hud-pause-to-watch = перегляд — у паузі

ghost-own = Твій рекорд
ghost-champion = Чемпіон
ghost-challenger = Претендент
verified = Перевірено
not-verified = Не перевірено

lesson-push = Штовхай
lesson-push-hands = Штовхай обома руками
lesson-push-touch = Тримай і тягни вгору
lesson-push-thumbs = Тягни вгору: пальцем чи двома
lesson-push-automatic = Він їде сам
lesson-steer = Кермуй
lesson-steer-touch = Тягни вбік, щоб кермувати
lesson-steer-thumbs = Поворот: штовхай один бік
lesson-steer-handle = Тягни вліво — їдеш вправо
lesson-brake = Гальмуй перед віражем
lesson-brake-touch = Гальмо перед віражем: тягни вниз
lesson-drift = Дрифт: тримай у повороті
lesson-drift-toggle = Дрифт: натисни в повороті і ще раз для ривка
lesson-drift-mouse = Дрифт: ще клік у повороті
lesson-drift-touch = Дрифт: ще дотик у повороті
lesson-take = Хапай товар із зеленого кільця
lesson-use = Застосуй верхній товар
lesson-use-mouse = Правий клік: застосувати верхній товар
lesson-use-touch = Дотик: застосувати верхній товар
lesson-bank = Або збирай: на лінії товари проб’ють і дадуть ривок
lesson-close-shave = Промчи біля стіни, не торкнувшись: буде ривок

rules-race-name = Просто гонка
rules-dash-name = Хапай і жени
rules-list-name = За списком
rules-bout-name = Бій візків
rules-dash-again = Ще раз
rules-dash-next = Наст. траса
rules-dash-finish = ФІНІШ!
rules-list-again = Ще раз
rules-list-next = Наст. крамниця
rules-list-finish = СПЛАЧЕНО!

rules-race-again = Ще раз
rules-race-next = Наст. траса
rules-race-finish = ФІНІШ!
rules-bout-again = Ще бій
rules-bout-next = Наст. арена
rules-bout-finish = ЗАЧИНЕНО!

rules-eggs-name = Довези яйця
rules-cans-name = Збий банки
rules-park-name = Паркування
rules-job-again = Ще раз
rules-job-next = Наст. траса
rules-job-finish = ЗРОБЛЕНО!

job-eggs-aim = Легше в поворотах і нічого не зачіпай
job-cans-aim = Збий усі піраміди
job-park-aim = Стань на кожне синє місце
job-bay-near = Гальмуй і стань на синє місце
job-cans = Банки
job-bays = Місця

race-about = Без товарів, лише їзда. Рекорди записуються.
express-about = Експрес на 40% швидший: у поворотах пригальмовуй або дрифтуй.
mirror-about = Усі траси віддзеркалено.
race-lap = КОЛО { $lap }
race-final-lap = ОСТАННЄ КОЛО
race-finish-within = Фінішуй за { $time }
race-others-have = Решта має { $time }
race-off-course = ПОЗА ТРАСОЮ
race-off-course-advice = Зрізати не можна: повертаємо
race-wrong-way = НЕ ТУДИ
race-wrong-way-advice = Розвернися або тисни { $control }
race-wrong-way-advice-touch = Розвернися або тисни круглу стрілку
race-best-lap = Краще коло
race-behind = Відрив
race-time = Час
race-to-go = ще { $metres } м
race-record = Новий рекорд!
race-lap-record = Рекорд кола!
race-record-by = { $name }: новий рекорд!
race-lap-record-by = { $name }: рекорд кола!
race-timed-out = Час минув.
race-your-laps =
    { $count ->
        [1] Твоє коло:
        [2] Твої кола:
        [3] Твої кола:
       *[other] Останні кола:
    }
no-record-unfair = Зі змінами, сповільненням чи поміччю рекорду немає.

bout-aim = Тарань і підбирай, що випаде
bout-how-to-play = Перемагає найповніший візок через { $seconds } с. Тарань у бік чи в ручку, щоб вибити товари, і наїжджай на них, щоб підібрати. Застосовуючи товар, ти втрачаєш один, а влучання вибиває кілька. Ціна повернення: { $cost }. Якщо в лідерів порівну — овертайм до переваги, а далі нічия.
bout-ten-seconds = 10 СЕКУНД
bout-sudden-death = ОВЕРТАЙМ
bout-knocked = Вибито
bout-goods = Товари
bout-drawn = Після овертайму порівну: нічия
bout-tie-break = Товарів порівну: вище той, хто більше вибив
bout-knocked-by = Вибито: тараном { $rams }, товарами { $goods }
bout-resets-cost = Пішло на повернення: { $count }
bout-won-in-sudden-death = Перемога в овертаймі
bout-won-at-bell = Найповніший візок на мить дзвінка

paused = Пауза
resume = Далі
leave-race = Вийти
watch-ghost = Заїзд привида

results-you-win = Перемога!
results-you-came = У тебе { $place } місце
results-draw = Нічия
results-wins = { $name } перемагає!
results-came = { $name }: { $place } місце
results-menu = Меню
results-standings = Таблиця
results-try-again = Ще раз
results-race-ghost = Проти привида
results-race-champion = Проти чемпіона
results-now-ghost = Цей заїзд — твій новий привид
results-medal-laps =
    { $laps ->
        [one] Медалі дають за { $laps } коло
        [few] Медалі дають за { $laps } кола
        [many] Медалі дають за { $laps } кіл
       *[other] Медалі дають за { $laps } кіл
    }
results-best = Рекорд!
results-best-medal = Рекорд: { $medal }!
results-finished = Фініш!
results-keep = Лишити трасу
results-kept = «{ $name }» тепер серед твоїх трас
results-next-event = Наст. етап
results-town = Місто
results-stars =
    { $count ->
        [0] Цього разу без зірок
        [1] Одна зірка!
        [2] Дві зірки!
       *[other] Три зірки!
    }

standings-after = Після гонки { $race } з { $races }
rivalry-ahead =
    { $points ->
        [one] Найближчий суперник, { $name }, попереду на { $points } очко
        [few] Найближчий суперник, { $name }, попереду на { $points } очки
        [many] Найближчий суперник, { $name }, попереду на { $points } очок
       *[other] Найближчий суперник, { $name }, попереду на { $points } очок
    }
rivalry-behind =
    { $points ->
        [0] Найближчий суперник, { $name }, іде нарівні з тобою
        [one] Найближчий суперник, { $name }, відстає на { $points } очко
        [few] Найближчий суперник, { $name }, відстає на { $points } очки
        [many] Найближчий суперник, { $name }, відстає на { $points } очок
       *[other] Найближчий суперник, { $name }, відстає на { $points } очок
    }
rivalry-tag = Суперник: { $name }
standings-points = Очки
standings-next = Наст. гонка
standings-podium = Подіум

podium-you-win = { $cup } — твій!
podium-you-came = { $cup }: { $place } місце
podium-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очки
        [many] { $points } очок
       *[other] { $points } очок
    }
podium-assisted = З поміччю: сповільнення або поміч у кермуванні.

checking = Перевірка заїзду
viewer-race = Гонка
viewer-play = Пуск
viewer-step = Крок далі
viewer-step-back = Крок назад
viewer-cart = Візок
viewer-position = Позиція
viewer-player = Гравець
viewer-bot = Бот
viewer-hint-keys = Пробіл пауза · ← → мотати · , . крок · ↑ ↓ темп · C візок · G гонка · L лінк · Ctrl+S зберегти
viewer-hint-pad = A пауза · ← → мотати · LB RB крок · ↑ ↓ темп · X візок · Y гонка · Start лінк · Back зберегти
