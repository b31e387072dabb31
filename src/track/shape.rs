//! The shapes that zones, areas and islands come in.

use std::f32::consts::TAU;

use super::Point;
use crate::math::{Pose, Rect, Vec2, direction, distance_to_segment, sides, vec2};

#[derive(Clone, Debug)]
pub enum Shape {
    Strip(Strip),
    Disc { centre: Vec2, radius: f32 },
    Polygon(Vec<Vec2>),
}

/// A rectangle with a direction.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    /// The middle of the near end, facing the far one.
    pub start: Pose,
    pub length: f32,
    pub width: f32,
}

impl Strip {
    pub fn between(from: Point, to: Point, width: f32) -> Strip {
        let (forward, length) = (Vec2::from(to) - Vec2::from(from)).normalize_and_length();
        Strip { start: Pose { position: from.into(), forward }, length, width }
    }

    fn local_area(&self) -> Rect {
        Rect::new(vec2(0.0, -self.width / 2.0), vec2(self.length, self.width))
    }
}

impl Shape {
    /// The distance from `point` to the shape; zero inside it.
    pub fn distance(&self, point: Vec2) -> f32 {
        match self {
            Shape::Strip(strip) => {
                let (local, area) = (strip.start.local(point), strip.local_area());
                local.distance(local.clamp(area.min, area.max))
            }
            Shape::Disc { centre, radius } => (centre.distance(point) - radius).max(0.0),
            Shape::Polygon(_) if self.contains(point) => 0.0,
            Shape::Polygon(corners) => sides(corners)
                .map(|(a, b)| distance_to_segment(point, a, b))
                .fold(f32::MAX, f32::min),
        }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Shape::Strip(strip) => strip.local_area().contains(strip.start.local(point)),
            Shape::Disc { centre, radius } => centre.distance_squared(point) <= radius * radius,
            Shape::Polygon(corners) => rapier2d::parry::utils::point_in_poly2d(point, corners),
        }
    }

    /// Its edge as a closed loop.
    pub fn edge(&self) -> Vec<Vec2> {
        match self {
            Shape::Strip(strip) => {
                strip.local_area().corners().map(|corner| strip.start.point(corner)).to_vec()
            }
            Shape::Disc { centre, radius } => {
                // The count is a multiple of four, so that the loop reaches the disc's true bounds.
                let count = 4 * (radius.sqrt() * 6.0).ceil().max(4.0) as u32;
                (0..count)
                    .map(|step| centre + direction(TAU * step as f32 / count as f32) * radius)
                    .collect()
            }
            Shape::Polygon(corners) => corners.clone(),
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.edge())
    }
}
