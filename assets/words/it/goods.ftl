# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Vuoto
basket-boost = Turbo
basket-boost-paid = +{ $worth },00 TURBO!
use-by-tap = Tocca
use-by-click = Clic destro

action-throw = Tira
action-throw-at = Tira a { $name }
action-bowl = Rotola
action-fragile = Fragile! O tira
action-peel = Getta buccia
action-cloud = Nube dietro
action-slick = Olio dietro
action-rocket = Turbo razzo
action-tow = Aggancia { $name }
action-cushion = Para un colpo
action-lance = Affondo

news-teetering = Rallenta, o crolla tutto!
news-toppled = Patatrac
news-struck-by = { $good } da { $name }
news-struck = { $good } su { $name }!
news-own-goal = { $good }: autogol!
news-rammed-by = { $name } ti sperona
news-rammed = Speroni { $name }!
news-spilt =
    { $count ->
        [one] { $count } perso
       *[other] { $count } persi
    }
news-blocked = Il rotolo ha parato il colpo
news-broke-eggs = Uova rotte
news-reset = Il rientro costa { $count }

dash-about = Prendi i prodotti dagli espositori. Usali, o incassali al traguardo per un turbo.
dash-rung-up = Incassati

list-aim = Completa la lista, poi passa in cassa
list-how-to-play = Prendi ogni prodotto della lista, in qualsiasi ordine, e passa in cassa prima degli altri. Le scorte sono poche: sperona un rivale e raccogli ciò che cade. Spesso uno scaffale fa due per uno, e quello in più si tira. Un rientro costa { $cost }.
list-complete = C'è tutto: in cassa!
list-closes-in = Si chiude tra { $time }
list-paid = Pagato
list-has-paid = { $name } ha pagato!
list-found = Presi
list-too-late = Tardi

receipt-line = { $count } × { $good }
receipt-total = TOTALE
receipt-in-cart = NEL CARRELLO
receipt-summary = presi { $taken }, usati { $used }, persi { $spilled }
