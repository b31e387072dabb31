//! Body language: the drawn cart leans in turns and pitches under push and brake.
//! Only the view reads this; the physics body never tilts.

use super::Helper;
use crate::math::{Vec2, ease, vec2};
use crate::sim::{Cart, TICK, Tuning};

/// Updates the lean from the `change` of velocity that this tick's driving made.
pub fn apply(cart: &mut Cart, change: Vec2, tuning: &Tuning) {
    let (feel, pose) = (&tuning.body_language, cart.motion.pose);
    let felt = vec2(change.dot(pose.forward), change.dot(pose.right())) / TICK / feel.full_lean;
    let wanted =
        if tuning.has(Helper::BodyLanguage) { felt.clamp_length_max(1.0) } else { Vec2::ZERO };
    cart.lean = cart.lean.lerp(wanted, ease(TICK, feel.lag));
}
