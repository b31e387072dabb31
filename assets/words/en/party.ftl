## The lobby

lobby-title = Who is playing?
lobby-alone = Play alone
lobby-join = To join, press
lobby-join-pad = A on a gamepad
lobby-join-two-keys = Two keys: { $keys }
lobby-join-here = Click or tap here
lobby-join-corner = Tap here for a corner
lobby-ready = Ready!
lobby-ready-ask = Ready?
lobby-advice-pad = ↑ ↓ more · A ready · B leaves
lobby-advice-keys = { $up } { $down } more · { $ready } ready
lobby-advice-two-keys = { $next } more · { $pick } picks
lobby-advice-pointer = press here to choose

guest-cart = Cart
guest-driver = Driver
guest-colour = Colour
guest-team = Team
guest-push = Automatic push
guest-steering = Steering help
guest-swap = Played before
guest-on = On
guest-off = Off
guest-name = Write a name
guest-new = New player
guest-leave = Leave

colour-red = Red
colour-blue = Blue
colour-green = Green
colour-yellow = Yellow
colour-purple = Purple
colour-orange = Orange
colour-pink = Pink
colour-white = White

team-none = No team
team-bananas = Bananas
team-melons = Melons
team-pizzas = Pizzas
team-eggs = Eggs
teams-title = Points for each member

corner-bottom-left = Bottom left corner
corner-top-right = Top right corner
corner-bottom-right = Bottom right corner
corner-top-left = Top left corner
control-held = Holding { $control }
control-both-arrows = Holding both arrows
hint-use-corner = The middle button uses a good

## In a match

hud-away = A bot has it: press!
hud-unplugged = Unplugged: a bot has it
hud-one-player = This is for one player, so take turns
pad-unplugged-by = Gamepad unplugged: { $names }

## The evening

night-title = Game night
night-single = Pick a match
night-single-line = Any mode or cup on the front page, all together
night-bots = Bots
night-usual-bots = { $count } (automatic)
night-level = Bots' level
night-laps = Laps
night-own-laps = The track's own
night-rounds = Rounds in an evening

evening-start = Start an evening
evening-start-line = { $rounds } rounds of shuffled modes and tracks, with a running score
evening-carry-on = Carry on the evening
evening-last = The last evening
evening-last-line = Its podium and its awards
evening-round = Round { $round } of { $rounds }
evening-latest = Last round
evening-players = Players
evening-skip = Skip
evening-scores = Scores
evening-too-few = It takes two. Press Players to join.
evening-unknown-track = This version of the game has no track called { $track }. Skip the round.
evening-replace-title = Start afresh?
evening-replace-body = An evening is under way, and its points would be lost.
evening-replace = Start afresh
evening-keep = Keep it
evening-wins = { $name } wins the evening!
evening-team-wins = The { $team } win the evening!
evening-nothing-played = Every round was skipped

## An award's count is never under three.

award-wall-hits = Structural Surveyor
feat-wall-hits = tested a wall { $count } times
award-resets = Lost Property
feat-resets = was put back { $count } times
award-taken = Supermarket Sweeper
feat-taken = picked up { $count } goods
award-spilled = Clean-up on Aisle Three
feat-spilled = spilled { $count } goods
award-rammed = Trolley Rage
feat-rammed = rammed { $count } goods out of other carts
award-thrown = Food Fighter
feat-thrown = knocked { $count } goods loose with groceries
award-drifts = Sideways Shopper
feat-drifts = drifted to { $count } boosts
award-honks = Noise Complaint
feat-honks = sounded the horn { $count } times
award-struck = Banana Magnet
feat-struck = was hit by groceries { $count } times
award-falls = Mind the Gap
feat-falls = fell off the floor { $count } times
award-drops = Sore Loser
feat-drops = dropped { $count } things on those still in
award-seconds-away = Gone for Snacks
feat-seconds-away = let a bot drive for { $count } seconds

## Left Behind

rules-knockout-name = Left Behind
rules-knockout-again = Play again
rules-knockout-next = Next track
rules-knockout-finish = GAME OVER!
knockout-how-to-play = A ring of light follows the leader, and shrinks. Fall out of it and you are out of the round, but can drop goods on the rest. The last three in score, and the first to the target wins.
knockout-aim = Stay in the light. First to { $points } wins.
knockout-round = Round { $round }
knockout-rounds = It took { $count } rounds.
knockout-won = Rounds won
knockout-you-stay = Your round!
knockout-stays = { $name }!
knockout-match-point = Match point: { $names }
knockout-plate-out = Out
knockout-drop = Out! Steer your sight, and drop with { $control }
knockout-drop-touch = Out! Drag your sight, and tap to drop
knockout-drop-all = Out? Steer your sight, and use to drop
