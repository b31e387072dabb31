# The labels and the legend of a track's plan.

map-start = start
map-finish = finish
map-level = level { $level }
map-incline = level { $before } to { $after }
map-laps = laps { $laps }
map-door = door ({ $opens })
map-door-timer = door ({ $open } s open, { $shut } s shut)
map-key-incline = incline
map-key-pit = pit
map-key-barrier = barrier
map-key-door = door
map-key-mover = mover at the start signal, and its path
map-key-region = region
map-key-decor = decor
map-paths-left-out = Movers whose paths are left out for room: { $count }
