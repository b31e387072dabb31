# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = Qui { $message }.
finding-on-track = Su questa pista { $message }.

finding-version = il file indica la versione sbagliata del formato
finding-heading = l'elemento è ruotato di più di un giro completo
finding-out-of-bounds = l'elemento è troppo grande, piccolo o lontano
finding-past-limit = { $field } non può valere { $value }
finding-bout = uno scontro non può durare { $seconds } s
finding-list =
    { $goods ->
        [one] una lista non può avere { $goods } prodotto
       *[other] una lista non può avere { $goods } prodotti
    }
finding-empty-level = l'elemento è su un livello senza strada
finding-incline = la strada non ha spazio per cambiare livello
finding-short-route = la variante ha lunghezza zero
finding-long-routes = le varianti sono troppo lunghe in totale
finding-few-mover-points = al mezzo servono { $least } punti
finding-door-key = «{ $field }» ha effetto solo se «{ field-opens }» è «{ $opens }»
finding-medal-order = il tempo { $better } è più lento del tempo { $worse }
finding-repeat = due punti diversi sono nello stesso posto
finding-many-items = ci sono { $count } { $things }, e il limite è { $most }
finding-edges = ci sono { $things } con troppi bordi in totale
finding-no-floor = gli ostacoli coprono tutto il fondo
finding-no-shape = l'elemento non ha forma, quindi non si può mostrare
finding-no-length = l'elemento ha i due estremi nello stesso posto

finding-set-between = scegli un valore da { $low } a { $high }
finding-drag-handles = trascina le maniglie per correggere
finding-drag-ends = allontana i suoi estremi
finding-drag-point = trascina il punto, o eliminalo
finding-delete-some = eliminane una parte
finding-add-point = aggiungi un punto, o elimina l'elemento
finding-widen = aumenta la sua { field-width }
finding-sketch = premi { editor-sketch } e rifai il tracciato
finding-open-arena = in { editor-track }, imposta { field-course } su { field-loop }, o fanne una gara
finding-arena-levels = imposta il suo { field-level } su { field-level-ground }
finding-open-laps = cancellali, o in { editor-track } imposta { field-course } su { field-loop }
finding-arena-and-shop = in { editor-track }, imposta { field-rules } su uno dei due
finding-empty-level-remedy = imposta il suo { field-level } su quello di una strada
finding-incline-remedy = allontana i punti tra loro, o dalle altre strade di ciascun { field-level }
finding-route-level = imposta il { field-level } di questo punto su { $level }
finding-route-end = trascina questo estremo sulla strada
finding-route-span = deve seguire il senso di gara e finire un po' più avanti
finding-pick-a-lap = premi «{ field-on-laps }» e scegli un giro della gara
finding-words = premi { field-words } e scrivi fino a { $most } lettere
finding-name = in { editor-track }, premi { editor-name }
finding-author = in { editor-track }, premi { editor-author }
finding-medal-order-remedy = cambia i loro tempi in { editor-track }
finding-lap = trascina i punti finché misura da { $low } a { $high } m
finding-no-infield = allontana i punti, riduci la { field-width } o mettici un ostacolo
finding-boost-floor = in { editor-track }, scegli un altro { field-floor }
finding-boost-shape = imposta la sua { field-shape } su { field-shape-strip }
finding-turn-round = invertine il verso
finding-till-outside-shop = fanne un negozio in { editor-track }, o elimina la cassa
finding-add-goods = aggiungi { feature-shelf } accanto a un muro
finding-add-till = aggiungi una { feature-till } in un punto libero
finding-cramped-grid = allontana i punti, o aumenta la { field-width }
finding-merged-stretches = allontanali, o aggiungi un { feature-bridge } o un ostacolo
finding-door-posts = trascina ogni stipite contro un muro
finding-door-bars-lap = scegli anche quel giro in «{ field-on-laps }», o aggiungi una { feature-route } che la eviti
finding-mover-on-grid = cambia il suo { field-delay }, o fagli aggirare la griglia
finding-mover-seals = sposta di lato il tragitto, o le soste fuori strada
finding-add-ramp = aggiungi una { feature-ramp } subito prima, o lascia un varco accanto
finding-jump = aumenta l'{ field-height } della rampa, avvicinala o accorcia l'ostacolo
finding-too-tall = una rampa supera solo una { feature-island-barrier }: usane una, o lascia un varco accanto
finding-ramp-level = usa lo stesso { field-level } per entrambi
finding-bad-landing = puntala lungo la pista, o riduci la sua { field-height }
finding-strong-pull = riduci la sua { field-pull }, o aggiungi un fondo con più aderenza
finding-strong-belt = riduci la sua { field-speed }, o lascia una corsia accanto

fix-turn-round = Inverti
fix-set = Imposta a { $value }
fix-from-degrees = Leggi in gradi
fix-version = Correggi
fix-clear = Cancella
fix-onto-road = Sposta sulla strada
fix-onto-level = Al livello della strada
fix-to-walls = Estendi fino ai muri
fix-make-strip = Rendi fascia
fix-delete = Elimina

things-routes = varianti
things-laps = giri scelti
things-regions = settori
things-areas = aree
things-slopes = pendii
things-zones = zone di fondo
things-travelators = nastri
things-pits = buche
things-ramps = rampe
things-magnets = magneti
things-islands = ostacoli fissi
things-doors = porte
things-tills = corsie cassa
things-shelves = espositori
things-props = ostacoli leggeri
things-movers = mezzi
things-decor = insegne e decori
