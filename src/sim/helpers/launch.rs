//! Launch and reversal: more push from rest, and when the throttle opposes the motion.

use super::Helper;
use crate::math::{lerp, ramp};
use crate::sim::Tuning;

/// The multiple of the usual push that `throttle` gives at a forward `speed`.
pub fn strength(throttle: f32, speed: f32, tuning: &Tuning) -> f32 {
    let opposing = throttle * speed < 0.0;
    let gear = if throttle < 0.0 && !opposing { tuning.body.reverse_share } else { 1.0 };
    let launch = &tuning.launch;
    match (tuning.has(Helper::Launch), opposing) {
        (false, _) => gear,
        (true, true) => launch.reversal,
        (true, false) => {
            gear * lerp(launch.from_rest, 1.0, ramp(speed.abs(), 0.0, launch.fade_speed))
        }
    }
}
