//! The things that move and change during a match, as written in the file.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::feature::features;
use super::{Floor, Geometry, Laps, Level, Point};
use crate::math::{Vec2, vec2};
use crate::names::named;

/// Something that follows a path on a timetable, and pushes what it meets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Mover {
    /// What it is.
    pub kind: MoverKind,
    /// Whether it goes on from its last point to its first. If not, it goes back the way that it came.
    #[serde(rename = "loop")]
    pub is_loop: Option<bool>,
    /// In m/s; its kind's usual speed if left out.
    pub speed: Option<f32>,
    /// The seconds after the start signal at which it is at its first point; 0 if left out.
    pub start: Option<f32>,
    /// The floor that it leaves behind it for a few seconds.
    pub trail: Option<Floor>,
    /// The laps on which it is there; all, if left out. -1 is the last lap.
    #[serde(default)]
    pub laps: Laps,
    /// Its level; that of the road beside it, if left out.
    pub level: Option<Level>,
    /// The points that it passes, in order. It may go through walls.
    pub path: Vec<Waypoint>,
}

/// A point of a mover's path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Waypoint {
    /// Metres to the right.
    pub x: f32,
    /// Metres down.
    pub y: f32,
    /// The seconds for which it stops here.
    pub wait: Option<f32>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MoverKind {
    /// Strolls, and dives clear of a fast cart.
    Shopper,
    /// A floor polisher; best with a wet trail.
    Polisher,
    /// It backs up instead of turning round.
    Forklift,
    /// So does this.
    Car,
}

named!(MoverKind);

/// A pair of sliding leaves across the way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Door {
    /// What opens it.
    pub opens: Opens,
    /// One post; best at a wall.
    pub from: Point,
    /// The other post.
    pub to: Point,
    /// On a timer, the seconds for which it is open; 4 if left out.
    pub open_for: Option<f32>,
    /// On a timer, the seconds for which it is shut; 2 if left out.
    pub shut_for: Option<f32>,
    /// On a timer, the seconds after the start signal at which it opens; 0 if left out.
    pub start: Option<f32>,
    /// How near a cart must come to open it; 8 m if left out.
    pub reach: Option<f32>,
    /// The laps on which it opens; all, if left out. -1 is the last lap.
    #[serde(default)]
    pub laps: Laps,
    /// Its level; that of the road under it, if left out.
    pub level: Option<Level>,
}

impl Door {
    /// With every optional key left out.
    pub fn plain(opens: Opens, from: Point, to: Point) -> Door {
        let (open_for, shut_for, start, reach, laps, level) = Default::default();
        Door { opens, from, to, open_for, shut_for, start, reach, laps, level }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Opens {
    /// It opens and shuts by itself, over and over.
    Timer,
    /// It opens as a cart nears.
    Near,
    /// It stands open all through its `laps`.
    Lap,
}

named!(Opens);

features!(Mover,
    |it| Some(Geometry::Trip { points: it.points().collect(), closed: it.is_loop() }),
    Geometry::Trip { points, .. } => for (own, at) in it.path.iter_mut().zip(points) {
        (own.x, own.y) = (at.x, at.y);
    }
);

features!(Door,
    |it| Some(Geometry::Line { from: it.from.into(), to: it.to.into() }),
    &Geometry::Line { from, to } => (it.from, it.to) = (from.into(), to.into())
);

impl Mover {
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.path.iter().map(|point| vec2(point.x, point.y))
    }

    pub fn is_loop(&self) -> bool {
        self.is_loop.unwrap_or(false)
    }

    pub fn speed(&self) -> f32 {
        self.speed.unwrap_or(match self.kind {
            MoverKind::Shopper => 1.3,
            MoverKind::Polisher => 2.0,
            MoverKind::Forklift => 3.0,
            MoverKind::Car => 5.0,
        })
    }
}

impl MoverKind {
    /// Half of its length and of its width, in metres.
    pub fn half_size(self) -> Vec2 {
        match self {
            MoverKind::Shopper => vec2(0.4, 0.4),
            MoverKind::Polisher => vec2(0.9, 0.55),
            MoverKind::Forklift => vec2(1.4, 0.65),
            MoverKind::Car => vec2(1.75, 0.8),
        }
    }

    /// Whether it goes back in reverse, instead of turning round.
    pub fn reverses(self) -> bool {
        matches!(self, MoverKind::Forklift | MoverKind::Car)
    }
}

impl Door {
    pub fn open_for(&self) -> f32 {
        self.open_for.unwrap_or(4.0)
    }

    pub fn shut_for(&self) -> f32 {
        self.shut_for.unwrap_or(2.0)
    }

    pub fn reach(&self) -> f32 {
        self.reach.unwrap_or(8.0)
    }
}
