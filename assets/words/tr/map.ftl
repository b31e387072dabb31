# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = start
map-finish = bitiş
map-level = kat { $level }
map-incline = kat { $before } → { $after }
map-laps = tur { $laps }
map-door = kapı ({ $opens })
map-door-timer = kapı ({ $open } sn açık, { $shut } sn kapalı)
map-key-incline = eğim
map-key-pit = çukur
map-key-barrier = bariyer
map-key-door = kapı
map-key-mover = start anında gezgin ve hattı
map-key-region = bölge
map-key-decor = dekor
map-paths-left-out = Yer olmadığı için hattı çizilmeyen gezgin: { $count }
