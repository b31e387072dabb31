# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

finding-here = Hier: { $message }.
finding-on-track = Auf dieser Strecke: { $message }.

finding-version = die Datei nennt die falsche Formatversion
finding-heading = das ist um mehr als einen Vollkreis gedreht
finding-out-of-bounds = das ist zu groß, zu klein oder zu weit draußen
finding-past-limit = { $field } darf nicht { $value } sein
finding-bout = ein Kampf kann nicht { $seconds } s dauern
finding-list =
    { $goods ->
        [one] eine Einkaufsliste kann nicht { $goods } Ware haben
       *[other] eine Einkaufsliste kann nicht { $goods } Waren haben
    }
finding-empty-level = das liegt auf einer Ebene ohne Straße
finding-incline = die Straße hat keinen Platz für den Ebenenwechsel
finding-short-route = dieser Nebenweg hat keine Länge
finding-long-routes = die Nebenwege sind zusammen zu lang
finding-few-mover-points =
    { $least ->
        [one] dieses Fahrobjekt braucht einen Punkt
       *[other] dieses Fahrobjekt braucht { $least } Punkte
    }
finding-door-key = „{ $field }“ wirkt nur, wenn „{ field-opens }“ auf „{ $opens }“ steht
finding-medal-order = { $better } ist langsamer als { $worse }
finding-repeat = zwei verschiedene Punkte liegen am selben Ort
finding-many-items = es gibt { $count } { $things }, das Limit ist { $most }
finding-edges = { $things }: zu viele Kanten
finding-no-floor = Hindernisse bedecken den ganzen Boden
finding-no-shape = das hat keine Form und lässt sich nicht zeigen
finding-no-length = beide Enden liegen am selben Ort

finding-set-between = wähl einen Wert von { $low } bis { $high }
finding-drag-handles = ändere das mit den Griffen
finding-drag-ends = zieh die Enden auseinander
finding-drag-point = zieh den Punkt weg oder lösch ihn
finding-delete-some = lösch ein paar
finding-add-point = füg einen Punkt hinzu oder lösch das Objekt
finding-widen = erhöhe die { field-width }
finding-sketch = drück „{ editor-sketch }“ und zeichne den Pfad neu
finding-open-arena = stell unter „{ editor-track }“ den { field-course } auf „{ field-loop }“ oder mach ein Rennen daraus
finding-arena-levels = stell die { field-level } auf „{ field-level-ground }“
finding-open-laps = entferne sie oder stell unter „{ editor-track }“ den { field-course } auf „{ field-loop }“
finding-arena-and-shop = wähl unter „{ editor-track }“ bei „{ field-rules }“ eines davon
finding-empty-level-remedy = wähl die { field-level } einer Straße
finding-incline-remedy = zieh die Punkte auseinander oder weg von anderen Straßen, auf jeder { field-level }
finding-route-level = stell die { field-level } dieses Punkts auf { $level }
finding-route-end = zieh dieses Ende auf die Straße
finding-route-span = er muss in Fahrtrichtung zu einer etwas späteren Stelle führen
finding-pick-a-lap = drück „{ field-on-laps }“ und wähl eine Runde des Rennens
finding-words = drück „{ field-words }“ und gib bis zu { $most } Zeichen ein
finding-name = drück unter „{ editor-track }“ auf „{ editor-name }“
finding-author = drück unter „{ editor-track }“ auf „{ editor-author }“
finding-medal-order-remedy = ändere die Zeiten unter „{ editor-track }“
finding-lap = zieh die Punkte, bis sie { $low } bis { $high } m misst
finding-no-infield = zieh die Punkte auseinander, verringere die { field-width } oder setz dort ein Hindernis
finding-boost-floor = wähl unter „{ editor-track }“ einen anderen { field-floor }
finding-boost-shape = stell die { field-shape } auf „{ field-shape-strip }“
finding-turn-round = dreh das Objekt um
finding-till-outside-shop = mach unter „{ editor-track }“ einen Laden daraus oder lösch die Kasse
finding-add-goods = setz { feature-shelf } neben eine Wand
finding-add-till = setz einen { feature-till } auf freien Boden
finding-cramped-grid = zieh die Punkte auseinander oder erhöhe die { field-width }
finding-merged-stretches = zieh sie auseinander oder setz eine { feature-bridge } oder ein Hindernis
finding-door-posts = zieh jeden Pfosten an eine Wand
finding-door-bars-lap = wähl bei „{ field-on-laps }“ auch diese Runde oder leg einen { feature-route } an
finding-mover-on-grid = ändere den { field-delay } oder zieh den Pfad ums Startfeld herum
finding-mover-seals = zieh den Pfad zur Seite oder die Haltepunkte von der Straße
finding-add-ramp = setz eine { feature-ramp } direkt davor oder lass daneben Platz
finding-jump = gib der Rampe mehr { field-height }, zieh sie näher oder kürze das Hindernis
finding-too-tall = eine Rampe trägt nur über eine { feature-island-barrier }, also nimm eine oder lass daneben Platz
finding-ramp-level = gib beiden dieselbe { field-level }
finding-bad-landing = richte sie an der Strecke aus oder verringere die { field-height }
finding-strong-pull = verringere den { field-pull } oder leg einen Boden mit mehr Grip
finding-strong-belt = senk das { field-speed } oder lass daneben eine Spur frei

fix-turn-round = Umdrehen
fix-set = Auf { $value } setzen
fix-from-degrees = Als Grad lesen
fix-version = Korrigieren
fix-clear = Leeren
fix-onto-road = Auf die Straße
fix-onto-level = Auf Straßenebene
fix-to-walls = Bis zu den Wänden
fix-make-strip = Als Streifen
fix-delete = Löschen

things-routes = Nebenwege
things-laps = gewählte Runden
things-regions = Bereiche
things-areas = Flächen
things-slopes = Hänge
things-zones = Bodenzonen
things-travelators = Rollbänder
things-pits = Gruben
things-ramps = Rampen
things-magnets = Magnete
things-islands = feste Hindernisse
things-doors = Tore
things-tills = Kassengänge
things-shelves = Warenstände
things-props = lose Hindernisse
things-movers = Fahrobjekte
things-decor = Schilder und Deko-Objekte
