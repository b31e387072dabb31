# What drivers, carts, cups and controls are called.

place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
you = You
players = { $count } players
in-physics = { $what } (physics { $version })
by-author = { $what }, by { $author }

## The rivals, in full and for a narrow list.

rival-rookie = The Rookie
rival-penny = Penny Pepper
rival-spike = Spike Carrot
rival-minty = Minty Slide
rival-sly = Sly Lemon
rival-plum = Big Plum
rival-gran = Gran Berry
rival-dozy = Dozy Sorbet
short-rookie = Rookie
short-penny = Penny
short-spike = Spike
short-minty = Minty
short-sly = Sly
short-plum = Plum
short-gran = Gran
short-dozy = Dozy

## The carts, and what each is good at.

cart-classic = Classic
pitch-classic = Good at everything
cart-basket = Basket
pitch-basket = Light: loves tight turns
cart-flatbed = Flatbed
pitch-flatbed = Heavy: rules the straights
cart-wonky = Old Wonky
pitch-wonky = Wanders, but what a drift
cart-kiddie = Kiddie Car
pitch-kiddie = Grips on ice and wet
cart-garden = Barrow
pitch-garden = Shrugs off carpet and spills
cart-swivel = Spinner
pitch-swivel = Four casters: slides through every bend
cart-stacker = Stacker
pitch-stacker = Steers from the rear, and turns tightest
cart-nested = Nested Row
pitch-nested = Long and heavy: holds more, and keeps a boost
cart-scooter = Scooter
pitch-scooter = Its motor leaps away, and flattens hills
cart-tartan = Tartan
pitch-tartan = Keeps its speed in bends, and its load in
cart-bellhop = Bellhop
pitch-bellhop = Rollers: running by a wall is a boost

express = Express
mirror = Mirror

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-expert = Expert

cup-grocery = Grocery Cup
cup-parking = Parking Cup
cup-freight = Freight Cup
cup-mall = Mall Cup
cup-holiday = Holiday Cup
cup-lantern = Lantern Cup

good-banana = Banana
good-watermelon = Watermelon
good-soda = Soda
good-pizza = Pizza
good-oil = Oil
good-flour = Flour
good-toilet-roll = Toilet roll
good-baguette = Baguette
good-eggs = Eggs

## What can be bound.

command-push = Push
command-brake = Brake
command-left = Steer left
command-right = Steer right
command-drift = Drift
command-use = Use a good
command-reset = Back on track
command-restart = Restart
command-pause = Pause

## Keys and gamepad controls. A digit or an arrow may follow.

key-space = Space
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = Full stop
key-comma = Comma
key-tab = Tab
key-num = Num
key-left-shift = Left Shift
key-right-shift = Right Shift
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = D-pad
key-stick = Stick
key-r-stick = R stick

controller-pad = Gamepad
controller-slider = Drag anywhere
hint-drift = { $control } drifts
hint-drift-touch = A re-tap drifts
hint-use = { $control } uses a good
hint-use-touch = A tap uses a good
hint-reset = { $control } resets
hint-reset-touch = The round arrow resets
