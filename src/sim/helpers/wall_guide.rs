//! Wall guide: close to a wall and at a shallow angle, a gentle force turns the cart parallel.

use super::Helper;
use crate::math::ramp;
use crate::sim::motion::Forces;
use crate::sim::{Cart, Tuning};
use crate::track::NearestWall;

pub fn apply(cart: &Cart, wall: Option<NearestWall>, forces: &mut Forces, tuning: &Tuning) {
    let steerable = !cart.drift.held && !cart.suspension.airborne;
    let Some(wall) = wall.filter(|_| tuning.has(Helper::WallGuide) && steerable) else { return };
    let (feel, forward) = (&tuning.wall_guide, cart.motion.pose.forward);
    // The sine of the angle of approach. Left exactly parallel, a cart would scrape on for ever.
    let approach = -forward.dot(wall.normal) + feel.peel * ramp(cart.gap_to(wall), 0.1, 0.0);
    let away = forward.perp_dot(wall.normal).signum();

    let close = ramp(cart.gap_to(wall), feel.reach, feel.reach / 3.0);
    let shallow =
        ramp(approach, 0.0, 0.05) * ramp(approach, feel.max_approach, feel.max_approach * 0.7);
    let moving = ramp(cart.motion.forward_speed(), 1.0, 6.0);
    // The guide fades if the driver steers at the wall, which is usually to clip an apex.
    let welcome = ramp(-away * cart.handle, 0.5, 0.0);
    forces.torque += away * feel.torque * close * shallow * moving * welcome;
}
