//! Ramps and air: no grip and no push off the floor, and a landing that gives back what the jump
//! cost. There is no jump button and no air control: they make a cart harder to drive.

use super::Helper;
use crate::math::Vec2;
use crate::sim::helper_state::Flight;
use crate::sim::{Cart, TICK, Tuning};
use crate::track::{Floor, Ground};

/// The ground as this cart feels it: flat, where the helper that would feel its height is off.
pub fn felt(ground: Ground, tuning: &Tuning) -> Ground {
    let is_ramp = ground.floor != Floor::Bumps;
    let felt = tuning.has(if is_ramp { Helper::Ramps } else { Helper::Suspension });
    if felt { ground } else { Ground { height: 0.0, gradient: Vec2::ZERO, ..ground } }
}

/// Whether cans, boxes and cones pass beneath the cart.
pub fn clears_low_props(cart: &Cart, tuning: &Tuning) -> bool {
    cart.suspension.height > tuning.air.clearance
}

/// The change of velocity at the moment of landing; zero at any other.
pub fn land(cart: &mut Cart, tuning: &Tuning) -> Vec2 {
    let (course, speed) = cart.motion.velocity.normalize_and_length();
    if cart.suspension.airborne {
        let drag = tuning.body.air_drag * speed * speed / tuning.body.mass;
        cart.flight = Flight {
            lost: Some(cart.flight.lost.unwrap_or(0.0) + drag * TICK),
            fall: -cart.suspension.climb,
        };
        return Vec2::ZERO;
    }
    match cart.flight.lost.take() {
        None => Vec2::ZERO,
        // The refund is capped at the cart's speed, so that hitting a wall in flight is not
        // refunded.
        Some(lost) if tuning.has(Helper::Landing) => course * lost.min(speed),
        Some(_) => course * -(cart.flight.fall * tuning.air.landing_cost).clamp(0.0, speed),
    }
}
