//! The outline as a solid shape, with the questions that carts, bots and the checker ask of it.

use rapier2d::parry::query::{PointQuery, Ray, RayCast};
use rapier2d::parry::shape::{Polyline, PolylineFlags};

use super::Outline;
use crate::math::Vec2;

pub struct Walls {
    /// `None` where there are no walls.
    shape: Option<Polyline>,
}

#[derive(Clone, Copy, Debug)]
pub struct NearestWall {
    /// Negative inside the wall.
    pub distance: f32,
    /// The unit vector out of the wall.
    pub normal: Vec2,
}

impl Walls {
    pub(super) const NONE: Walls = Walls { shape: None };

    pub fn along(outline: &Outline) -> Walls {
        let (mut vertices, mut edges) = (Vec::new(), Vec::new());
        for points in &outline.loops {
            let (first, count) = (vertices.len() as u32, points.len() as u32);
            edges.extend((0..count).map(|i| [first + i, first + (i + 1) % count]));
            vertices.extend(points);
        }
        // The polyline is one-sided and closed by index, as a plain one catches carts on its
        // joints.
        let shape = (!edges.is_empty())
            .then(|| Polyline::with_flags(vertices, Some(edges), PolylineFlags::ORIENTED));
        Walls { shape }
    }

    pub fn shape(&self) -> Option<&Polyline> {
        self.shape.as_ref()
    }

    pub fn nearest(&self, point: Vec2) -> NearestWall {
        let Some(shape) = &self.shape else {
            return NearestWall { distance: f32::MAX, normal: Vec2::X };
        };
        let (projection, _) = shape.project_local_point_and_get_feature(point);
        let side = if projection.is_inside { -1.0 } else { 1.0 };
        let (normal, distance) = (point - projection.point).normalize_and_length();
        NearestWall { distance: distance * side, normal: normal * side }
    }

    /// The distance from `point` to the nearest wall; negative off the floor.
    pub fn clearance(&self, point: Vec2) -> f32 {
        self.nearest(point).distance
    }

    pub fn stand_between(&self, from: Vec2, to: Vec2) -> bool {
        self.shape()
            .is_some_and(|shape| shape.intersects_local_ray(&Ray::new(from, to - from), 1.0))
    }
}
