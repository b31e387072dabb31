## The editor's fields.

field-theme = Theme
field-rules = Shop, race or arena
field-laps = Laps
field-width = Width
field-corners = Corners
field-floor = Floor
field-kind = Kind
field-good = Good
field-shape = Shape
field-height = Height
field-pull = Pull
field-speed = Speed

## What a field reads.

field-rules-race = Race
field-rules-arena = Arena, { $seconds } s
field-rules-shop = Shop, { $goods } goods
field-good-any = Any
field-medal-unset = Set by bots
field-corners-curve = Curve
field-shape-strip = Strip
field-shape-disc = Disc
field-shape-polygon = Polygon

## A track's length.

measure-bout = a bout of { $seconds } s
measure-list = a list of { $goods } goods
measure-lap = { $length } m a lap

## What can be placed on a track.

feature-point = Point
feature-route = Route
feature-area = Area
feature-ramp = Ramp
feature-slope = Slope
feature-magnet = Magnet
feature-travelator = Travelator
feature-shelf = Goods
feature-till = Till lane
feature-floor-tile = Tile
feature-floor-carpet = Carpet
feature-floor-asphalt = Asphalt
feature-floor-wet = Wet
feature-floor-ice = Ice
feature-floor-spill = Spill
feature-floor-bumps = Bumps
feature-floor-boost = Boost
feature-island-shelf = Shelf
feature-island-freezer = Freezer
feature-island-pillar = Pillar
feature-island-till = Till
feature-island-barrier = Low barrier
feature-prop-cans = Cans
feature-prop-box = Box
feature-prop-cone = Cone
feature-prop-cart = Cart
feature-prop-soda = Soda

## Labels on a patch of floor, in the Lab and on a map.

feature-label-tile = tile
feature-label-carpet = carpet
feature-label-asphalt = asphalt
feature-label-wet = wet
feature-label-ice = ice
feature-label-spill = spill
feature-label-bumps = bumps
feature-label-boost = boost
feature-label-ramp = ramp
feature-label-pit = pit
feature-label-slope = slope
feature-label-magnet = magnet
feature-label-travelator = travelator

## Themes.

feature-theme-supermarket = Supermarket
feature-theme-car-park = Car park
feature-theme-warehouse = Warehouse

## Medals.

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-champion = Champion
