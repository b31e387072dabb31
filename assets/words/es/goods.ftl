# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Vacío
basket-boost = Turbo
basket-boost-paid = ¡+{ $worth }.00 TURBO!
use-by-tap = Toca
use-by-click = Clic derecho

action-throw = Lanzar
action-throw-at = Lanzar a { $name }
action-bowl = Rodar
action-fragile = ¡Frágil! O lanzar
action-peel = Tirar cáscara
action-cloud = Nube detrás
action-slick = Charco detrás
action-rocket = Turbo cohete
action-tow = Seguir a { $name }
action-cushion = Parar golpe
action-lance = Estocada

news-teetering = ¡Afloja, que se cae!
news-toppled = Se cayó
news-struck-by = { $good } de { $name }
news-struck = ¡{ $good } contra { $name }!
news-own-goal = { $good }: ¡autogol!
news-rammed-by = { $name } te embistió
news-rammed = ¡Embestiste a { $name }!
news-spilt = Perdiste { $count }
news-blocked = El papel paró el golpe
news-broke-eggs = Huevos rotos
news-reset = El rescate costó { $count }

dash-about = Toma productos de los estantes. Úsalos, o canjéalos en la meta por un turbo.
dash-rung-up = Canjes

list-aim = Completa tu lista y pasa por una caja
list-how-to-play = Consigue todo lo de la lista, en cualquier orden, y pasa por caja antes que nadie. Hay pocas existencias, así que embiste a un rival y recoge lo que se le caiga. Un estante suele dar dos por uno, y el que sobra es para lanzarlo. Un rescate cuesta { $cost }.
list-complete = Ya está todo: ¡a la caja!
list-closes-in = La tienda cierra en { $time }
list-paid = Pagó
list-has-paid = ¡{ $name } ya pagó!
list-found = Lleva
list-too-late = Muy tarde

receipt-line = { $count } × { $good }
receipt-total = TOTAL
receipt-in-cart = EN EL CARRITO
receipt-summary = tomados { $taken }, usados { $used }, caídos { $spilled }
