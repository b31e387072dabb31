# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Пусто
basket-boost = Ривок
basket-boost-paid = +{ $worth }.00 РИВОК!
use-by-tap = Торкнися
use-by-click = Правий клік

action-throw = Кидок
action-throw-at = Кидок: { $name }
action-bowl = Котити
action-fragile = Крихке! Або кинь
action-peel = Шкірка
action-cloud = Хмара позаду
action-slick = Пляма позаду
action-rocket = Ракета
action-tow = Буксир: { $name }
action-cushion = Захист
action-lance = Спис уперед

news-teetering = Легше, бо завалиться!
news-toppled = Завалилося
news-struck-by = { $name } у тебе: { $good }
news-struck = { $good } у ціль: { $name }!
news-own-goal = { $good }: автогол!
news-rammed-by = Тебе таранить { $name }
news-rammed = Твій таран: { $name }!
news-spilt = Випало: { $count }
news-blocked = Рулон узяв удар на себе
news-broke-eggs = Яйця розбилися
news-reset = Ціна повернення: { $count }

dash-about = Бери товари з полиць. Застосовуй їх або пробивай на лінії й отримуй ривок.
dash-rung-up = Пробито

list-aim = Збери все за списком і проїдь через касу
list-how-to-play = Збери все за списком у будь-якому порядку й проїдь касу раніше за всіх. Товару обмаль, тож тарань суперників і підбирай, що випаде. Полиця часто дає два за ціною одного, і зайвий можна кинути. Ціна повернення: { $cost }.
list-complete = Усе зібрано: до каси!
list-closes-in = До зачинення { $time }
list-paid = Оплата
list-has-paid = { $name }: сплачено!
list-found = Зібрано
list-too-late = Запізно

receipt-line = { $count } × { $good }
receipt-total = РАЗОМ
receipt-in-cart = У ВІЗКУ
receipt-summary = взято { $taken }, вжито { $used }, випало { $spilled }
