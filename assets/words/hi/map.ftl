# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = स्टार्ट
map-finish = फ़िनिश
map-level = लेवल { $level }
map-incline = लेवल { $before } से { $after }
map-laps = लैप { $laps }
map-door = दरवाज़ा ({ $opens })
map-door-timer = दरवाज़ा ({ $open } से. खुला, { $shut } से. बंद)
map-key-incline = चढ़ाई
map-key-pit = गड्ढा
map-key-barrier = बैरियर
map-key-door = दरवाज़ा
map-key-mover = स्टार्ट के समय मूवर, और उसका पाथ
map-key-region = इलाका
map-key-decor = सजावट
map-paths-left-out = जगह की कमी से बिना पाथ दिखाए गए मूवर: { $count }
