# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = старт
map-finish = финиш
map-level = уровень { $level }
map-incline = с уровня { $before } на { $after }
map-laps = круги { $laps }
map-door = дверь ({ $opens })
map-door-timer = дверь ({ $open } с откр., { $shut } с закр.)
map-key-incline = подъём
map-key-pit = яма
map-key-barrier = барьер
map-key-door = дверь
map-key-mover = помеха в момент старта и её путь
map-key-region = район
map-key-decor = декор
map-paths-left-out = Помехи, чьи пути не поместились: { $count }
