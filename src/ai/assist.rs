//! Help for a person at the handle. It changes only their input, so it gives no secret speed, and a
//! replay needs to know nothing of it.

use serde::{Deserialize, Serialize};

use crate::math::{Vec2, lerp, ramp};
use crate::rules::Race;
use crate::sim::helpers::steering;
use crate::sim::{CartInput, Device, TICK, World};

/// Steering help looks this many seconds ahead. It starts where a wall would then be within the
/// first of these distances, in metres, and has the whole handle by the second.
const FORESIGHT: [f32; 3] = [0.25, 0.5, 0.75];
const WALL_GAP: (f32, f32) = (1.7, 0.7);
/// It also has the whole handle once the cart is turned this far off the road, as cosines.
const OFF_COURSE: (f32, f32) = (0.85, 0.55);
/// A cart that pushes by itself is stuck below this speed, in m/s, after so many seconds.
const STUCK_SPEED: f32 = 0.8;
const STUCK_TIME: f32 = 0.7;
const BACKING_TIME: f32 = 0.8;
/// It is reset if it sticks this many times without reaching this speed, in m/s.
const TRIES: u8 = 3;
const FREE_SPEED: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    /// The cart pushes by itself, unless its driver brakes, and backs out when it is stuck.
    pub push: bool,
    /// A bot shares the handle near walls and pits, and when the cart turns off the road.
    pub steering: bool,
}

/// What one player's help remembers.
#[derive(Clone, Copy, Default)]
pub struct Assist {
    slow_for: f32,
    backing_for: f32,
    tries: u8,
}

impl Assist {
    /// One tick's input with help. `advice` is the bot's input, if there is steering help.
    pub fn apply(
        &mut self,
        own: CartInput,
        pushes: bool,
        advice: Option<CartInput>,
        cart: usize,
        world: &World,
        race: Option<&Race>,
    ) -> CartInput {
        let is_pushed = pushes && own.throttle >= 0;
        let mut input =
            CartInput { throttle: if is_pushed { i8::MAX } else { own.throttle }, ..own };
        if let Some(advice) = advice {
            let road = race.map(|race| world.track.station(race.racers[cart].progress.place));
            let road = road.map(|road| road.forward.dot(world.carts[cart].motion.pose.forward));
            let astray = road.map_or(0.0, |along| ramp(along, OFF_COURSE.0, OFF_COURSE.1));
            input = shared(input, advice, astray.max(danger(cart, world)), cart, world);
        }
        if is_pushed { self.unstick(input, cart, world) } else { input }
    }

    fn unstick(&mut self, input: CartInput, cart: usize, world: &World) -> CartInput {
        let speed = world.carts[cart].motion.speed();
        self.slow_for = if speed < STUCK_SPEED { self.slow_for + TICK } else { 0.0 };
        self.backing_for -= TICK;
        if speed > FREE_SPEED {
            self.tries = 0;
        }
        if self.slow_for > STUCK_TIME {
            *self = Assist { slow_for: 0.0, backing_for: BACKING_TIME, tries: self.tries + 1 };
        }
        if self.tries >= TRIES {
            *self = Assist::default();
            return CartInput { reset: true, ..input };
        }
        if self.backing_for <= 0.0 {
            return input;
        }
        // In reverse, steering the other way swings the nose where the driver wants it.
        let steer = if input.steer == 0 { i8::MAX } else { input.steer.saturating_neg() };
        CartInput { throttle: -i8::MAX, steer, ..input }
    }
}

/// From 0 to 1: how surely the cart is about to meet a wall or a pit.
fn danger(cart: usize, world: &World) -> f32 {
    let (motion, level) = (world.carts[cart].motion, world.carts[cart].levels.own);
    let floor = world.track.on(level).safe_floor();
    let ahead = |seconds| motion.pose.point(Vec2::X) + motion.velocity * seconds;
    let gaps = FORESIGHT.map(|seconds| floor.clearance(ahead(seconds)));
    ramp(gaps.into_iter().fold(f32::MAX, f32::min), WALL_GAP.0, WALL_GAP.1)
}

/// Gives the bot this `share` of the handle and of any slowing. A driver who is not pushing keeps all.
fn shared(own: CartInput, advice: CartInput, share: f32, cart: usize, world: &World) -> CartInput {
    if share == 0.0 || own.throttle <= 0 {
        return own;
    }
    let cubed = |input: CartInput| input.steer() * input.steer() * input.steer();
    let wanted = if own.device == Device::Keys { own.steer() } else { cubed(own) };
    let steer = steering::stick_for(lerp(wanted, cubed(advice), share), world.tuning_of(cart));
    // The bot's own modest push must not hold a player back, so only its braking counts.
    let slowed = if advice.throttle < 0 { advice.throttle() } else { own.throttle() };
    let input = CartInput::new(Device::Stick, lerp(own.throttle(), slowed, share), steer);
    CartInput {
        drift: own.drift,
        reset: own.reset || advice.reset,
        use_good: own.use_good,
        ..input
    }
}
