//! What an author can place on the floor, as written in the file.

use serde::Deserialize;

use crate::math::{Vec2, vec2};

/// A place on the floor.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Vec2 {
        vec2(point.x, point.y)
    }
}

/// What the wheels roll on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Floor {
    /// The plain shop floor.
    #[default]
    Tile,
    /// Grippy and slow.
    Carpet,
    /// Grippy, and nearly as fast as tile.
    Asphalt,
    /// Slippery.
    Wet,
    /// Very slippery, and hard to push on.
    Ice,
    /// Sticky: it drags on any wheel that is in it.
    Spill,
    /// Rattles the wheels off the floor.
    Bumps,
    /// Gives a boost to any cart that touches it.
    Boost,
}

/// A patch of another floor: a strip (`from`, `to`, `width`), a disc (`at`, `radius`) or a `polygon`.
#[derive(Clone, Debug, Deserialize)]
pub struct Zone {
    /// The floor in this zone. Where zones overlap, the later one is on top.
    pub floor: Floor,
    /// The middle of one end of a strip.
    pub from: Option<Point>,
    /// The middle of its other end.
    pub to: Option<Point>,
    /// The strip's full width.
    pub width: Option<f32>,
    /// The centre of a disc.
    pub at: Option<Point>,
    /// The disc's radius.
    pub radius: Option<f32>,
    /// The corners of any other shape, in order.
    pub polygon: Option<Vec<Point>>,
}

/// A wedge that launches carts.
#[derive(Clone, Debug, Deserialize)]
pub struct Ramp {
    /// The middle of its foot.
    pub from: Point,
    /// The middle of its lip.
    pub to: Point,
    /// Its full width.
    pub width: f32,
    /// The height of the lip; a sixth of the ramp's length, up to 1 m, if left out.
    pub height: Option<f32>,
}

/// A strip that pulls everything on it one way.
#[derive(Clone, Debug, Deserialize)]
pub struct Slope {
    /// The middle of its top edge.
    pub from: Point,
    /// The middle of its bottom edge.
    pub to: Point,
    /// Its full width.
    pub width: f32,
    /// The pull downhill, in m/s²; 3 if left out.
    pub pull: Option<f32>,
}

/// A disc that pulls everything on it toward its centre.
#[derive(Clone, Debug, Deserialize)]
pub struct Magnet {
    /// Its centre.
    pub at: Point,
    /// How far it reaches.
    pub radius: f32,
    /// The pull near the centre, in m/s²; 8 if left out. A negative pull pushes away.
    pub pull: Option<f32>,
}

/// A strip of moving floor.
#[derive(Clone, Debug, Deserialize)]
pub struct Travelator {
    /// The middle of the end that it runs from.
    pub from: Point,
    /// The middle of the end that it runs to.
    pub to: Point,
    /// Its full width.
    pub width: f32,
    /// In m/s; 4 if left out.
    pub speed: Option<f32>,
}

/// Something to hit.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Prop {
    /// What it is.
    pub kind: PropKind,
    /// Where it stands.
    pub at: Point,
    /// Which way it faces, in radians clockwise from +x; 0 if left out.
    pub heading: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PropKind {
    /// A pyramid of cans, which scatters.
    Cans,
    /// A cardboard box, which breaks into debris.
    Box,
    /// A traffic cone.
    Cone,
    /// A stray cart, which rolls away.
    Cart,
    /// A soda bottle, which bursts and shoves whatever is near.
    Soda,
}

impl Ramp {
    pub fn height(&self) -> f32 {
        self.height.unwrap_or((Vec2::from(self.from).distance(self.to.into()) / 6.0).min(1.0))
    }
}

impl Slope {
    pub fn pull(&self) -> f32 {
        self.pull.unwrap_or(3.0)
    }
}

impl Magnet {
    pub fn pull(&self) -> f32 {
        self.pull.unwrap_or(8.0)
    }
}

impl Travelator {
    pub fn speed(&self) -> f32 {
        self.speed.unwrap_or(4.0)
    }
}
