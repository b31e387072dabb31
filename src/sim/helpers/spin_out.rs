//! Spin-out: a cart that is struck loses its grip and makes exactly one turn.
//!
//! Left to the physics alone, it could end up facing any way, and the hit would cost whatever luck
//! decided. Steering the spin makes every hit cost about the same.

use std::f32::consts::TAU;

use crate::math::{Pose, direction, turn_between};
use crate::sim::helper_state::SpinOut;
use crate::sim::motion::Forces;
use crate::sim::{Cart, TICK, Tuning};

const SECONDS: f32 = 0.75;
/// The share of sideways grip that is left, and the drag of the skidding wheels, in 1/s.
const GRIP: f32 = 0.02;
const DRAG: f32 = 0.5;
/// How fast the heading, and then the yaw rate, catch up with the planned spin, in 1/s.
const HEADING_RESPONSE: f32 = 18.0;
const YAW_RESPONSE: f32 = 70.0;

pub fn begin(cart: &mut Cart, way: f32) {
    cart.spin_out =
        Some(SpinOut { heading: cart.motion.pose.forward, way: way.signum(), done: 0.0 });
}

/// `pose` without the spin, for a camera that must not spin too.
pub fn steadied(cart: &Cart, pose: Pose) -> Pose {
    Pose { forward: cart.spin_out.map_or(pose.forward, |spin| spin.heading), ..pose }
}

pub fn apply(cart: &mut Cart, forces: &mut Forces, tuning: &Tuning) {
    let Some(spin) = &mut cart.spin_out else { return };
    spin.done += TICK / SECONDS;
    // The spin starts fast and slows to a stop.
    let left = (1.0 - spin.done).max(0.0);
    let planned = spin.heading.rotate(direction(spin.way * TAU * (1.0 - left * left)));
    let behind = turn_between(cart.motion.pose.forward, planned);
    let yaw_rate = spin.way * 2.0 * TAU * left / SECONDS + behind * HEADING_RESPONSE;
    *forces = Forces {
        drive: 0.0,
        push: forces.push - cart.motion.velocity * (DRAG * tuning.body.mass),
        torque: (yaw_rate - cart.motion.yaw_rate) * YAW_RESPONSE * tuning.body.inertia,
        grip: GRIP,
    };
    cart.spin_out.take_if(|_| left == 0.0);
}
