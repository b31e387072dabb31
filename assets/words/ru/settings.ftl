# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Игра
settings-access = Доступ
settings-touch = Сенсор
settings-keys = Клавиши
settings-pad = Пад
settings-save = Данные
settings-defaults = Сброс
defaults-title = Сбросить настройки?
defaults-body = Управление, выбранное на этой вкладке, не сохранится.
defaults-restore = Сбросить

setting-music = Музыка
setting-effects = Звуки
volume =
    { $percent ->
        [0] Выкл
       *[other] { $percent }%
    }
setting-rewards = Этапы и награды
setting-rewards-1 = Добывать
setting-rewards-2 = Открыты
setting-speed = Темп игры
game-speed =
    { $percent ->
        [100] Полный
       *[other] { $percent }%, без рекордов
    }
setting-fullscreen = Весь экран
setting-fullscreen-1 = Выкл
setting-fullscreen-2 = Вкл
setting-camera = Камера
setting-camera-1 = Поворот на сенсоре
setting-camera-2 = На север
setting-camera-3 = Поворот
setting-zoom = Зум
setting-zoom-1 = Далеко
setting-zoom-2 = Дальше
setting-zoom-3 = Норма
setting-zoom-4 = Ближе
setting-zoom-5 = Вплотную
setting-motion = Анимация
setting-motion-1 = Вся
setting-motion-2 = Меньше
setting-sensitivity = Отклик ползунка
setting-sensitivity-1 = Минимум
setting-sensitivity-2 = Низкий
setting-sensitivity-3 = Средний
setting-sensitivity-4 = Высокий
setting-sensitivity-5 = Максимум
setting-steering = Поворот вправо
setting-steering-1 = Тяни вправо
setting-steering-2 = Толкай ручку слева
setting-throttle = Газ
setting-throttle-1 = Пружинит
setting-throttle-2 = Держится
setting-throttle-3 = Автомат
setting-rumble = Вибрация
setting-rumble-1 = Вкл
setting-rumble-2 = Выкл
setting-hand = Рука
setting-hand-1 = Правая
setting-hand-2 = Левая
setting-nexus-one = Nexus One
setting-nexus-one-1 = Выкл
setting-nexus-one-2 = Вкл
setting-nexus-one-3 = Вкл, точный сенсор
setting-graphics = Графика
setting-graphics-1 = Авто
setting-graphics-2 = Полная
setting-graphics-3 = Меньше эффектов
setting-graphics-4 = Минимум
setting-text-size = Размер текста
setting-text-size-1 = Обычный
setting-text-size-2 = Крупный
setting-text-size-3 = Самый крупный
setting-contrast = Высокий контраст
setting-name-tags = Имена у тележек
setting-messages = Сообщения
setting-messages-1 = Исчезают сами
setting-messages-2 = Ждут меня
setting-stick = Отклик стика
setting-push-1 = Удерживать
setting-push-2 = Нажатие: вкл./выкл.
setting-push-3 = Авто

rebind-slot = { $command } { $number }
rebind-add = ещё
rebind-press = Жми… { $seconds }
rebind-gave-up = «{ $command }» больше не на { $control }
rebind-now-on = Теперь это { $control }.
rebind-refused = Не изменено
rebind-only-one = У действия «{ $command }» есть только { $control }. Сначала дай ему другую кнопку.

settings-export = Экспорт
settings-export-line = Прогресс сохраняется сам. Экспорт копирует его в файл вместе с твоими трассами и черновиками.
settings-export-line-not-saving = Прогресс НЕ сохраняется. Экспорт копирует его в файл вместе с твоими трассами и черновиками.
settings-export-line-may-be-erased = Браузер может стереть прогресс. Экспорт копирует его в файл вместе с твоими трассами и черновиками.
settings-import = Импорт
settings-import-line = Добавь экспорт с другого устройства. Во всём останется лучший результат.
export-done = В экспорте — { $what }
export-without-tracks = Экспорт готов, но без твоих трасс: { $why }
export-failed = Экспорт не удался
export-downloaded = Файл { $file } передан браузеру для скачивания.
import-done = Импорт готов
import-failed = Импорт не удался
import-tracks-failed = Рекорды перенесены, а трассы — не все
import-settings-title = Взять и настройки?
import-settings-body = Будет заменено: { $settings }.
import-use-settings = Взять настройки
import-keep-settings = Оставить мои

saved-keys = клавиши
saved-gamepad = кнопки геймпада
saved-travel = отклик ползунка
saved-pushes-handle = направление руля
saved-throttle = режим газа
saved-left-handed = рука
saved-nexus-one = режим Nexus One
saved-camera = камера
saved-reduced-motion = анимация
saved-zoom = зум
saved-pace = темп игры
saved-music = громкость музыки
saved-effects = громкость звуков
saved-cart = тележка
saved-difficulty = сложность
saved-dash = выбор правил
saved-class = класс скорости
saved-mirror = режим зеркала
saved-outfit = внешний вид
saved-open-everything = открытие всех наград
saved-rumble = вибрация
saved-party = гости и счёт вечера игр
saved-online = имя и сервер в сети
saved-language = язык
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Язык
language-system = Как в системе
language-unreviewed = Переводы сделаны языковой моделью, и их никто не проверял. Чтобы исправить ошибку, измени строку в { $folder } в исходниках игры или напиши в баг-трекер.
