# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = старт
map-finish = фініш
map-level = рівень { $level }
map-incline = з рівня { $before } на { $after }
map-laps = кола { $laps }
map-door = двері ({ $opens })
map-door-timer = двері ({ $open } с відч., { $shut } с зач.)
map-key-incline = підйом
map-key-pit = яма
map-key-barrier = бар’єр
map-key-door = двері
map-key-mover = завада в мить старту та її шлях
map-key-region = район
map-key-decor = декор
map-paths-left-out = Завади, чиї шляхи не вмістилися: { $count }
