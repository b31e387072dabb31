# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = МАРШ!
hud-skip = Нажми любую кнопку
hud-skip-by-tap = Коснись экрана
hud-photo-finish = ФОТОФИНИШ!
hud-photo-won = { $name } позади на { $gap } с
hud-photo-lost = { $name } впереди на { $gap } с
hud-time-up = ВРЕМЯ!
hud-placed = { $place }!
hud-lap = КРУГ
hud-lap-number = Круг { $lap }
hud-lap-of = Круг { $lap }/{ $laps }
hud-to-go = ЕЩЁ
hud-fell = ОЙ!
hud-track-changing = Осторожно: трасса меняется
hud-metres = { $metres } м
hud-cup-race = Гонка { $race } из { $races }: { $track }
hud-demo = рулит бот
hud-pause-to-watch = просмотр — в паузе

ghost-own = Твой рекорд
ghost-champion = Чемпион
ghost-challenger = Претендент
verified = Проверено
not-verified = Не проверено

lesson-push = Толкай
lesson-push-hands = Толкай каждой рукой
lesson-push-touch = Зажми и тяни вверх
lesson-push-thumbs = Тяни вверх: пальцем или двумя
lesson-push-automatic = Она едет сама
lesson-steer = Рули
lesson-steer-touch = Тяни вбок, чтобы рулить
lesson-steer-thumbs = Поворот: толкай один край
lesson-steer-handle = Тяни влево — едешь вправо
lesson-brake = Тормози перед виражом
lesson-brake-touch = Тормоз перед виражом: тяни вниз
lesson-drift = Дрифт: зажми в повороте
lesson-drift-toggle = Дрифт: нажми в повороте и ещё раз для рывка
lesson-drift-mouse = Дрифт: ещё клик в повороте
lesson-drift-touch = Дрифт: коснись снова в повороте
lesson-take = Бери товар из зелёного кольца
lesson-use = Примени верхний товар
lesson-use-mouse = Правый клик: применить верхний товар
lesson-use-touch = Касание: применить верхний товар
lesson-bank = Или копи: на линии товары пробьют и дадут рывок
lesson-close-shave = Пройди у самой стены, не задев: будет рывок

rules-race-name = Просто гонка
rules-dash-name = Хватай и гони
rules-list-name = По списку
rules-bout-name = Бой тележек
rules-dash-again = Ещё раз
rules-dash-next = След. трасса
rules-dash-finish = ФИНИШ!
rules-list-again = Ещё раз
rules-list-next = След. магазин
rules-list-finish = ОПЛАЧЕНО!

rules-race-again = Ещё раз
rules-race-next = След. трасса
rules-race-finish = ФИНИШ!
rules-bout-again = Ещё бой
rules-bout-next = След. арена
rules-bout-finish = ЗАКРЫТО!

rules-eggs-name = Довези яйца
rules-cans-name = Сбей банки
rules-park-name = Парковщик
rules-job-again = Ещё раз
rules-job-next = След. трасса
rules-job-finish = ГОТОВО!

job-eggs-aim = Сбавляй в поворотах и ничего не задевай
job-cans-aim = Сбей все пирамиды
job-park-aim = Встань на каждое синее место
job-bay-near = Тормози и встань на синее место
job-cans = Банки
job-bays = Места

race-about = Без товаров, только езда. Рекорды записываются.
express-about = Экспресс на 40% быстрее: в поворотах сбавляй или дрифтуй.
mirror-about = Все трассы отражены зеркально.
race-lap = КРУГ { $lap }
race-final-lap = ПОСЛЕДНИЙ КРУГ
race-finish-within = Финишируй за { $time }
race-others-have = У остальных { $time }
race-off-course = ВНЕ ТРАССЫ
race-off-course-advice = Срезать нельзя: возвращаем
race-wrong-way = НЕ ТУДА
race-wrong-way-advice = Развернись или нажми { $control }
race-wrong-way-advice-touch = Развернись или нажми круглую стрелку
race-best-lap = Лучший круг
race-behind = Отрыв
race-time = Время
race-to-go = ещё { $metres } м
race-record = Новый рекорд!
race-lap-record = Рекорд круга!
race-record-by = { $name }: новый рекорд!
race-lap-record-by = { $name }: рекорд круга!
race-timed-out = Время вышло.
race-your-laps =
    { $count ->
        [1] Твой круг:
        [2] Твои круги:
        [3] Твои круги:
       *[other] Последние круги:
    }
no-record-unfair = С правками, замедлением или помощью рекорда нет.

bout-aim = Тарань и подбирай, что выпадет
bout-how-to-play = Побеждает самая полная тележка через { $seconds } с. Тарань в бок или в ручку, чтобы выбить товары, и наезжай на них, чтобы подобрать. Применяя товар, ты теряешь один, а попадание выбивает несколько. Цена возврата: { $cost }. При равенстве лидеров — овертайм до перевеса, а затем ничья.
bout-ten-seconds = 10 СЕКУНД
bout-sudden-death = ОВЕРТАЙМ
bout-knocked = Выбито
bout-goods = Товары
bout-drawn = После овертайма поровну: ничья
bout-tie-break = Товаров поровну: выше тот, кто больше выбил
bout-knocked-by = Выбито: тараном { $rams }, товарами { $goods }
bout-resets-cost = Ушло на возвраты: { $count }
bout-won-in-sudden-death = Победа в овертайме
bout-won-at-bell = Самая полная тележка к звонку

paused = Пауза
resume = Дальше
leave-race = Выйти
watch-ghost = Заезд призрака

results-you-win = Победа!
results-you-came = У тебя { $place } место
results-draw = Ничья
results-wins = { $name } побеждает!
results-came = { $name }: { $place } место
results-menu = Меню
results-standings = Таблица
results-try-again = Ещё раз
results-race-ghost = Против призрака
results-race-champion = Против чемпиона
results-now-ghost = Этот заезд — твой новый призрак
results-medal-laps =
    { $laps ->
        [one] Медали дают за { $laps } круг
        [few] Медали дают за { $laps } круга
        [many] Медали дают за { $laps } кругов
       *[other] Медали дают за { $laps } кругов
    }
results-best = Рекорд!
results-best-medal = Рекорд: { $medal }!
results-finished = Финиш!
results-keep = В свои трассы
results-kept = «{ $name }» теперь в твоих трассах
results-next-event = След. этап
results-town = Город
results-stars =
    { $count ->
        [0] Пока без звёзд
        [1] Одна звезда!
        [2] Две звезды!
       *[other] Три звезды!
    }

standings-after = После гонки { $race } из { $races }
rivalry-ahead =
    { $points ->
        [one] Ближайший соперник, { $name }, впереди на { $points } очко
        [few] Ближайший соперник, { $name }, впереди на { $points } очка
        [many] Ближайший соперник, { $name }, впереди на { $points } очков
       *[other] Ближайший соперник, { $name }, впереди на { $points } очков
    }
rivalry-behind =
    { $points ->
        [0] Ближайший соперник, { $name }, идёт вровень с тобой
        [one] Ближайший соперник, { $name }, отстаёт на { $points } очко
        [few] Ближайший соперник, { $name }, отстаёт на { $points } очка
        [many] Ближайший соперник, { $name }, отстаёт на { $points } очков
       *[other] Ближайший соперник, { $name }, отстаёт на { $points } очков
    }
rivalry-tag = Соперник: { $name }
standings-points = Очки
standings-next = След. гонка
standings-podium = Подиум

podium-you-win = { $cup } — твой!
podium-you-came = { $cup }: { $place } место
podium-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }
podium-assisted = С помощью: замедление или помощь в рулении.

checking = Проверка заезда
viewer-race = Гонка
viewer-play = Пуск
viewer-step = Шаг вперёд
viewer-step-back = Шаг назад
viewer-cart = Тележка
viewer-position = Позиция
viewer-player = Игрок
viewer-bot = Бот
viewer-hint-keys = Пробел пауза · ← → мотать · , . шаг · ↑ ↓ темп · C тележка · G гонка · L ссылка · Ctrl+S сохранить
viewer-hint-pad = A пауза · ← → мотать · LB RB шаг · ↑ ↓ темп · X тележка · Y гонка · Start ссылка · Back сохранить
