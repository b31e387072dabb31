# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = البداية
map-finish = النهاية
map-level = الطابق { $level }
map-incline = من الطابق { $before } إلى { $after }
map-laps = اللفات { $laps }
map-door = باب ({ $opens })
map-door-timer = باب (مفتوح { $open } ث، مغلق { $shut } ث)
map-key-incline = ميل
map-key-pit = حفرة
map-key-barrier = حاجز
map-key-door = باب
map-key-mover = متحرك عند إشارة البدء، ومساره
map-key-region = منطقة
map-key-decor = زينة
map-paths-left-out = متحركات لم ترسم مساراتها لضيق المكان: { $count }
