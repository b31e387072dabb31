//! The perspective: tall things lean away from the middle of the screen, and show their sides.
//!
//! The floor is drawn to one scale on every storey, so the lean never moves anything that a cart
//! can touch.

use crate::math::{Pose, Vec2};
use crate::view::camera::Shot;

/// The eye's height, as a multiple of the side of a square with the same area as the view.
const EYE_HEIGHT: f32 = 1.05;
/// A cart or a thrown thing in the air is nearer the eye, and larger by this share for each metre.
pub const GROWTH_IN_AIR: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Lean {
    centre: Vec2,
    /// The share by which each metre of height enlarges a thing.
    rate: f32,
}

impl Lean {
    pub const NONE: Lean = Lean { centre: Vec2::ZERO, rate: 0.0 };

    pub fn of(shot: Shot) -> Lean {
        Lean { centre: shot.centre, rate: 1.0 / (EYE_HEIGHT * shot.size.element_product().sqrt()) }
    }

    /// Where a point that is `height` metres above `foot` is drawn.
    pub fn raised(self, foot: Vec2, height: f32) -> Vec2 {
        foot + (foot - self.centre) * self.rate * height
    }

    pub fn raised_pose(self, foot: Pose, height: f32) -> Pose {
        Pose { position: self.raised(foot.position, height), ..foot }
    }

    /// How much larger something looks at `height`.
    pub fn growth(self, height: f32) -> f32 {
        1.0 + self.rate * height
    }

    /// Whether the eye sees the side that stands on an edge of a clockwise outline.
    pub fn shows(self, [from, to]: [Vec2; 2]) -> bool {
        self.rate > 0.0 && (to - from).perp_dot(self.centre - from) < 0.0
    }
}
