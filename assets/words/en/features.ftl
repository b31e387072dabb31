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
field-course = Course
field-level = Level
field-wait = Wait here
field-trip = Trip
field-delay = Delay
field-trail = Trail
field-opens = Opens
field-open-for = Open for
field-shut-for = Shut for
field-reach = Reach
field-department = Department
field-light = Light
field-size = Size
field-on-laps = On laps
field-words = Words

## What a field reads.

field-rules-race = Race
field-rules-arena = Arena, { $seconds } s
field-rules-shop = Shop, { $goods } goods
field-any = Any
field-none = None
field-usual = As usual
field-loop = Loop
field-course-ends = End to end
field-trip-back = To and fro
field-level-road = The road's
field-level-ground = Ground
field-level-up = { $count } up
field-level-down = { $count } down
field-laps-every = Every lap
field-laps-many = { $count } laps
field-laps-last = last
field-lap = Lap { $number }
field-lap-last = Last lap
field-lap-from-end = Last but { $count }
opens-timer = On a timer
opens-near = For a cart
opens-lap = By lap
field-medal-unset = Set by bots
field-corners-curve = Curve
field-shape-strip = Strip
field-shape-disc = Disc
field-shape-polygon = Polygon

## A track's length.

measure-bout = a bout of { $seconds } s
measure-list = a list of { $goods } goods
measure-lap = { $length } m a lap
measure-sprint = { $length } m from end to end

## The palette's headings.

heading-road = Road
heading-floors = Floors
heading-forces = Jumps and pulls
heading-obstacles = Obstacles
heading-moving = Doors and movers
heading-shopping = Shopping
heading-looks = Looks

## What can be placed on a track.

feature-path = Path
feature-point = Point
feature-point-of = { $what }, point { $number }
feature-bridge = Bridge
feature-underpass = Underpass
feature-pit = Pit
feature-region = Region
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
feature-door-timer = Timed door
feature-door-near = Sensor door
feature-door-lap = Lap door
feature-mover-shopper = Shopper
feature-mover-polisher = Polisher
feature-mover-forklift = Forklift
feature-mover-car = Car
feature-decor-sign = Sign
feature-decor-lettering = Lettering
feature-decor-fountain = Fountain
feature-decor-carousel = Carousel
feature-decor-giant-doughnut = Giant doughnut
feature-decor-tin-tower = Tower of tins
feature-decor-balloons = Balloons
feature-decor-flower-stand = Flower stand
feature-decor-melon-bin = Melon bin
feature-decor-tree = Tree
feature-decor-parasol = Parasol
feature-decor-lamp-post = Lamp post
feature-decor-ice-cream-van = Ice cream van
feature-decor-container = Container
feature-decor-pallets = Pallets
feature-decor-drums = Drums
feature-decor-shop-front = Corner shop
feature-decor-tin-nine = Nine of tins
feature-decor-giant-pretzel = Giant pretzel
feature-decor-polar-bear = Polar bear
feature-decor-roundabout = Roundabout
feature-decor-lift-tower = Lift tower
feature-decor-greenhouse = Greenhouse
feature-decor-pond = Pond
feature-decor-bus = Bus
feature-decor-traffic-lights = Traffic lights
feature-decor-zebra-crossing = Zebra crossing
feature-decor-robot-arm = Robot arm
feature-decor-lorry = Lorry
feature-decor-giant-corkscrew = Giant corkscrew
feature-decor-magnet-crane = Magnet crane
feature-decor-escalators = Escalators
feature-decor-teddy-bear = Teddy bear
feature-decor-giant-popcorn = Giant popcorn
feature-decor-cinema-screen = Cinema screen
feature-decor-snowman = Snowman
feature-decor-palm = Palm
feature-decor-departure-board = Departure board
feature-decor-luggage-carousel = Luggage carousel
feature-decor-giant-perfume = Giant perfume
feature-decor-airliner = Airliner
feature-decor-helicopter = Helicopter
feature-decor-helipad = Helipad
feature-decor-runway-marks = Runway marks
feature-decor-runway-line = Runway line
feature-decor-giant-lantern = Giant lantern
feature-decor-lantern-string = String of lanterns
feature-decor-noodle-bowl = Bowl of noodles
feature-decor-dragon = Dragon
feature-decor-ferry = Ferry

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

## Themes, departments and lights.

feature-theme-supermarket = Supermarket
feature-theme-car-park = Car park
feature-theme-warehouse = Warehouse
feature-theme-mall = Mall
feature-theme-airport = Airport
feature-theme-night-market = Night market
feature-department-fruit-veg = Fruit & veg
feature-department-bakery = Bakery
feature-department-frozen = Frozen
feature-department-cereal-tins = Cereal & tins
feature-department-drinks = Drinks
feature-department-household = Household
feature-department-parking = Parking
feature-department-cart-return = Cart return
feature-department-gardens = Gardens
feature-department-recycling = Recycling
feature-department-goods-in = Goods in
feature-department-packing = Packing
feature-department-bulk-store = Bulk store
feature-department-street = Street
feature-department-verge = Roadside
feature-department-village = Village
feature-department-cellar = Wine cellar
feature-department-scrapyard = Scrapyard
feature-department-atrium = Atrium
feature-department-fashion = Fashion
feature-department-toys = Toys
feature-department-cinema = Cinema
feature-department-food-court = Food court
feature-department-check-in = Check-in
feature-department-baggage = Baggage
feature-department-duty-free = Duty free
feature-department-apron = Airfield
feature-department-lanterns = Lanterns
feature-department-street-food = Street food
feature-department-parade = Parade
feature-department-harbour = Harbour
feature-light-day = Day
feature-light-dusk = Dusk
feature-light-night = Night
feature-light-power-cut = Power cut

## Medals.

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-champion = Champion
