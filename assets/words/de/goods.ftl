# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Leer
basket-boost = Boost
basket-boost-paid = +{ $worth },00 BOOST!
use-by-tap = Tippen
use-by-click = Rechtsklick

action-throw = Werfen
action-throw-at = Wurf auf { $name }
action-bowl = Kegeln
action-fragile = Vorsicht! Oder wirf
action-peel = Schale legen
action-cloud = Mehlwolke
action-slick = Ölspur legen
action-rocket = Raketenboost
action-tow = An { $name } hängen
action-cushion = Abwehren
action-lance = Lanze voraus

news-teetering = Langsam, sonst kippt es!
news-toppled = Gekippt
news-struck-by = { $good } von { $name }
news-struck = { $good }: { $name } erwischt!
news-own-goal = { $good }: Eigentor!
news-rammed-by = { $name } rammt dich
news-rammed = Du rammst { $name }!
news-spilt = { $count } verloren
news-blocked = Das Klopapier fing es ab
news-broke-eggs = Eier kaputt
news-reset = Reset kostet { $count }

dash-about = Nimm Waren von den Ständen. Nutz sie oder lös sie an der Linie gegen Boost ein.
dash-rung-up = Eingelöst

list-aim = Hol alles von der Liste, dann ab zur Kasse
list-how-to-play = Hol alle Waren der Liste, egal in welcher Reihenfolge, und fahr zuerst durch eine Kasse. Der Vorrat ist knapp, also ramm Gegner und sammle auf, was herausfällt. Regale geben oft zwei auf einmal, die zweite ist zum Werfen. Ein Reset kostet { $cost }.
list-complete = Alles da: ab zur Kasse!
list-closes-in = Ladenschluss in { $time }
list-paid = Bezahlt
list-has-paid = { $name } hat bezahlt!
list-found = Gefunden
list-too-late = Zu spät

receipt-line = { $count } × { $good }
receipt-total = SUMME
receipt-in-cart = IM WAGEN
receipt-summary = { $taken } geholt, { $used } genutzt, { $spilled } verloren
