//! The shapes that zones, areas and islands come in.

use std::f32::consts::TAU;

use super::Geometry;
use super::features::Point;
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

/// A shape as it was written, before validation.
#[derive(Clone, Copy)]
pub enum ShapeKeys<'a> {
    Strip(Point, Point, f32),
    Disc(Point, f32),
    Polygon(&'a [Point]),
}

pub trait Shaped {
    /// `None` unless the keys describe exactly one shape.
    fn keys(&self) -> Option<ShapeKeys<'_>>;

    fn set_keys(&mut self, keys: ShapeKeys);

    fn shape(&self) -> Option<Shape> {
        self.keys().map(ShapeKeys::shape)
    }

    /// Takes the form of a strip or a disc, or else of a polygon through the geometry's corners.
    fn reshape(&mut self, geometry: &Geometry) {
        match *geometry {
            Geometry::Strip { from, to, width } => {
                self.set_keys(ShapeKeys::Strip(from.into(), to.into(), width))
            }
            Geometry::Disc { at, radius } => self.set_keys(ShapeKeys::Disc(at.into(), radius)),
            _ => self.set_keys(ShapeKeys::Polygon(&Vec::from_iter(
                geometry.corners().into_iter().map(Point::from),
            ))),
        }
    }
}

impl ShapeKeys<'_> {
    pub fn shape(self) -> Shape {
        match self {
            ShapeKeys::Strip(from, to, width) => Shape::Strip(Strip::between(from, to, width)),
            ShapeKeys::Disc(at, radius) => Shape::Disc { centre: at.into(), radius },
            ShapeKeys::Polygon(corners) => {
                Shape::Polygon(corners.iter().map(|&corner| corner.into()).collect())
            }
        }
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
