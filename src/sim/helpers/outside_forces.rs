//! Outside forces: blasts, rivals and debris act as impulses. Full grip would swallow a sideways
//! shove within a few centimetres, so a knock loosens the wheels, briefly, and lets it carry.

use super::Helper;
use crate::math::{lerp, ramp};
use crate::sim::motion::Forces;
use crate::sim::{Cart, TICK, Tuning};

/// Tells the cart that something other than a wall has just changed its speed by `strength` m/s.
pub fn knock(cart: &mut Cart, strength: f32, tuning: &Tuning) {
    if tuning.has(Helper::OutsideForces) {
        let (gentle, hard) = tuning.outside_forces.knock_range;
        cart.stagger = cart.stagger.max(ramp(strength, gentle, hard));
    }
}

pub fn apply(cart: &mut Cart, forces: &mut Forces, tuning: &Tuning) {
    let feel = &tuning.outside_forces;
    forces.grip *= lerp(1.0, feel.grip, ramp(cart.stagger, 0.0, 0.6));
    // The spin is damped but the shove is not, or the cart could end up facing any way.
    forces.torque -= cart.motion.yaw_rate * feel.spin_damping * tuning.body.inertia * cart.stagger;
    cart.stagger = (cart.stagger - TICK / feel.recover_time).max(0.0);
}
