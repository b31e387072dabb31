# A match: its HUD, its lessons, its results and its replay.

hud-go = GO!
hud-skip = Press anything to start
hud-skip-by-tap = Tap to start
hud-photo-finish = PHOTO FINISH!
hud-photo-won = Ahead of { $name } by { $gap } s
hud-photo-lost = Behind { $name } by { $gap } s
hud-time-up = TIME'S UP!
hud-placed = { $place }!
hud-lap = LAP
hud-lap-number = Lap { $lap }
hud-lap-of = Lap { $lap }/{ $laps }
hud-to-go = TO GO
hud-fell = WHOOPS!
hud-track-changing = Look out: the track is changing
hud-metres = { $metres } m
hud-cup-race = Race { $race } of { $races }: { $track }
hud-demo = a bot is driving
hud-pause-to-watch = pause to watch it

ghost-own = Your best
ghost-champion = The champion
ghost-challenger = Challenger
verified = Verified
not-verified = Not verified

## Lessons. Any keys are drawn before the words.

lesson-push = Push
lesson-push-hands = Push with each hand
lesson-push-touch = Hold anywhere, drag up
lesson-push-thumbs = Drag up: one thumb, or two
lesson-push-automatic = It pushes by itself
lesson-steer = Steer
lesson-steer-touch = Drag sideways to steer
lesson-steer-thumbs = Push one side to turn
lesson-steer-handle = Drag left to turn right
lesson-brake = Brake before a tight bend
lesson-brake-touch = Drag down to brake for a bend
lesson-drift = Hold in a bend to drift
lesson-drift-toggle = Press in a bend to drift, and again to boost
lesson-drift-mouse = Drift: click again mid-turn
lesson-drift-touch = Drift: re-tap mid-turn
lesson-take = Grab a good from a green ring
lesson-use = Use the top good
lesson-use-mouse = Right-click to use the top good
lesson-use-touch = Tap to use the top good
lesson-bank = Or keep goods: the line rings them up for a boost
lesson-close-shave = Skim a wall, without touching, for a boost

## Each set of rules has these four.

rules-race-name = Plain race
rules-dash-name = Trolley Dash
rules-list-name = Shopping List
rules-bout-name = Bumper Bout
rules-dash-again = Race again
rules-dash-next = Next track
rules-dash-finish = FINISH!
rules-list-again = Shop again
rules-list-next = Next shop
rules-list-finish = PAID!

rules-race-again = Race again
rules-race-next = Next track
rules-race-finish = FINISH!
rules-bout-again = Another bout
rules-bout-next = Next arena
rules-bout-finish = CLOSING TIME!

# The three odd jobs share all but their names.
rules-eggs-name = Egg Run
rules-cans-name = Can Bowling
rules-park-name = Valet Parking
rules-job-again = Try again
rules-job-next = Next track
rules-job-finish = JOB DONE!

## An odd job

job-eggs-aim = Ease off in bends, and touch nothing
job-cans-aim = Knock down every stack
job-park-aim = Stop in each blue bay
job-bay-near = Brake, and stop in the blue bay
job-cans = Cans
job-bays = Bays

## A race

race-about = No goods, only driving. It keeps your records.
express-about = Express is 40% faster: lift or drift for the bends.
mirror-about = Each track is its own mirror image.
race-lap = LAP { $lap }
race-final-lap = FINAL LAP
race-finish-within = Finish within { $time }
race-others-have = The others have { $time }
race-off-course = OFF COURSE
race-off-course-advice = No shortcuts: putting you back
race-wrong-way = WRONG WAY
race-wrong-way-advice = Turn round, or press { $control }
race-wrong-way-advice-touch = Turn round, or tap the round arrow
race-best-lap = Best lap
race-behind = Behind
race-time = Time
race-to-go = { $metres } m to go
race-record = A new record!
race-lap-record = A new best lap!
race-record-by = A new record, by { $name }!
race-lap-record-by = A new best lap, by { $name }!
race-timed-out = Time ran out.
race-your-laps =
    { $count ->
        [1] Your lap:
        [2] Your laps:
        [3] Your laps:
       *[other] Your last laps:
    }
no-record-unfair = Edited, slowed or helped, so no record.

## A bout

bout-aim = Ram them, and scoop up what they drop
bout-how-to-play = The fullest cart after { $seconds } seconds wins. Ram a side or a handle to spill goods, and drive over them to scoop them up. Using a good costs you that one, and a hit knocks several loose. A reset costs { $cost }. A tie for first goes to sudden death, and then is a draw.
bout-ten-seconds = TEN SECONDS
bout-sudden-death = SUDDEN DEATH
bout-knocked = Knocked loose
bout-goods = Goods
bout-drawn = Still level after sudden death: a draw
bout-tie-break = Equal goods: more knocked loose places higher
bout-knocked-by = Knocked loose: { $rams } by ramming, { $goods } with goods
bout-resets-cost = Lost to resets: { $count }
bout-won-in-sudden-death = Won in sudden death
bout-won-at-bell = The fullest cart at the bell

## Pause

paused = Paused
resume = Resume
leave-race = Leave
watch-ghost = Watch the ghost

## Results

results-you-win = You win!
results-you-came = You came { $place }
results-draw = A draw
results-wins = { $name } wins!
results-came = { $name } came { $place }
results-menu = Menu
results-standings = Standings
results-try-again = Try again
results-race-ghost = Race your ghost
results-race-champion = Race the champion
results-now-ghost = This run is now your ghost
results-medal-laps = Medals are for { $laps } laps
results-best = New best!
results-best-medal = New best: { $medal }!
results-finished = Finished!
results-keep = Keep track
results-kept = { $name } is now among your tracks
results-next-event = Next event
results-town = Town
results-stars =
    { $count ->
        [0] No star this time
        [1] One star!
        [2] Two stars!
       *[other] Three stars!
    }

standings-after = After race { $race } of { $races }
rivalry-ahead =
    { $points ->
        [one] Your nearest rival, { $name }, is a point ahead
       *[other] Your nearest rival, { $name }, is { $points } points ahead
    }
rivalry-behind =
    { $points ->
        [0] Your nearest rival, { $name }, is level with you
        [one] Your nearest rival, { $name }, is a point behind
       *[other] Your nearest rival, { $name }, is { $points } points behind
    }
rivalry-tag = Rival: { $name }
standings-points = Points
standings-next = Next race
standings-podium = Podium

podium-you-win = You win the { $cup }!
podium-you-came = { $place } in the { $cup }
podium-points = { $points } points
podium-assisted = Assisted: the game was slowed, or steering was helped.

## The replay viewer

checking = Checking the run
viewer-race = Race it
viewer-play = Play
viewer-step = Step on
viewer-step-back = Step back
viewer-cart = Cart
viewer-position = Position
viewer-player = Player
viewer-bot = Bot
viewer-hint-keys = Space pause · ← → skip · , . step · ↑ ↓ speed · C cart · G race it · L share · Ctrl+S save
viewer-hint-pad = A pause · ← → skip · LB RB step · ↑ ↓ speed · X cart · Y race it · Start share · Back save
