//! Where something is, as a file gives it: a point, and a level.

use serde::{Deserialize, Serialize};

use crate::math::{Vec2, vec2};

/// A storey: 0 is the ground, 1 a bridge over it, and -1 an underpass.
pub type Level = i8;

/// A place on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Point {
    /// Metres to the right.
    pub x: f32,
    /// Metres down.
    pub y: f32,
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Vec2 {
        vec2(point.x, point.y)
    }
}

impl From<Vec2> for Point {
    fn from(Vec2 { x, y }: Vec2) -> Point {
        Point { x, y }
    }
}
