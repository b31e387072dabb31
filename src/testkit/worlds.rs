//! Carts on a floor, with no rules: build a scene, drive through the real input, and look.

use std::sync::Arc;

use super::samples;
use crate::math::{Pose, Vec2, turn_between, vec2};
use crate::sim::helpers::Helper;
use crate::sim::{Cart, CartInput, Device, Motion, TICK, Tuning, World};
use crate::track::Track;

pub const RESET: CartInput = CartInput {
    throttle: 0,
    steer: 0,
    drift: false,
    reset: true,
    use_good: false,
    device: Device::Stick,
};
pub const USE: CartInput = CartInput { reset: false, use_good: true, ..RESET };

/// Carts at `poses`, among the track's props.
pub fn world_on(track: Arc<Track>, poses: &[Pose], tuning: Tuning) -> World {
    let mut world = World::new(track, poses, tuning);
    world.set_out_props(|_| true);
    world
}

pub fn stick(throttle: f32, steer: f32) -> CartInput {
    CartInput::new(Device::Stick, throttle, steer)
}

pub fn ticks(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}

/// One cart at the origin of an endless floor, rolling along +x.
pub fn rolling(tuning: Tuning, speed: f32) -> World {
    let mut world = world_on(Track::endless_floor().into(), &[Pose::ORIGIN], tuning);
    world.launch(0, vec2(speed, 0.0), 0.0);
    world
}

/// Gives every cart `input` for a while, and returns the first cart's motion after each tick.
pub fn hold(world: &mut World, input: CartInput, seconds: f32) -> Vec<Motion> {
    let inputs = vec![input; world.carts.len()];
    let step = |_| {
        world.step(&inputs);
        world.carts[0].motion
    };
    (0..ticks(seconds)).map(step).collect()
}

/// How far `direction` turns over a path, counting whole turns.
pub fn total_turn(path: &[Motion], direction: impl Fn(&Motion) -> Vec2) -> f32 {
    path.windows(2).map(|pair| turn_between(direction(&pair[0]), direction(&pair[1]))).sum()
}

pub fn drifting(throttle: f32, steer: f32) -> CartInput {
    CartInput { drift: true, ..stick(throttle, steer) }
}

pub fn without(helper: Helper) -> Tuning {
    let mut tuning = Tuning::STANDARD;
    tuning.helpers.toggle(helper);
    tuning
}

/// The same trial with the standard cart, then with `helper` switched off.
pub fn on_and_off<T>(helper: Helper, trial: impl Fn(Tuning) -> T) -> (T, T) {
    (trial(Tuning::STANDARD), trial(without(helper)))
}

/// The long side of a hall, along the x axis from -100 to 300, with walls at y = ±[`HALL_WALL`].
/// `keys` go into its file. Each cart rolls along its heading at its speed.
pub fn hall(keys: &str, carts: &[(Pose, f32)], tuning: Tuning) -> World {
    let path =
        r#""width": 40, "corner_radius": 0, "path": [[-120,0], [320,0], [320,60], [-120,60]]"#;
    let poses: Vec<Pose> = carts.iter().map(|cart| cart.0).collect();
    let mut world = world_on(samples::with(&format!("{path}, {keys}")), &poses, tuning);
    for (index, (pose, speed)) in carts.iter().enumerate() {
        world.launch(index, pose.forward * *speed, 0.0);
    }
    world
}

pub const HALL_WALL: f32 = 20.0;

/// One cart flat out, `gap` metres from the hall's right wall and closing on it at `degrees`.
pub fn near_wall(gap: f32, degrees: f32, tuning: Tuning) -> World {
    let pose = Pose::new(vec2(0.0, HALL_WALL - Cart::HALF_WIDTH - gap), degrees.to_radians());
    hall("", &[(pose, Tuning::STANDARD.top_speed())], tuning)
}

/// Like [`hold`], but returns only the last motion.
pub fn after(world: &mut World, input: CartInput, seconds: f32) -> Motion {
    *hold(world, input, seconds).last().unwrap()
}

/// The time at which `test` first holds along a path.
pub fn time_until(path: &[Motion], test: impl Fn(&Motion) -> bool) -> f32 {
    path.iter().position(test).map_or(f32::INFINITY, |index| (index + 1) as f32 * TICK)
}
