//! Corner speed: part of the speed that sideways friction scrubs off comes back as forward speed.

use super::{Helper, slick_walls};
use crate::math::{Vec2, lerp};
use crate::sim::{Cart, TICK, Tuning};

/// The velocity to give back, once the wheels have been solved. Never more than they took.
pub fn returned(cart: &Cart, tuning: &Tuning) -> Vec2 {
    let cornering = if tuning.has(Helper::CornerSpeed) { tuning.corner_return } else { 0.0 };
    // On release the whole slide becomes forward speed.
    let drifting = if cart.drift.held { tuning.drift.speed_return } else { 1.0 };
    let share = lerp(cornering, drifting, cart.drift.speed_keeping());
    let share = share.max(slick_walls::speed_return(cart, tuning));
    let (course, forward) = (cart.motion.velocity.normalize_or_zero(), cart.motion.pose.forward);
    let scrub: f32 = cart.wheels.iter().map(|w| w.sliding().dot(course) * w.sliding_friction).sum();
    // A cart shoved sideways or backwards has no corner to carry speed through.
    let aimed = (2.0 * course.dot(forward)).clamp(0.0, 1.0);
    course * (share * aimed * scrub.max(0.0) * TICK / tuning.body.mass)
}
