//! What one cart's hitting another costs each of them.

use super::{BoutV1, RECOIL_TICKS, SAFE_TICKS};
use crate::math::{Vec2, lerp};
use crate::sim::{Motion, TICKS_PER_SECOND, World};

/// A hit on a cart's side spills one grocery for each multiple of this closing speed, in m/s.
const SPEED_FOR_ONE: f32 = 3.0;
/// The same blow counts for this much on the nose, and on the handle.
const NOSE: f32 = 0.22;
const TAIL: f32 = 1.3;
/// A hit spills one extra grocery for each multiple of this that the cart carries.
const HEAP: u8 = 7;
/// A cart that is leaned on for this long is pinned, and may then pass through other carts.
const PINNED_TICKS: u32 = TICKS_PER_SECOND;

/// How many groceries a blow knocks out of a cart. `from` points from the cart toward the blow.
pub fn loss(cart: &Motion, cargo: u8, from: Vec2, closing_speed: f32) -> u8 {
    let ahead = cart.pose.forward.dot(from);
    let exposure = if ahead > 0.0 {
        lerp(1.0, NOSE, (1.25 * ahead).min(1.0))
    } else {
        lerp(1.0, TAIL, -ahead)
    };
    let count = (closing_speed * exposure / SPEED_FOR_ONE).clamp(0.0, 5.0) as u8;
    if count > 0 { count + cargo / HEAP } else { 0 }
}

impl BoutV1 {
    /// Spills groceries for this tick's collisions. `before` is each cart's motion as the tick
    /// began.
    pub(super) fn settle_rams(&mut self, before: &[Motion], world: &mut World) {
        let mut is_pressed = vec![false; before.len()];
        for (first, second) in
            (0..before.len()).flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let Some(push) = world.push_between(first, second) else { continue };
            let closing_speed = (before[first].velocity - before[second].velocity).dot(push);
            for (victim, other, away) in [(first, second, -push), (second, first, push)] {
                let count =
                    loss(&before[victim], self.shoppers[victim].cargo, -away, closing_speed);
                self.shoppers[other].knocked_loose +=
                    u32::from(self.spill(victim, count, away, world));
                is_pressed[victim] = true;
            }
        }
        for (shopper, is_pressed) in self.shoppers.iter_mut().zip(is_pressed) {
            // A shove comes in bumps, so the count falls more slowly than it rises.
            shopper.pressed_for = if is_pressed {
                shopper.pressed_for + 2
            } else {
                shopper.pressed_for.saturating_sub(1)
            };
            if shopper.pressed_for > 2 * PINNED_TICKS {
                (shopper.pressed_for, shopper.safe_for) = (0, SAFE_TICKS - RECOIL_TICKS);
            }
        }
    }
}
