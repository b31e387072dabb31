//! Tests build a scene, drive through the real input, and look at what happened.

mod laps;
mod wheel_model;

use super::*;
use crate::math::{Pose, Vec2, turn_between, vec2};

pub fn stick(throttle: f32, steer: f32) -> CartInput {
    CartInput::new(Device::Stick, throttle, steer)
}

pub fn ticks(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}

/// One cart at the origin of an endless floor, rolling along +x.
pub fn rolling(tuning: Tuning, speed: f32) -> World {
    let mut world = World::new(None, &[Pose::ORIGIN], tuning);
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

#[track_caller]
pub fn assert_in(value: f32, range: std::ops::RangeInclusive<f32>) {
    assert!(range.contains(&value), "{value} is not in {range:?}");
}
