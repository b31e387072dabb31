# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = Pusto
basket-boost = Turbo
basket-boost-paid = +{ $worth },00 TURBO!
use-by-tap = Stuknij
use-by-click = Prawy klik

action-throw = Rzuć
action-throw-at = Rzuć, cel: { $name }
action-bowl = Turlaj
action-fragile = Kruche! Lub rzuć
action-peel = Rzuć skórkę
action-cloud = Chmura z tyłu
action-slick = Plama z tyłu
action-rocket = Odrzut
action-tow = Hol: { $name }
action-cushion = Osłona
action-lance = Lanca w przód

news-teetering = Zwolnij, bo się wysypie!
news-toppled = Wysypane
news-struck-by = { $name } trafia cię: { $good }
news-struck = { $good }: { $name } obrywa!
news-own-goal = { $good }: samobój!
news-rammed-by = { $name } cię taranuje
news-rammed = Taran! { $name } obrywa!
news-spilt = strata: { $count }
news-blocked = Papier przyjął cios
news-broke-eggs = Jajka rozbite
news-reset = Koszt resetu: { $count }

dash-about = Bierz towary ze stoisk. Używaj ich albo kasuj je na linii, by dostać turbo.
dash-rung-up = Skasowane

list-aim = Zbierz wszystko z listy i jedź do kasy
list-how-to-play = Zbierz wszystkie towary z listy w dowolnej kolejności i przejedź przez kasę przed innymi. Towaru jest mało, więc taranuj rywali i zgarniaj, co wypadnie. Półka często daje dwie sztuki, a zapasowa jest do rzucania. Koszt resetu: { $cost }.
list-complete = To wszystko: do kasy!
list-closes-in = Zamknięcie za { $time }
list-paid = Opłacone
list-has-paid = { $name } już po kasie!
list-found = Zebrane
list-too-late = Za późno

receipt-line = { $count } × { $good }
receipt-total = SUMA
receipt-in-cart = W WÓZKU
receipt-summary = wzięte { $taken }, użyte { $used }, zgubione { $spilled }
