//! What an author can place on the floor, as written in the file.

use serde::{Deserialize, Serialize};

use super::feature::features;
use super::shaped::{ShapeKeys, Shaped, shaped};
use super::{Geometry, Laps, Level, Point};
use crate::math::Vec2;

/// What the wheels roll on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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

shaped! {
    /// A patch of another floor.
    Zone {
        /// The floor in this zone. Where zones overlap, the later one is on top.
        pub floor: Floor,
        /// The laps on which it is there; all, if left out. -1 is the last lap.
        #[serde(default)]
        pub laps: Laps,
    }
}

shaped! {
    /// A hole in the floor. A cart that falls in loses a short, fixed time.
    Pit {}
}

shaped! {
    /// Open floor that overlaps the path, in which carts may take any line.
    Area {}
}

shaped! {
    /// Something solid, as hard as a wall.
    Island {
        /// What it looks like.
        pub kind: IslandKind,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum IslandKind {
    /// Stocked shelves; best as a strip about 1.8 m wide.
    #[default]
    Shelf,
    /// A chest freezer; best as a strip about 1.8 m wide.
    Freezer,
    /// A column; best as a disc.
    Pillar,
    /// A checkout; best as a strip about 4 m by 1.8 m.
    Till,
    /// A low wall, which a cart clears from a ramp.
    Barrier,
}

/// A wedge that launches carts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Ramp {
    /// The middle of its foot.
    pub from: Point,
    /// The middle of its lip.
    pub to: Point,
    /// Its full width.
    pub width: f32,
    /// The height of the lip; a sixth of the ramp's length, up to 1 m, if left out.
    pub height: Option<f32>,
    /// Its level; that of the road under it, if left out.
    pub level: Option<Level>,
}

/// A strip that pulls everything on it one way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Slope {
    /// The middle of its top edge.
    pub from: Point,
    /// The middle of its bottom edge.
    pub to: Point,
    /// Its full width.
    pub width: f32,
    /// The pull downhill, in m/s²; 3 if left out.
    pub pull: Option<f32>,
    /// Its level; that of the road under it, if left out.
    pub level: Option<Level>,
}

/// A disc that pulls everything on it toward its centre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Magnet {
    /// Its centre.
    pub at: Point,
    /// How far it reaches.
    pub radius: f32,
    /// The pull near the centre, in m/s²; 8 if left out. A negative pull pushes away.
    pub pull: Option<f32>,
    /// Its level; that of the road under it, if left out.
    pub level: Option<Level>,
}

/// A strip of moving floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Travelator {
    /// The middle of the end that it runs from.
    pub from: Point,
    /// The middle of the end that it runs to.
    pub to: Point,
    /// Its full width.
    pub width: f32,
    /// In m/s; 4 if left out.
    pub speed: Option<f32>,
    /// Its level; that of the road under it, if left out.
    pub level: Option<Level>,
}

/// Something to hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Prop {
    /// What it is.
    pub kind: PropKind,
    /// Where it stands.
    pub at: Point,
    /// Which way it faces, in radians clockwise from +x; 0 if left out.
    pub heading: Option<f32>,
    /// Its level; that of the road under it, if left out.
    pub level: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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

features!(shaped: Zone, Area, Island, Pit);
features!(strip: Ramp, Slope, Travelator);
features!(spot: Prop);
features!(Magnet,
    |it| Some(Geometry::Disc { at: it.at.into(), radius: it.radius }),
    &Geometry::Disc { at, radius } => (it.at, it.radius) = (at.into(), radius)
);

impl PropKind {
    pub const ALL: [PropKind; 5] = [Self::Cans, Self::Box, Self::Cone, Self::Cart, Self::Soda];
    /// Roughly how far it reaches from where it stands, in metres.
    pub fn footprint(self) -> f32 {
        match self {
            PropKind::Cans | PropKind::Cart => 0.6,
            PropKind::Box => 0.4,
            PropKind::Cone | PropKind::Soda => 0.25,
        }
    }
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

impl Floor {
    pub const ALL: [Floor; 8] = [
        Self::Tile,
        Self::Carpet,
        Self::Asphalt,
        Self::Wet,
        Self::Ice,
        Self::Spill,
        Self::Bumps,
        Self::Boost,
    ];
}

impl IslandKind {
    pub const ALL: [IslandKind; 5] =
        [Self::Shelf, Self::Freezer, Self::Pillar, Self::Till, Self::Barrier];
}
