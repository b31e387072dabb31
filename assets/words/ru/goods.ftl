# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Пусто
basket-boost = Рывок
basket-boost-paid = +{ $worth }.00 РЫВОК!
use-by-tap = Коснись
use-by-click = Правый клик

action-throw = Бросок
action-throw-at = Бросок: { $name }
action-bowl = Катить
action-fragile = Хрупко! Или брось
action-peel = Кожура
action-cloud = Облако сзади
action-slick = Лужа сзади
action-rocket = Ракета
action-tow = Буксир: { $name }
action-cushion = Защита
action-lance = Копьё вперёд

news-teetering = Потише, а то рухнет!
news-toppled = Рухнуло
news-struck-by = { $name } в тебя: { $good }
news-struck = { $good } в цель: { $name }!
news-own-goal = { $good }: автогол!
news-rammed-by = Тебя таранит { $name }
news-rammed = Твой таран: { $name }!
news-spilt = Выпало: { $count }
news-blocked = Рулон принял удар на себя
news-broke-eggs = Яйца разбились
news-reset = Цена возврата: { $count }

dash-about = Бери товары с полок. Применяй их или пробивай на линии и получай рывок.
dash-rung-up = Пробито

list-aim = Собери всё по списку и проезжай через кассу
list-how-to-play = Собери всё по списку в любом порядке и раньше всех проскочи кассу. Товара мало, так что тарань соперников и подбирай, что выпадет. Полка часто даёт два по цене одного, и лишний можно бросить. Цена возврата: { $cost }.
list-complete = Всё собрано: на кассу!
list-closes-in = До закрытия { $time }
list-paid = Оплата
list-has-paid = { $name }: оплачено!
list-found = Найдено
list-too-late = Поздно

receipt-line = { $count } × { $good }
receipt-total = ИТОГО
receipt-in-cart = В ТЕЛЕЖКЕ
receipt-summary = взято { $taken }, в ход { $used }, выпало { $spilled }
