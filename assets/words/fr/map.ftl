# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = départ
map-finish = arrivée
map-level = niveau { $level }
map-incline = niveau { $before } à { $after }
map-laps = tours { $laps }
map-door = porte ({ $opens })
map-door-timer = porte (ouverte { $open } s, fermée { $shut } s)
map-key-incline = rampe
map-key-pit = fosse
map-key-barrier = barrière
map-key-door = porte
map-key-mover = mobile au top départ, et son trajet
map-key-region = secteur
map-key-decor = décor
map-paths-left-out = Trajets de mobiles omis faute de place : { $count }
