# The front page, and the menus that open from it.

back = Back
done = Done
cancel = Cancel
save = Save
share = Share
watch = Watch
edit = Edit
edit-copy = Edit a copy
delete = Delete
settings = Settings
extras = Extras
time-trial = Time trial
step-down = { $name }: previous
step-up = { $name }: next
keyboard-shift = Shift
keyboard-erase = Erase

## The front page

front-play = Play
front-press-enter = press Enter
front-press-a = press A
front-cart = { $name } cart
front-rivals = { $level } rivals
front-race = Race
front-export = Export your progress
front-export-line = This browser may erase it if you stay away
front-race-line = Pick a track, and take on seven rivals
front-shop-line = Fetch it all, and be first to a till
front-daily-line = A new track for everyone, every day
front-cups = Cups
front-cups-line = Four races for points and a trophy
front-trial-line = Chase your own ghost, and win medals
front-trial-alone = For one player: ghosts and medals
front-arena = Bumper arena
front-arena-line = Ram carts, and grab what they spill
front-friends = Friends
front-friends-line = Game night: up to eight on one screen
front-friends-seated = { $count } are playing: join, leave or swap carts
front-editor = Track editor
front-editor-line = Draw a track, and share it as a link

## The list of tracks

tracks-race-title = Pick a track
tracks-cup-grocery = Supermarket
tracks-cup-parking = Car park
tracks-cup-freight = Warehouse
tracks-cup-mall = Mall
tracks-cup-holiday = Airport
tracks-cup-lantern = Night market
tracks-arenas = Arenas
tracks-shops = Shops
tracks-own = Your tracks
tracks-opened = Opened files, until you quit
tracks-drafts = Unsaved work
tracks-new = New track
tracks-new-line = Start from a plain loop, or pick a track below
tracks-surprise = Surprise me
tracks-surprise-race = Race a track that nobody has seen before
tracks-surprise-edit = Start from a generated track
tracks-open = Open a file
tracks-open-line = A track, a replay or an export
tracks-has-error = Has an error: pick it to see
tracks-record = { $race }, lap { $lap }
tracks-best-lap = Best lap { $lap }

## One track's sheet

sheet-champion = Champion
sheet-old-ghost = Old ghost
sheet-old-layout = Old layout
sheet-records = Your records
sheet-race = Race
sheet-lap = Lap
sheet-delete-title = Delete this track?
sheet-delete-body = { $name } will be gone for good. Its records are kept.
sheet-keep = Keep it
sheet-deleted = { $name } is deleted
sheet-not-deleted = Not deleted

## Carts

garage = Garage
garage-carts = Carts
garage-drivers = Drivers
garage-paint = Paint
garage-flags = Flags
garage-horns = Horns
garage-horn-hint = Use sounds the horn, when there is no good to use.
garage-locked = { $reward } is not yours yet
garage-locked-how = Still to do: { $need }. Or open everything in Settings.
garage-speed = Speed
garage-push = Push
garage-grip = Grip
garage-drift = Drift
garage-mass = Mass

## Cups

cups-title = Pick a cup
cups-races = { $count } races
cups-resume = Resume: race { $race }, lying { $place }
cups-terms = { $who }, { $difficulty } rivals
# Under a trophy that was won with the game slowed down.
cups-assisted = assisted
cups-start-over = Start over
cups-start-over-title = Start over?
cups-start-over-body = The points that you have so far in the { $cup } will be given up.
cups-keep = Keep them
cups-last-result = Last result

## The lobby

front-friends-evening = An evening is under way: round { $round } of { $rounds }
front-friends-carts = Our carts
front-knockout-line = Stay in the light, or drop things on those who do

## Extras

extras-lab = Handling Lab
extras-lab-about = Why does a shopping cart steer as it does? Drive five versions, from four loose casters to the one that you race. Arrows show the forces on each wheel, and sliders let you change them.
extras-enter-lab = Enter the Lab
extras-phone-about = Play on a drawn phone from 2010, with the mouse for a finger. Its screen mixes up two fingers, which is why one finger does everything in this game. The left button touches, and the right pins a second finger. A cross marks where each is sensed.
extras-phone-needs = It needs a mouse and a wide window.
phone-help = Left button: one finger · Right button: leave a second finger, or lift it
phone-true = finger
phone-reported = sensed

## Credits
credits = Credits
credits-version = Wonky Wheel { $version }
credits-about = Its art, music and sounds were made for it. It runs on macroquad and Rapier, and is set in Inter. These works are part of it, each under its owners' licence.
credits-works = { $count ->
    [one] One work
   *[other] { $count } works
}
