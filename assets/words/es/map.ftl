# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = salida
map-finish = meta
map-level = nivel { $level }
map-incline = nivel { $before } a { $after }
map-laps = vueltas { $laps }
map-door = puerta ({ $opens })
map-door-timer = puerta ({ $open } s abierta, { $shut } s cerrada)
map-key-incline = desnivel
map-key-pit = foso
map-key-barrier = barrera
map-key-door = puerta
map-key-mover = móvil al darse la salida, y su trayecto
map-key-region = región
map-key-decor = adorno
map-paths-left-out = Móviles cuyo trayecto se omite por espacio: { $count }
