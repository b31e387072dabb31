# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

check-on-lap = { $cause } bei { $at }, nach { $distance } m der Runde, nahe { $point }
check-in-arena = { $cause } bei { $at }, nahe { $point }

check-start-cut-off = ein Startplatz ist vom übrigen Boden abgeschnitten
check-start-cut-off-remedy = lass eine Lücke von 2.5 m
check-blocked = der Weg ist versperrt
check-blocked-remedy = lass { $needed } m Platz neben der Insel oder führ den Pfad um sie herum
check-pinched = der Weg verengt sich auf { $width } m
check-pinched-remedy = ein Wagen braucht in voller Fahrt { $needed } m
check-cramped-grid = das Startfeld fasst nur { $carts } Wagen
check-cramped-grid-remedy = mach die Runde länger oder breiter
check-covered-slot = Startplatz { $slot } liegt in diesem Objekt
check-covered-slot-remedy = die Wagen starten daneben; räum die 12 m hinter der Startlinie frei
check-prop-off-floor = dieses Requisit liegt abseits des Bodens, in einer Wand oder in einer Insel
check-prop-off-floor-remedy = schieb es auf freien Boden
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = kein Wagen erreicht dieses Regal
check-nothing-to-buy = der Laden hat kein erreichbares Regal
check-shelf-remedy = stell das Regal auf freien Boden, etwa 0.5 m von einer Wand oder Insel
check-few-shelves = die Liste ist länger als die Zahl der Waren in den Regalen ({ $count })
check-few-shelves-remedy = man muss mehrmals zum selben Regal, also stell mehr auf
check-till-out-of-reach = kein Wagen erreicht diese Kasse
check-no-way-to-pay = der Laden hat keine erreichbare Kasse
check-till-remedy = stell die Kasse auf freien Boden, mit 2.5 m breitem Zugang
check-till-outside-shop = diese Kasse bewirkt nichts
check-till-outside-shop-remedy = nur Läden haben Kassen, also gib der Strecke eine "list" oder entferne die Kasse
check-zone-off-floor = diese Zone liegt abseits des Bodens
check-patch-off-floor-remedy = kein Rad kommt dorthin, also schieb das Objekt zwischen die Wände
check-ramp-off-floor = diese Rampe liegt abseits des Bodens
check-slope-off-floor = dieser Hang liegt abseits des Bodens
check-magnet-off-floor = dieser Magnet liegt abseits des Bodens
check-travelator-off-floor = dieses Rollband liegt abseits des Bodens
check-island-off-floor = diese Insel liegt abseits des Bodens
check-island-off-floor-remedy = schieb sie zwischen die Wände oder leg eine Fläche darunter
check-area-cut-off = eine Fläche ist vom Kurs abgeschnitten
check-area-cut-off-remedy = lass sie den Pfad überlappen
check-backward-ramp = diese Rampe zeigt gegen die Fahrtrichtung
check-backward-remedy = tausch "from" und "to"
check-backward-boost = dieser Boost zeigt gegen die Fahrtrichtung
check-merged-stretches = zwei Abschnitte verschmelzen zu einer Abkürzung von { $saving } m
check-shortcut-remedy = wer sie nimmt, wird zurückgesetzt, also zieh die Abschnitte auseinander, setz eine Insel dazwischen oder mach einen Nebenweg daraus
check-linking-area = eine Fläche verbindet zwei Abschnitte zu einer Abkürzung von { $saving } m

check-chained-cuts = eine gerade Linie schneidet mehrere Kurven und spart { $saving } m

check-pit-off-floor = diese Grube liegt abseits des Bodens
check-door-off-floor = dieses Tor liegt abseits des Bodens
check-door-gap = Wagen können dieses Tor umfahren
check-door-remedy = setz jeden Pfosten an eine Wand
check-door-never-opens = dieses Tor öffnet sich nie
check-door-never-opens-remedy = gib ihm eine Runde, die es im Rennen gibt
check-door-bars-lap = dieses Tor ist in Runde { $lap } zu, und kein Weg führt vorbei
check-door-bars-lap-remedy = öffne es auch in dieser Runde oder leg einen Nebenweg an
check-door-holds-bots = Bots warten in Runde { $lap } an diesem Tor
check-door-holds-bots-remedy = leg einen Nebenweg durch die Lücke daneben
check-door-spoils-jump = wer an diesem Tor wartet, schafft den Sprung danach nicht
check-door-spoils-jump-remedy = setz das Tor weiter zurück oder hinter den Sprung
check-never-there = das kommt in keiner Runde des Rennens vor
check-never-there-remedy = das Rennen hat { $laps }, also wähl eine davon
check-mover-on-grid = dieses Fahrobjekt gerät beim Start ins Startfeld
check-mover-on-grid-remedy = starte es zu anderer Zeit oder führ es ums Startfeld herum
check-mover-seals = dieses Fahrobjekt versperrt den Weg für { $seconds } s
check-mover-always-seals = dieses Fahrobjekt versperrt den Weg ständig
check-mover-seals-remedy = lass 1.2 m daneben frei oder lass es abseits der Straße warten
check-pit-without-ramp = diese Grube ist nicht zu überspringen
check-barrier-without-ramp = diese Barriere ist nicht zu überspringen
check-too-tall-remedy = eine Rampe trägt nur über eine "barrier", also mach die Insel dazu oder lass daneben Platz
check-ramp-level = diese Rampe liegt auf einer anderen Ebene als ihr Hindernis
check-ramp-level-remedy = gib beiden dasselbe "level"
check-without-ramp-remedy = setz eine Rampe direkt davor oder lass daneben Platz

check-strong-magnet = wer in diesem Magneten anhält, kommt nicht mehr heraus
check-icy-slope = wer an diesem eisigen Hang anhält, kommt nicht hinauf
check-steep-slope = wer an diesem Hang anhält, kommt nicht hinauf
check-strong-pull-remedy = verringere den Zug oder nimm einen Boden mit mehr Grip
check-strong-belt = wer auf diesem Rollband anhält, kommt nicht mehr voran
check-strong-belt-remedy = mach es langsamer oder lass daneben eine Spur frei
check-belt-into-wall = dieses Rollband führt in eine Wand
check-belt-into-wall-remedy = lass es einen Meter früher enden oder richte es an der Straße aus

check-bad-landing = diese Rampe schickt Wagen in eine Wand
check-bad-landing-remedy = richte sie an der Strecke aus oder mach sie flacher
check-jump-too-long = dieser Sprung gelingt selbst mit Vollgas nicht
check-jump-needs-top-speed = dieser Sprung gelingt nur bei Höchsttempo
check-jump-remedy = erhöhe die Rampe, rück sie näher, kürze das Hindernis oder mach den Boden davor schneller
check-easy-bot-stuck = ein leichter Bot schaffte die Runde nicht: Er blieb stecken
check-bot-fell = ein Bot fiel in diese Grube
check-bot-fell-remedy = sorg für einen geraderen Anlauf oder mehr Platz daneben
check-bot-stuck = ein Bot schaffte die Runde nicht: Er blieb stecken
check-stuck-remedy = such nach einer Engstelle, einem zu starken Zug oder einem zu schnellen Rollband
check-bot-reset = ein Bot brauchte einen Reset
check-weak-cart = ein leichter Bot im schwächsten Wagen ({ $cart }) kann stecken bleiben
check-medal = { $time } s scheinen unerreichbar
check-medal-remedy =
    { $laps ->
        [one] Medaillen gelten für eine Runde, wofür ein Bot etwa { $seconds } s braucht
       *[other] Medaillen gelten für alle { $laps } Runden, wofür ein Bot etwa { $seconds } s braucht
    }
