# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Vide
basket-boost = Turbo
basket-boost-paid = +{ $worth },00 TURBO !
use-by-tap = Touche l'écran
use-by-click = Clic droit

action-throw = Lancer
action-throw-at = Tirer sur { $name }
action-bowl = Rouler
action-fragile = Fragile ! Ou lance
action-peel = Semer la peau
action-cloud = Nuage arrière
action-slick = Huile arrière
action-rocket = Turbo fusée
action-tow = Agripper { $name }
action-cushion = Parer un coup
action-lance = Joute avant

news-teetering = Ralentis, ça va tomber !
news-toppled = Patatras
news-struck-by = { $name } t'envoie : { $good }
news-struck = { $good } sur { $name } !
news-own-goal = { $good } : retour à l'envoyeur !
news-rammed-by = { $name } te percute
news-rammed = Tu percutes { $name } !
news-spilt =
    { $count ->
        [one] { $count } perdu
       *[other] { $count } perdus
    }
news-blocked = Le papier WC a paré le coup
news-broke-eggs = Œufs cassés
news-reset = Le dépannage coûte { $count }

dash-about = Prends des articles aux présentoirs. Utilise-les, ou encaisse-les sur la ligne pour un turbo.
dash-rung-up = Encaissés

list-aim = Trouve toute ta liste, puis passe en caisse
list-how-to-play = Trouve chaque article de la liste, dans n'importe quel ordre, et passe en caisse avant les autres. Le stock est maigre : percute un rival et ramasse ce qui tombe. Un rayon en donne souvent deux pour un, et le second est à lancer. Un dépannage coûte { $cost }.
list-complete = Tout y est : en caisse !
list-closes-in = Fermeture dans { $time }
list-paid = Payé
list-has-paid = { $name } a payé !
list-found = Trouvés
list-too-late = Trop tard

receipt-line = { $count } × { $good }
receipt-total = TOTAL
receipt-in-cart = EN CHARIOT
receipt-summary = pris { $taken }, utilisés { $used }, perdus { $spilled }
