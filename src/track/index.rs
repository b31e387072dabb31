//! Finds the few things near a place among the many on a track.

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

use crate::math::Rect;

pub struct Index(Bvh);

impl Index {
    pub fn of(bounds: impl Iterator<Item = Rect>) -> Index {
        let boxes = bounds.map(|area| Aabb::new(area.min, area.max));
        Index(Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate()))
    }

    /// The numbers of the things whose bounds overlap `area`, in order.
    pub fn within(&self, area: Rect) -> Vec<usize> {
        let probe = Aabb::new(area.min, area.max);
        let mut found: Vec<usize> =
            self.0.intersect_aabb(&probe).map(|leaf| leaf as usize).collect();
        found.sort_unstable();
        found
    }
}
