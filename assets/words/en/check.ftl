### Faults in a track's design. Each is two clauses: a cause, and its remedy.

## A cause with its place. $at is a pair of coordinates, and $point is a key of the file.

check-on-lap = { $cause } at { $at }, { $distance } m into the lap, near { $point }
check-in-arena = { $cause } at { $at }, near { $point }

## What can be seen without driving.

check-start-cut-off = a starting spot is cut off from the rest of the floor
check-start-cut-off-remedy = leave a gap of 2.5 m
check-blocked = the way is blocked
check-blocked-remedy = leave a gap of { $needed } m beside the island, or lead the path round it
check-pinched = the way is pinched to { $width } m
check-pinched-remedy = a cart needs { $needed } m to pass at speed
check-cramped-grid = the grid has room for only { $carts } carts
check-cramped-grid-remedy = make the lap longer or wider
check-covered-slot = grid slot { $slot } is inside this
check-covered-slot-remedy = carts will start round it; clear the 12 m behind the start line
check-prop-off-floor = this prop is off the floor, or in a wall or an island
check-prop-off-floor-remedy = move it onto open floor
# The same cause when its place follows, which in English needs a closing comma.
check-prop-off-floor-placed = { check-prop-off-floor },
check-shelf-out-of-reach = no cart can reach this shelf
check-nothing-to-buy = the shop has no shelf that a cart can reach
check-shelf-remedy = put the shelf on open floor, about 0.5 m from a wall or an island
check-few-shelves = the list is longer than the { $count } that the shop has shelves for
check-few-shelves-remedy = shoppers must go back to the same shelf, so add more
check-till-out-of-reach = no cart can reach this till
check-no-way-to-pay = the shop has no till that a cart can reach
check-till-remedy = put the till on open floor, with a gap of 2.5 m that leads to it
check-till-outside-shop = this till does nothing
check-till-outside-shop-remedy = only a shop has tills, so give the track a "list" or take the till out
check-zone-off-floor = this zone is off the floor
check-patch-off-floor-remedy = no wheel can reach it, so move it between the walls
check-ramp-off-floor = this ramp is off the floor
check-slope-off-floor = this slope is off the floor
check-magnet-off-floor = this magnet is off the floor
check-travelator-off-floor = this travelator is off the floor
check-island-off-floor = this island is off the floor
check-island-off-floor-remedy = move it between the walls, or put an area under it
check-area-cut-off = an area is cut off from the course
check-area-cut-off-remedy = make it overlap the path
check-backward-ramp = this ramp faces against the lap
check-backward-remedy = swap "from" and "to"
check-backward-boost = this boost faces against the lap
check-merged-stretches = two stretches merge into a shortcut that saves { $saving } m
check-shortcut-remedy =
    carts that take it are reset, so move them apart, put an island between, or make it a route
check-linking-area = an area joins two stretches into a shortcut that saves { $saving } m

check-chained-cuts = one straight line cuts a run of bends, and saves { $saving } m

## Doors, movers, pits and laps.

check-pit-off-floor = this pit is off the floor
check-door-off-floor = this door is off the floor
check-door-gap = carts can drive round this door
check-door-remedy = put each of its posts at a wall
check-door-never-opens = this door never opens
check-door-never-opens-remedy = give it a lap that the race has
check-door-bars-lap = this door is shut on lap { $lap }, with no way round it
check-door-bars-lap-remedy = open it on that lap too, or add a route past it
check-door-holds-bots = bots will wait at this door on lap { $lap }
check-door-holds-bots-remedy = lay a route through the gap beside it
check-door-spoils-jump = a cart that waits at this door cannot clear the jump after it
check-door-spoils-jump-remedy = move the door farther back, or past the jump
check-never-there = this is on none of the race's laps
check-never-there-remedy = the race has { $laps }, so give it one of those
check-mover-on-grid = this mover runs into the grid at the start
check-mover-on-grid-remedy = start it at another time, or lead it round the grid
check-mover-seals = this mover seals the way for { $seconds } s
check-mover-always-seals = this mover seals the way all the time
check-mover-seals-remedy = leave 1.2 m beside it, or have it wait off the road
check-pit-without-ramp = this pit cannot be cleared
check-barrier-without-ramp = this barrier cannot be cleared
check-too-tall-remedy = a ramp clears only a "barrier", so make the island one, or leave a gap beside it
check-ramp-level = this ramp is on another level from what it should clear
check-ramp-level-remedy = give both the same "level"
check-without-ramp-remedy = put a ramp just before it, or leave a gap beside it

## Traps.

check-strong-magnet = a cart that stops in this magnet cannot get out
check-icy-slope = a cart that stops on this icy slope cannot climb it
check-steep-slope = a cart that stops on this slope cannot climb it
check-strong-pull-remedy = weaken its pull, or give it a floor with more grip
check-strong-belt = a cart that stops on this travelator cannot get along it
check-strong-belt-remedy = slow it down, or leave a lane beside it
check-belt-into-wall = this travelator runs into a wall
check-belt-into-wall-remedy = end it a metre sooner, or turn it along the road

## What driving finds. $cart is a cart's name on the command line.

check-bad-landing = this ramp lands in a wall
check-bad-landing-remedy = aim it down the track, or make it lower
check-jump-too-long = this jump cannot be cleared, even flat out
check-jump-needs-top-speed = this jump is cleared only at top speed
check-jump-remedy = raise the ramp, move it nearer, shorten what it jumps, or speed up the floor before it
check-easy-bot-stuck = an easy bot could not finish the lap: it stuck
check-bot-fell = a bot fell into this pit
check-bot-fell-remedy = give it a straighter run-up, or more room beside it
check-bot-stuck = a bot could not finish the lap: it stuck
check-stuck-remedy = look for a tight gap, or a pull or travelator too strong to push against
check-bot-reset = a bot had to be reset
check-weak-cart = an easy bot in the weakest cart, the { $cart }, may stick
check-medal = { $time } s looks out of reach
check-medal-remedy = medals are for all { $laps } laps, which take a bot about { $seconds } s
