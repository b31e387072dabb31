# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = largada
map-finish = chegada
map-level = nível { $level }
map-incline = nível { $before } a { $after }
map-laps = voltas { $laps }
map-door = porta ({ $opens })
map-door-timer = porta ({ $open } s aberta, { $shut } s fechada)
map-key-incline = desnível
map-key-pit = fosso
map-key-barrier = barreira
map-key-door = porta
map-key-mover = objeto móvel na largada, e seu trajeto
map-key-region = região
map-key-decor = enfeite
map-paths-left-out = Objetos móveis sem trajeto, por falta de espaço: { $count }
