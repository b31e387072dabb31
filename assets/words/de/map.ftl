# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = Start
map-finish = Ziel
map-level = Ebene { $level }
map-incline = Ebene { $before } zu { $after }
map-laps = Runden { $laps }
map-door = Tor ({ $opens })
map-door-timer = Tor ({ $open } s offen, { $shut } s zu)
map-key-incline = Steigung
map-key-pit = Grube
map-key-barrier = Barriere
map-key-door = Tor
map-key-mover = Fahrobjekt beim Start und sein Pfad
map-key-region = Bereich
map-key-decor = Deko
map-paths-left-out = Fahrobjekte, deren Pfad aus Platzmangel fehlt: { $count }
