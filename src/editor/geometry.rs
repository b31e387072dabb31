//! The geometry of anything on a track, so that moving, turning and resizing are each written once.

use std::f32::consts::{PI, TAU};

use crate::math::{Vec2, distance_to_segment, sides, vec2};
use crate::track::limits::PATCH_SIZE_M;
use crate::track::{Geometry, Shape, ShapeKeys};

/// Rounds to the nearest multiple of `1 / per_unit`, so that the number is short in the file.
pub fn rounded(value: f32, per_unit: f32) -> f32 {
    (value * per_unit).round() / per_unit + 0.0
}

pub fn rounded_point(point: Vec2, per_unit: f32) -> Vec2 {
    vec2(rounded(point.x, per_unit), rounded(point.y, per_unit))
}

impl Geometry {
    /// The shape's edge, or a road's centre line.
    pub fn outline(&self) -> Vec<Vec2> {
        self.shape().map_or_else(|| self.corners(), |shape| shape.edge())
    }

    /// Whether its outline comes back to where it began.
    pub fn is_closed(&self) -> bool {
        match *self {
            Geometry::Road { closed, .. } | Geometry::Trip { closed, .. } => closed,
            Geometry::Line { .. } => false,
            Geometry::Pin(_)
            | Geometry::Spot { .. }
            | Geometry::Strip { .. }
            | Geometry::Disc { .. }
            | Geometry::Polygon(_) => true,
        }
    }

    /// The two ends of each line from one corner to the next.
    pub fn legs(&self) -> Vec<(Vec2, Vec2)> {
        let corners = self.corners();
        let count = corners.len().saturating_sub(usize::from(!self.is_closed()));
        sides(&corners).take(count).collect()
    }

    /// Its corners, if it is of a form whose corners are selected, added and removed one by one.
    pub(super) fn points_mut(&mut self) -> Option<&mut Vec<Vec2>> {
        match self {
            Geometry::Polygon(points)
            | Geometry::Road { points, .. }
            | Geometry::Trip { points, .. } => Some(points),
            Geometry::Pin(_)
            | Geometry::Spot { .. }
            | Geometry::Line { .. }
            | Geometry::Strip { .. }
            | Geometry::Disc { .. } => None,
        }
    }

    /// The distance from `point` to the shape; zero inside it.
    pub fn distance(&self, point: Vec2) -> f32 {
        if let Some(shape) = self.shape() {
            return shape.distance(point);
        }
        let gaps = self.legs().into_iter().enumerate().map(|(leg, (from, to))| {
            let width = if let Geometry::Road { widths, .. } = self { widths[leg] } else { 0.0 };
            distance_to_segment(point, from, to) - width / 2.0
        });
        gaps.fold(f32::MAX, f32::min).max(0.0)
    }

    fn shape(&self) -> Option<Shape> {
        Some(match *self {
            Geometry::Pin(at) | Geometry::Spot { at, .. } => {
                Shape::Disc { centre: at, radius: 0.6 }
            }
            Geometry::Disc { at, radius } => Shape::Disc { centre: at, radius: patch_size(radius) },
            Geometry::Strip { from, to, width } => {
                ShapeKeys::Strip(from.into(), to.into(), width).shape()
            }
            Geometry::Polygon(ref corners) if corners.len() >= 3 => Shape::Polygon(corners.clone()),
            Geometry::Line { .. }
            | Geometry::Trip { .. }
            | Geometry::Polygon(_)
            | Geometry::Road { .. } => return None,
        })
    }

    /// Turns and scales whatever its corners do not carry with them. A road keeps its width.
    pub(super) fn turn_and_swell(&mut self, turn: f32, scale: f32) {
        match self {
            Geometry::Spot { heading, .. } => {
                *heading = rounded((*heading + turn + PI).rem_euclid(TAU) - PI, 100.0)
            }
            Geometry::Strip { width: size, .. } | Geometry::Disc { radius: size, .. } => {
                *size = patch_size(rounded(*size * scale, 100.0))
            }
            Geometry::Pin(_)
            | Geometry::Polygon(_)
            | Geometry::Line { .. }
            | Geometry::Trip { .. }
            | Geometry::Road { .. } => {}
        }
    }

    pub(super) fn move_corners(&mut self, map: impl Fn(Vec2) -> Vec2) {
        self.map_corners(|corner| rounded_point(map(corner), 100.0));
    }
}

pub(super) fn patch_size(size: f32) -> f32 {
    size.clamp(*PATCH_SIZE_M.start(), *PATCH_SIZE_M.end())
}
