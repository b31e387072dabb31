//! Stand-ins for people at the controls.

use std::collections::VecDeque;

use super::{Inspect, ticks};
use crate::math::turn_between;
use crate::play::Match;
use crate::sim::{CartInput, Device, Motion};
use crate::track::Place;

/// A driver who sees everything 200 ms late and heads for the middle of the track a little way
/// on. Like anyone, they allow for where they know the cart was going. `control` gets the turn needed.
pub fn late(
    cart: usize,
    control: impl FnMut(f32, u32) -> CartInput,
) -> impl FnMut(&Match) -> CartInput {
    late_by(0.2, cart, control)
}

/// As [`late`]. With more `seconds` than they allow for, they weave from side to side.
pub fn late_by(
    seconds: f32,
    cart: usize,
    mut control: impl FnMut(f32, u32) -> CartInput,
) -> impl FnMut(&Match) -> CartInput {
    let mut sights: VecDeque<(u32, Motion, Place)> = VecDeque::new();
    move |game| {
        let (now, place) = (game.world.tick, game.race().racers[cart].progress.place);
        sights.push_back((now, game.world.carts[cart].motion, place));
        while sights[0].0 + ticks(seconds) < now {
            sights.pop_front();
        }
        let (_, seen, place) = sights[0];
        let distance = place.distance + f64::from(2.0 + 0.55 * seen.speed());
        let target = game.world.track.station(Place { distance, ..place }).way_through();
        let turn =
            turn_between(seen.pose.forward, target - (seen.pose.position + seen.velocity * 0.2));
        let input = control(turn - seen.yaw_rate * 0.15, game.world.tick);
        // However sharp the turn, nobody stands still for it.
        if seen.speed() < 3.0 { CartInput { throttle: i8::MAX, ..input } } else { input }
    }
}

pub fn on_keys(turn: f32, _tick: u32) -> CartInput {
    let steer = if turn.abs() > 0.15 { turn.signum() } else { 0.0 };
    CartInput::new(Device::Keys, f32::from(turn.abs() < 0.5), steer)
}
