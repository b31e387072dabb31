//! Local gravity: slopes pull one way, magnets toward a point, and travelators move the ground
//! under the wheels. The track adds overlapping sources up.

use super::Helper;
use crate::math::Vec2;
use crate::sim::Tuning;
use crate::sim::motion::Forces;
use crate::track::Ground;

/// The ground as a cart or a prop feels it.
pub fn felt(ground: Ground, tuning: &Tuning) -> Ground {
    if !tuning.has(Helper::LocalGravity) {
        return Ground { gravity: Vec2::ZERO, velocity: Vec2::ZERO, ..ground };
    }
    Ground { gravity: ground.gravity.clamp_length_max(tuning.max_local_gravity), ..ground }
}

pub fn apply(ground: &[Ground; 4], forces: &mut Forces, tuning: &Tuning) {
    forces.push +=
        ground.iter().map(|under| under.gravity).sum::<Vec2>() * (tuning.body.mass / 4.0);
}
