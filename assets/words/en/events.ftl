# Each event's name, and what its host says before it. A cup goes by its own name.

event-first-push = First Push
brief-first-push = New in town, dear? Take a cart once round the shop, and get the feel of it.

event-clean-aisle = Clean Aisle
brief-clean-aisle = Every bump costs speed, and somebody's tins. Look ahead, and steer early.

event-mind-the-bays = Mind the Bays
brief-mind-the-bays = Going is easy. Now learn to stop: brake in each blue bay until it pings.

event-can-alley = Can Alley
brief-can-alley = Somebody stacked all these cans, so it would be rude not to. Use the whole road!

event-duel-dozy = Dozy's Duel
brief-duel-dozy = A race? All right. Follow close behind me and you go faster. I forget why.

event-first-shop = First Shop
brief-first-shop = Pass close to a green ring to take its good. The line rings them up, and pays you a boost.

event-food-fight = Food Fight
brief-food-fight = You do not have to pay for it. You can throw it.

brief-grocery-cup = Four races, and points for every place. Do well and you start from the back. Cruel, no?

event-going-sideways = Going Sideways
brief-going-sideways = Hold a drift through a bend until it sparks, then let go. That kick is free.

event-egg-run = Egg Run
brief-egg-run = Six boxes, for a cake. When the pile leans, ease off until it settles.

event-loose-casters = Loose Casters
brief-loose-casters = All four wheels swivel on this one. Point it early, and let it slide.

event-duel-gran = Gran's Duel
brief-duel-gran = I know every blade of this lawn, dear. Do try to keep up.

event-ring-road-trial = Against the Clock
brief-ring-road-trial = Only you and the clock. Your best run comes back as a ghost, to be beaten.

event-hold-the-lid = Hold the Lid
brief-hold-the-lid = Borrow my tartan. Let them ram you: very little gets out of it.

event-valet = Valet
brief-valet = Four cars, four bays, and no questions about whose they are.

brief-parking-cup = Traffic, ramps and wet tarmac. Finally, somewhere with a bit of danger.

event-back-to-front = Back to Front
brief-back-to-front = This one steers with its tail. Put it in the bays. Break nothing. Much.

event-cellar-skittles = Cellar Skittles
brief-cellar-skittles = I stacked the cans in the cellar. Then I forgot where. Could you find them? With the cart?

event-duel-plum = Plum's Duel
brief-duel-plum = Plum goes straight. Things move. You will move too.

event-closing-time = Closing Time
brief-closing-time = Eight things on the list, and the shutters are coming down. Plan your route.

event-conveyor-trial = Belt Up
brief-conveyor-trial = Some belts help and some do not. I shall let you find out which.

event-fully-charged = Fully Charged
brief-fully-charged = It has a motor! You hardly have to do anything. That is why I like it.

event-fragile-freight = Fragile Freight
brief-fragile-freight = Eggs. Forklifts. Keep them apart.

brief-freight-cup = Plum's yard. Plum's cup. Come and take it.

event-cart-return = Cart Return
brief-cart-return = Take the whole row back at once. If some cans are in the way, so much the better.

event-duel-sly = Sly's Duel
brief-duel-sly = After you. No, really. I do my best work from just behind.

event-express-lane = Express Lane
brief-express-lane = Everything is faster in Express, and the bends are not any wider. Lift, or drift.

event-on-thin-ice = On Thin Ice
brief-on-thin-ice = Bumper carts, on the rink. The little car grips. I mostly just spin.

event-going-up = Going Up
brief-going-up = To the top floor with these, dear, and do not take the wrong escalator.

event-toy-town-trial = Clockwork
brief-toy-town-trial = The trains run to a timetable. Learn it, and you need never slow down.

event-duel-minty = Minty's Duel
brief-duel-minty = Anyone can go round a fountain. Can you do it with style?

brief-mall-cup = Polished floors and good lighting. It was made for me.

event-room-service = Room Service
brief-room-service = A hotel will not miss this. Run it close along the walls, and the rollers do the work.

event-arrivals = Arrivals
brief-arrivals = Is it me, or is everything the other way round today?

event-duel-spike = Spike's Duel
brief-duel-spike = A runway, Express carts and no brakes. Well, I took mine off.

event-last-orders = Last Orders
brief-last-orders = Big list. Big shop. Shuts soon.

event-lost-luggage = Lost Luggage
brief-lost-luggage = Parking on four loose casters. It is like dancing, but you have to stop.

event-departures-trial = Final Call
brief-departures-trial = My flight is boarding, dear. Run ahead and hold the gate.

event-rotor-wash = Rotor Wash
brief-rotor-wash = Eight carts on one helipad. What could go right?

brief-holiday-cup = I have packed for every weather. Have you packed for me?

event-fireworks = Fireworks
brief-fireworks = Cans, in the dark, in Express. I have been saving this one.

event-egg-noodles = Egg Noodles
brief-egg-noodles = The noodle stall wants eggs. I would go, but there is broth on the floor.

event-market-day = Market Day
brief-market-day = We all have the same list, and there is not enough to go round. Pity.

event-dragon-dance = Dragon Dance
brief-dragon-dance = Take my Old Wonky, and dance it round the dragon. Every bend, mind.

event-lantern-trial = Lights Out
brief-lantern-trial = It gets dark. Go fast anyway.

event-duel-penny = Penny's Duel
brief-duel-penny = I have never missed the last ferry, and I have never come second to it.

brief-lantern-cup = The last cup, and I have budgeted to win it.

event-last-trolley = Last Trolley Home
brief-last-trolley = Everybody, in Express, in the mirror. Whatever happens, dear, you are one of us now.
