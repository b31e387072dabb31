//! The forms that anything on a track can take, so that moving, mirroring and measuring are each
//! written once.

use super::{Shape, Strip};
use crate::math::{Rect, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// A place with no heading.
    Pin(Vec2),
    Spot {
        at: Vec2,
        heading: f32,
    },
    /// A doorway, from one post to the other.
    Line {
        from: Vec2,
        to: Vec2,
    },
    Strip {
        from: Vec2,
        to: Vec2,
        width: f32,
    },
    Disc {
        at: Vec2,
        radius: f32,
    },
    Polygon(Vec<Vec2>),
    /// A centre line, with the width at each point.
    Road {
        points: Vec<Vec2>,
        widths: Vec<f32>,
        closed: bool,
    },
    /// The way that a mover goes.
    Trip {
        points: Vec<Vec2>,
        closed: bool,
    },
}

impl Geometry {
    pub fn corners(&self) -> Vec<Vec2> {
        match self {
            Geometry::Pin(at) | Geometry::Spot { at, .. } | Geometry::Disc { at, .. } => vec![*at],
            Geometry::Line { from, to } | Geometry::Strip { from, to, .. } => vec![*from, *to],
            Geometry::Polygon(points)
            | Geometry::Road { points, .. }
            | Geometry::Trip { points, .. } => points.clone(),
        }
    }

    pub fn map_corners(&mut self, moved: impl Fn(Vec2) -> Vec2) {
        match self {
            Geometry::Pin(at) | Geometry::Spot { at, .. } | Geometry::Disc { at, .. } => {
                *at = moved(*at)
            }
            Geometry::Line { from, to } | Geometry::Strip { from, to, .. } => {
                (*from, *to) = (moved(*from), moved(*to))
            }
            Geometry::Polygon(points)
            | Geometry::Road { points, .. }
            | Geometry::Trip { points, .. } => {
                points.iter_mut().for_each(|point| *point = moved(*point))
            }
        }
    }

    pub fn centre(&self) -> Vec2 {
        Rect::around(self.corners()).centre()
    }

    /// The floor that it covers; `None` for a form that has no area.
    pub fn area(&self) -> Option<Shape> {
        match *self {
            Geometry::Strip { from, to, width } => {
                Some(Shape::Strip(Strip::between(from.into(), to.into(), width)))
            }
            Geometry::Disc { at, radius } => Some(Shape::Disc { centre: at, radius }),
            Geometry::Polygon(ref corners) => Some(Shape::Polygon(corners.clone())),
            Geometry::Pin(_)
            | Geometry::Spot { .. }
            | Geometry::Line { .. }
            | Geometry::Road { .. }
            | Geometry::Trip { .. } => None,
        }
    }
}
