# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = start
map-finish = meta
map-level = poziom { $level }
map-incline = poziom { $before } na { $after }
map-laps = okr. { $laps }
map-door = brama ({ $opens })
map-door-timer = brama (otw. { $open } s, zamk. { $shut } s)
map-key-incline = podjazd
map-key-pit = dół
map-key-barrier = barierka
map-key-door = brama
map-key-mover = ruchomy obiekt przy starcie i jego ścieżka
map-key-region = obszar
map-key-decor = ozdoby
map-paths-left-out = Ścieżki obiektów pominięte z braku miejsca: { $count }
