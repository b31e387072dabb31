# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = via
map-finish = arrivo
map-level = livello { $level }
map-incline = livello da { $before } a { $after }
map-laps = giri { $laps }
map-door = porta ({ $opens })
map-door-timer = porta (aperta { $open } s, chiusa { $shut } s)
map-key-incline = dislivello
map-key-pit = buca
map-key-barrier = barriera
map-key-door = porta
map-key-mover = mezzo al via, e il suo tragitto
map-key-region = settore
map-key-decor = decoro
map-paths-left-out = Tragitti di mezzi omessi per spazio: { $count }
