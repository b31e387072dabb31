//! The ground that a piece of scenery or decor stands on.

use crate::math::{Pose, Rect, Vec2};

/// A turned rectangle of ground.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub pose: Pose,
    pub size: Vec2,
}

impl Plot {
    pub fn grown(self, margin: f32) -> Plot {
        Plot { size: self.size + 2.0 * margin, ..self }
    }

    pub fn corners(self) -> [Vec2; 4] {
        Rect::centred(Vec2::ZERO, self.size).corners().map(|corner| self.pose.point(corner))
    }

    pub fn overlaps(self, other: Plot) -> bool {
        let meets = |a: Plot, b: Plot| {
            let seen = Rect::around(b.corners().map(|corner| a.pose.local(corner)));
            seen.overlaps(Rect::centred(Vec2::ZERO, a.size))
        };
        meets(self, other) && meets(other, self)
    }
}
