# The Handling Lab.

lab-setup = Version { $number } of { $count }
lab-tuning = Tuning
lab-helpers = Helpers
lab-stock = Stock
lab-tidy = Tidy up
lab-knob-unused = does nothing here
lab-record = Record lap: { $time }
lab-record-none = Follow the floor's arrows for a record
lab-record-changed = Changed tuning sets no record
lab-record-slowed = A slowed or helped lap sets no record
lab-hint-driving = Drive as in a race. { $control } works the buttons.
lab-hint-two-hands = W and S are the left hand, ↑ and ↓ the right. Tab works the buttons.
lab-hint-panel-keys = ↑ ↓ move · ← → slide · Enter picks · Tab drives
lab-hint-panel-pad = ↑ ↓ move · ← → slide · A picks · B leaves · Start drives
lab-leave-title = Leave the Lab?
lab-leave-body = Your changes to the tuning are not kept.
lab-leave = Leave
lab-stay = Stay

## The five setups, and what each teaches.

setup-swivel = Swivel
teaches-swivel = Four casters: one hand spins it, yet the course holds.
setup-damped = Damped
teaches-damped = Damping calms the spin. It is still a spaceship.
setup-fixed-rear = Fixed rear
teaches-fixed-rear = Rear grip turns it when slow, but hardly when fast.
setup-steered = Steered
teaches-steered = The handle steers the front: it corners at any speed.
setup-standard = Standard
teaches-standard = The cart that you race: one throttle, and the helpers. The arrows show what each wheel does.

arrow-rolling = rolling
arrow-velocity = velocity
arrow-force = force
arrow-sliding = sliding

## Sliders

knob-push = Push
knob-mass = Mass
knob-front-grip = Front grip
knob-rear-grip = Rear grip
knob-rolling-drag = Rolling drag
knob-air-drag = Air drag
knob-spin-damping = Spin damping
knob-inertia = Inertia
knob-radius-per-speed = Radius / speed
knob-corner-speed = Corner speed
knob-drift-grip = Drift grip
knob-boost = Boost
knob-wall-bounce = Wall bounce
knob-spring-sag = Spring sag

## Helpers, and what each does.

helper-launch = Launch
helps-launch = A harder push from a standstill
helper-steering-curve = Steering curve
helps-steering-curve = Gentler steering at speed
helper-corner-speed = Corner speed
helps-corner-speed = Gives back speed lost in a bend
helper-drift = Drift
helps-drift = Slide the rear to earn a boost
helper-drafting = Drafting
helps-drafting = Go faster close behind a cart
helper-slick-walls = Slick walls
helps-slick-walls = Slide along a wall, and do not stick
helper-wall-guide = Wall guide
helps-wall-guide = Turns you away from a wall
helper-close-shave = Close shave
helps-close-shave = A boost for skimming a wall
helper-suspension = Suspension
helps-suspension = Weight shifts between the wheels
helper-ramps = Ramps
helps-ramps = A ramp throws the cart into the air
helper-landing = Landing
helps-landing = Keeps your speed after a jump
helper-local-gravity = Local gravity
helps-local-gravity = Slopes and magnets pull
helper-outside-forces = Outside forces
helps-outside-forces = A knock loosens the wheels
helper-body-language = Body language
helps-body-language = The shopper leans into bends
