# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = start
map-finish = finis
map-level = tingkat { $level }
map-incline = tingkat { $before } ke { $after }
map-laps = lap { $laps }
map-door = pintu ({ $opens })
map-door-timer = pintu (buka { $open } dtk, tutup { $shut } dtk)
map-key-incline = tanjakan
map-key-pit = lubang
map-key-barrier = palang
map-key-door = pintu
map-key-mover = pelintas saat start, dan jalurnya
map-key-region = wilayah
map-key-decor = hiasan
map-paths-left-out = Pelintas yang jalurnya tidak muat digambar: { $count }
