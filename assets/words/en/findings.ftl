### What is wrong with a track, as the editor tells it. These name its controls, never a file's keys.

finding-here = Here, { $message }.
finding-on-track = On this track, { $message }.

## Causes.

finding-version = the file gives the wrong version of the format
finding-heading = this is turned more than a full circle
finding-out-of-bounds = this is too large, too small or too far out
finding-past-limit = { $field } cannot be { $value }
finding-bout = a bout cannot last { $seconds } s
finding-list = a shop's list cannot have { $goods } goods
finding-empty-level = this is on a level that has no road
finding-incline = the road has no room to change level
finding-short-route = this route has no length
finding-long-routes = the routes are too long in all
finding-few-mover-points = this mover needs { $least } points
finding-door-key = { $field } does nothing unless { field-opens } is { $opens }
finding-medal-order = { $better } is slower than { $worse }
finding-repeat = two points that differ are in one place
finding-many-items = there are { $count } { $things }, and the limit is { $most }
finding-edges = the { $things } have too many edges
finding-no-floor = obstacles cover the whole floor
finding-no-shape = this has no shape, so it cannot be shown
finding-no-length = this has both ends in one place

## Remedies.

finding-set-between = set it from { $low } to { $high }
finding-drag-handles = drag the handles to change that
finding-drag-ends = drag its ends apart
finding-drag-point = drag the point, or delete it
finding-delete-some = delete some
finding-add-point = add a point to it, or delete it
finding-widen = raise its { field-width }
finding-sketch = press { editor-sketch } and draw the path again
finding-open-arena = in { editor-track }, set { field-course } to { field-loop }, or make it a race
finding-arena-levels = set its { field-level } to { field-level-ground }
finding-open-laps = clear them, or in { editor-track } set { field-course } to { field-loop }
finding-arena-and-shop = in { editor-track }, step { field-rules } to one of them
finding-empty-level-remedy = set its { field-level } to that of a road
finding-incline-remedy = drag its points apart, or clear of other road on either { field-level }
finding-route-level = set this point's { field-level } to { $level }
finding-route-end = drag this end onto the road
finding-route-span = it must run the way of the race, to a place a little further on
finding-pick-a-lap = press { field-on-laps }, and pick a lap of the race
finding-words = press { field-words }, and type up to { $most } letters
finding-name = in { editor-track }, press { editor-name }
finding-author = in { editor-track }, press { editor-author }
finding-medal-order-remedy = change their times in { editor-track }
finding-lap = drag the points to make it { $low } to { $high } m
finding-no-infield = drag the points apart, lower the { field-width }, or add an obstacle there
finding-boost-floor = in { editor-track }, choose another { field-floor }
finding-boost-shape = set its { field-shape } to { field-shape-strip }
finding-turn-round = turn it round
finding-till-outside-shop = make this a shop in { editor-track }, or delete the till
finding-add-goods = add { feature-shelf } beside a wall
finding-add-till = add a { feature-till } on open floor
finding-cramped-grid = drag the points apart, or raise the { field-width }
finding-merged-stretches = drag them apart, or add a { feature-bridge } or an obstacle
finding-door-posts = drag each post to a wall
finding-door-bars-lap = pick that lap too in { field-on-laps }, or add a { feature-route } past it
finding-mover-on-grid = change its { field-delay }, or drag its path round the grid
finding-mover-seals = drag its path to one side, or its stops off the road
finding-add-ramp = add a { feature-ramp } just before it, or leave a gap beside it
finding-jump = raise the ramp's { field-height }, drag it nearer, or shorten what it jumps
finding-too-tall = a ramp clears only a { feature-island-barrier }, so use one, or leave a gap beside it
finding-ramp-level = give both the same { field-level }
finding-bad-landing = aim it down the track, or lower its { field-height }
finding-strong-pull = weaken its { field-pull }, or add a floor with more grip
finding-strong-belt = lower its { field-speed }, or leave a lane beside it

## The button that puts a finding right.

fix-turn-round = Turn it round
fix-set = Set it to { $value }
fix-from-degrees = Read it as degrees
fix-version = Put it right
fix-clear = Clear it
fix-onto-road = Move it onto the road
fix-onto-level = Match the road's level
fix-to-walls = Stretch it to the walls
fix-make-strip = Make it a strip
fix-delete = Delete it

## Many of one kind.

things-routes = routes
things-laps = laps picked
things-regions = regions
things-areas = areas
things-slopes = slopes
things-zones = patches of floor
things-travelators = travelators
things-pits = pits
things-ramps = ramps
things-magnets = magnets
things-islands = solid obstacles
things-doors = doors
things-tills = till lanes
things-shelves = stands of goods
things-props = loose obstacles
things-movers = movers
things-decor = signs and ornaments
