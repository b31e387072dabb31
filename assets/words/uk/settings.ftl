# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Гра
settings-access = Доступ
settings-touch = Дотик
settings-keys = Клавіші
settings-pad = Пад
settings-save = Дані
settings-defaults = Скинути
defaults-title = Повернути типові?
defaults-body = Керування, вибране на цій вкладці, не збережеться.
defaults-restore = Повернути типові

setting-music = Музика
setting-effects = Звуки
volume =
    { $percent ->
        [0] Вимк
       *[other] { $percent }%
    }
setting-rewards = Етапи й нагороди
setting-rewards-1 = Здобувати
setting-rewards-2 = Відкриті
setting-speed = Темп гри
game-speed =
    { $percent ->
        [100] Повний
       *[other] { $percent }%, без рекордів
    }
setting-fullscreen = Весь екран
setting-fullscreen-1 = Ні
setting-fullscreen-2 = Так
setting-camera = Камера
setting-camera-1 = Оберт для дотику
setting-camera-2 = На північ
setting-camera-3 = Обертова
setting-zoom = Зум
setting-zoom-1 = Найдалі
setting-zoom-2 = Далеко
setting-zoom-3 = Норма
setting-zoom-4 = Близько
setting-zoom-5 = Упритул
setting-motion = Анімація
setting-motion-1 = Уся
setting-motion-2 = Менше
setting-sensitivity = Чутливість повзунка
setting-sensitivity-1 = Мінімум
setting-sensitivity-2 = Низька
setting-sensitivity-3 = Середня
setting-sensitivity-4 = Висока
setting-sensitivity-5 = Найвища
setting-steering = Поворот вправо
setting-steering-1 = Тягни вправо
setting-steering-2 = Штовхай ручку зліва
setting-throttle = Газ
setting-throttle-1 = Пружинить
setting-throttle-2 = Тримається
setting-throttle-3 = Автомат
setting-rumble = Вібрація
setting-rumble-1 = Так
setting-rumble-2 = Ні
setting-hand = Рука
setting-hand-1 = Права
setting-hand-2 = Ліва
setting-nexus-one = Nexus One
setting-nexus-one-1 = Ні
setting-nexus-one-2 = Так
setting-nexus-one-3 = Так, точний сенсор
setting-graphics = Графіка
setting-graphics-1 = Авто
setting-graphics-2 = Повна
setting-graphics-3 = Менше ефектів
setting-graphics-4 = Мінімум
setting-text-size = Розмір тексту
setting-text-size-1 = Звичайний
setting-text-size-2 = Великий
setting-text-size-3 = Найбільший
setting-contrast = Високий контраст
setting-name-tags = Імена біля візків
setting-messages = Повідомлення
setting-messages-1 = Зникають самі
setting-messages-2 = Чекають на мене
setting-stick = Чутливість стіка
setting-push-1 = Утримувати
setting-push-2 = Натиск: увімк./вимк.
setting-push-3 = Авто

rebind-slot = { $command } { $number }
rebind-add = ще
rebind-press = Тисни… { $seconds }
rebind-gave-up = «{ $command }» більше не на { $control }
rebind-now-on = Тепер це { $control }.
rebind-refused = Не змінено
rebind-only-one = Дія «{ $command }» має лише { $control }. Спершу дай їй іншу кнопку.

settings-export = Експорт
settings-export-line = Прогрес зберігається сам. Експорт копіює його у файл разом із твоїми трасами й чернетками.
settings-export-line-not-saving = Прогрес НЕ зберігається. Експорт копіює його у файл разом із твоїми трасами й чернетками.
settings-export-line-may-be-erased = Браузер може стерти прогрес. Експорт копіює його у файл разом із твоїми трасами й чернетками.
settings-import = Імпорт
settings-import-line = Додай експорт з іншого пристрою. В усьому лишиться кращий результат.
export-done = Експортовано { $what }
export-without-tracks = Експортовано, але без твоїх трас: { $why }
export-failed = Експорт не вдався
export-downloaded = Файл { $file } передано браузеру для завантаження.
import-done = Імпортовано
import-failed = Імпорт не вдався
import-tracks-failed = Рекорди імпортовано, а траси — не всі
import-settings-title = Узяти й параметри?
import-settings-body = Зміниться ось що: { $settings }.
import-use-settings = Узяти параметри
import-keep-settings = Лишити мої

saved-keys = клавіші
saved-gamepad = кнопки геймпада
saved-travel = чутливість повзунка
saved-pushes-handle = напрям керма
saved-throttle = режим газу
saved-left-handed = рука
saved-nexus-one = режим Nexus One
saved-camera = камера
saved-reduced-motion = анімація
saved-zoom = зум
saved-pace = темп гри
saved-music = гучність музики
saved-effects = гучність звуків
saved-cart = візок
saved-difficulty = складність
saved-dash = вибір правил
saved-class = клас швидкості
saved-mirror = режим дзеркала
saved-outfit = вигляд
saved-open-everything = відкриття всіх нагород
saved-rumble = вібрація
saved-party = гості й рахунок вечора ігор
saved-online = ім’я та сервер онлайн
saved-language = мова
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Мова
language-system = Як у системі
language-unreviewed = Переклади зробила мовна модель, і їх ніхто не перевіряв. Щоб виправити помилку, зміни рядок у { $folder } у коді гри або напиши в трекер помилок.
