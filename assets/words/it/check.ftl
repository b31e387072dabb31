# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } in { $at }, a { $distance } m dal via, vicino a { $point }
check-in-arena = { $cause } in { $at }, vicino a { $point }

check-start-cut-off = un posto di partenza è isolato dal resto del fondo
check-start-cut-off-remedy = lascia un varco di 2,5 m
check-blocked = il passaggio è bloccato
check-blocked-remedy = lascia { $needed } m accanto all'isola, o aggirala con il tracciato
check-pinched = il passaggio si stringe a { $width } m
check-pinched-remedy = a un carrello lanciato servono { $needed } m
check-cramped-grid =
    { $carts ->
        [one] la griglia ha posto solo per { $carts } carrello
       *[other] la griglia ha posto solo per { $carts } carrelli
    }
check-cramped-grid-remedy = allunga o allarga il giro
check-covered-slot = il posto { $slot } della griglia è dentro questo elemento
check-covered-slot-remedy = i carrelli gli partiranno intorno; libera i 12 m dietro la linea di partenza
check-prop-off-floor = questo oggetto è fuori dal fondo, o dentro un muro o un'isola
check-prop-off-floor-remedy = spostalo in un punto libero
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = nessun carrello può raggiungere questo scaffale
check-nothing-to-buy = il negozio non ha scaffali raggiungibili
check-shelf-remedy = metti lo scaffale in un punto libero, a circa 0,5 m da un muro o da un'isola
check-few-shelves = la lista ha più prodotti di quanti ne offrano gli scaffali ({ $count })
check-few-shelves-remedy = i clienti dovranno tornare allo stesso scaffale, quindi aggiungine altri
check-till-out-of-reach = nessun carrello può raggiungere questa cassa
check-no-way-to-pay = il negozio non ha casse raggiungibili
check-till-remedy = metti la cassa in un punto libero, con un accesso di 2,5 m
check-till-outside-shop = questa cassa non serve a nulla
check-till-outside-shop-remedy = solo un negozio ha le casse: aggiungi "list" alla pista o togli la cassa
check-zone-off-floor = questa zona è fuori dal fondo
check-patch-off-floor-remedy = nessuna ruota ci arriva, quindi sposta l'elemento tra i muri
check-ramp-off-floor = questa rampa è fuori dal fondo
check-slope-off-floor = questo pendio è fuori dal fondo
check-magnet-off-floor = questo magnete è fuori dal fondo
check-travelator-off-floor = questo nastro è fuori dal fondo
check-island-off-floor = quest'isola è fuori dal fondo
check-island-off-floor-remedy = spostala tra i muri, o mettile sotto un'area
check-area-cut-off = un'area è isolata dal percorso
check-area-cut-off-remedy = sovrapponila al tracciato
check-backward-ramp = questa rampa è contromano
check-backward-remedy = scambia "from" e "to"
check-backward-boost = questo turbo è contromano
check-merged-stretches = due tratti si fondono in una scorciatoia che taglia { $saving } m
check-shortcut-remedy = chi la prende viene rimesso in pista: allontana i tratti, separali con un'isola o fanne una variante
check-linking-area = un'area unisce due tratti in una scorciatoia che taglia { $saving } m

check-chained-cuts = una linea retta taglia una serie di curve e fa risparmiare { $saving } m

check-pit-off-floor = questa buca è fuori dal fondo
check-door-off-floor = questa porta è fuori dal fondo
check-door-gap = i carrelli possono aggirare questa porta
check-door-remedy = metti ogni stipite contro un muro
check-door-never-opens = questa porta non si apre mai
check-door-never-opens-remedy = assegnale un giro previsto dalla gara
check-door-bars-lap = questa porta è chiusa al giro { $lap }, e non si può aggirare
check-door-bars-lap-remedy = aprila anche in quel giro, o aggiungi una variante che la eviti
check-door-holds-bots = i bot aspetteranno a questa porta al giro { $lap }
check-door-holds-bots-remedy = traccia una variante nel varco accanto
check-door-spoils-jump = un carrello che aspetta a questa porta non supera il salto successivo
check-door-spoils-jump-remedy = arretra la porta, o mettila dopo il salto
check-never-there = questo elemento non compare in nessun giro della gara
check-never-there-remedy = la gara ne ha { $laps }, quindi scegli tra quelli
check-mover-on-grid = questo mezzo invade la griglia alla partenza
check-mover-on-grid-remedy = fallo partire in un altro momento, o fagli aggirare la griglia
check-mover-seals = questo mezzo chiude il passaggio per { $seconds } s
check-mover-always-seals = questo mezzo chiude sempre il passaggio
check-mover-seals-remedy = lasciagli 1,2 m accanto, o fallo sostare fuori strada
check-pit-without-ramp = questa buca non si può superare
check-barrier-without-ramp = questa barriera non si può superare
check-too-tall-remedy = una rampa supera solo il tipo "barrier": assegnalo all'isola, o lascia un varco accanto
check-ramp-level = questa rampa non è al livello di ciò che deve superare
check-ramp-level-remedy = usa lo stesso "level" per entrambi
check-without-ramp-remedy = metti una rampa subito prima, o lascia un varco accanto

check-strong-magnet = un carrello fermo in questo magnete non può uscirne
check-icy-slope = un carrello fermo su questo pendio ghiacciato non può risalirlo
check-steep-slope = un carrello fermo su questo pendio non può risalirlo
check-strong-pull-remedy = riduci la sua forza, o usa un fondo con più aderenza
check-strong-belt = un carrello fermo su questo nastro non può percorrerlo
check-strong-belt-remedy = rallentalo, o lascia una corsia accanto
check-belt-into-wall = questo nastro finisce contro un muro
check-belt-into-wall-remedy = accorcialo di un metro, o allinealo alla strada

check-bad-landing = questa rampa fa atterrare contro un muro
check-bad-landing-remedy = puntala lungo la pista, o abbassala
check-jump-too-long = questo salto è impossibile, anche a tavoletta
check-jump-needs-top-speed = questo salto riesce solo alla massima velocità
check-jump-remedy = alza la rampa, avvicinala, accorcia l'ostacolo, o metti prima un fondo più veloce
check-easy-bot-stuck = un bot facile non ha finito il giro: si è incastrato
check-bot-fell = un bot è caduto in questa buca
check-bot-fell-remedy = prevedi una rincorsa più dritta, o più spazio accanto
check-bot-stuck = un bot non ha finito il giro: si è incastrato
check-stuck-remedy = cerca un varco stretto, oppure una forza o un nastro impossibili da contrastare
check-bot-reset = un bot è stato rimesso in pista
check-weak-cart = con il carrello più debole, { $cart }, un bot facile può incastrarsi
check-medal = un tempo di { $time } s sembra fuori portata
check-medal-remedy =
    { $laps ->
        [one] le medaglie valgono su { $laps } giro, che un bot fa in circa { $seconds } s
       *[other] le medaglie valgono sul totale di { $laps } giri, che un bot fa in circa { $seconds } s
    }
