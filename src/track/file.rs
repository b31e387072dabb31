//! A track as its author writes it.

use serde::{Deserialize, Serialize};

use super::features::{Area, Floor, Island, Magnet, Pit, Prop, Ramp, Slope, Travelator, Zone};
use super::goods::{Shelf, Till};
use super::looks::{Decor, Region};
use super::moving::{Door, Mover};
use super::spline::Knot;
use super::{Level, Medals, Theme};
use crate::math::{Vec2, vec2};

/// The newest version of the format.
pub const VERSION: u32 = 2;
pub const DEFAULT_LAPS: u32 = 3;

/// Points nearer to each other than this are one point, in metres.
const SAME_POINT: f32 = 0.001;

// The editor writes every type's keys in the order of its fields.
/// A Wonky Wheel track. Distances are metres; x runs right and y runs down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct TrackFile {
    /// Where an editor finds this schema. The game does not use it.
    #[serde(rename = "$schema")]
    pub schema: Option<String>,
    /// The version of the format: 2, or 1 for a track that needs nothing newer.
    pub version: u32,
    /// The name shown in the game.
    pub name: String,
    /// Who made it; shown beside the name.
    pub author: Option<String>,
    /// The look of the place, and its usual floor; supermarket if left out.
    pub theme: Option<Theme>,
    /// The full width of the floor, wherever a point does not give its own.
    pub width: f32,
    /// Laps in a race; 3 if left out.
    pub laps: Option<u32>,
    /// Makes this a race from the path's first point to its last, instead of laps.
    pub open: Option<bool>,
    /// Makes this an arena, with bouts of this many seconds. Everything inside the path is then floor.
    pub bout: Option<u32>,
    /// Makes this a shop, with a list of this many goods. Everything inside the path is then floor.
    pub list: Option<u32>,
    /// Makes every point a rounded corner between straights, instead of part of a sweeping curve.
    pub corner_radius: Option<f32>,
    /// The centre line in driving order. Unless it is `open`, it closes by itself. The first point is the start line.
    pub path: Vec<PathPoint>,
    /// Other roads, each leaving the path and joining it again.
    #[serde(default)]
    pub routes: Vec<Route>,
    /// Open floor, added to the path's.
    #[serde(default)]
    pub areas: Vec<Area>,
    /// Solid things that stand on the floor.
    #[serde(default)]
    pub islands: Vec<Island>,
    /// Times to beat.
    pub medals: Option<Medals>,
    /// The floor wherever no zone lies; asphalt in a car park and tile elsewhere, if left out.
    pub floor: Option<Floor>,
    /// Patches of other floors.
    #[serde(default)]
    pub zones: Vec<Zone>,
    /// Wedges that launch carts.
    #[serde(default)]
    pub ramps: Vec<Ramp>,
    /// Strips that pull one way.
    #[serde(default)]
    pub slopes: Vec<Slope>,
    /// Discs that pull toward a point.
    #[serde(default)]
    pub magnets: Vec<Magnet>,
    /// Strips of moving floor.
    #[serde(default)]
    pub travelators: Vec<Travelator>,
    /// Things to hit.
    #[serde(default)]
    pub props: Vec<Prop>,
    /// Where goods are offered; along the walls if left out.
    #[serde(default)]
    pub shelves: Vec<Shelf>,
    /// A shop's checkout lanes; one at the path's first point if left out.
    #[serde(default)]
    pub tills: Vec<Till>,
    /// Holes in the floor.
    #[serde(default)]
    pub pits: Vec<Pit>,
    /// Doors across the way.
    #[serde(default)]
    pub doors: Vec<Door>,
    /// Shoppers, polishers, forklifts and cars.
    #[serde(default)]
    pub movers: Vec<Mover>,
    /// Parts of the track with another theme, department or light.
    #[serde(default)]
    pub regions: Vec<Region>,
    /// Landmarks, furniture and signs.
    #[serde(default)]
    pub decor: Vec<Decor>,
}

/// A point of the centre line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct PathPoint {
    /// Metres to the right.
    pub x: f32,
    /// Metres down.
    pub y: f32,
    /// The full width of the floor here.
    pub width: Option<f32>,
    /// Makes this point a corner between straights, rounded to this radius.
    pub corner_radius: Option<f32>,
    /// The level here: 1 for a bridge, -1 for an underpass. If left out, it is 0, or a route's own.
    pub level: Option<Level>,
}

/// An alternative route. Taking it is as good as taking the part of the path that it replaces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Route {
    /// Its full width; the track's if left out.
    pub width: Option<f32>,
    /// Rounds its corners to this radius; the track's if left out.
    pub corner_radius: Option<f32>,
    /// The level of each of its points that gives none; 0 if left out.
    pub level: Option<Level>,
    /// Its centre line in driving order, from a point on the main path to a later one.
    pub path: Vec<PathPoint>,
}

impl TrackFile {
    /// The path alone, with nothing added to it or placed on it.
    pub fn path_only(&self) -> TrackFile {
        let TrackFile { width, open, bout, list, corner_radius, .. } = *self;
        TrackFile {
            version: VERSION,
            name: "Path".to_owned(),
            open,
            bout,
            list,
            width,
            corner_radius,
            path: self.path.clone(),
            ..TrackFile::default()
        }
    }

    /// Whether the path closes by itself.
    pub fn is_loop(&self) -> bool {
        self.open != Some(true)
    }

    /// Whether everything inside the path is floor, as in an arena or a shop.
    pub fn is_open_floor(&self) -> bool {
        self.bout.is_some() || self.list.is_some()
    }

    pub fn base_floor(&self) -> Floor {
        self.floor.unwrap_or(if self.theme == Some(Theme::CarPark) {
            Floor::Asphalt
        } else {
            Floor::Tile
        })
    }

    /// The path with defaults filled in, and without doubled points or a repeat of the first.
    pub fn knots(&self) -> Vec<Knot> {
        let mut points = without_repeats(&self.path);
        while self.is_loop()
            && let [first, .., last] = points.as_mut_slice()
            && first.absorb(last)
        {
            points.pop();
        }
        points.iter().map(|point| point.knot(self.width, self.corner_radius, None)).collect()
    }

    pub fn route_knots(&self, route: &Route) -> Vec<Knot> {
        let (width, radius) =
            (route.width.unwrap_or(self.width), route.corner_radius.or(self.corner_radius));
        without_repeats(&route.path)
            .iter()
            .map(|point| point.knot(width, radius, route.level))
            .collect()
    }
}

fn without_repeats(points: &[PathPoint]) -> Vec<PathPoint> {
    let mut points = points.to_vec();
    points.dedup_by(|repeat, kept| kept.absorb(repeat));
    points
}

impl PathPoint {
    pub fn at(Vec2 { x, y }: Vec2) -> PathPoint {
        PathPoint { x, y, width: None, corner_radius: None, level: None }
    }

    pub fn position(&self) -> Vec2 {
        vec2(self.x, self.y)
    }
    fn knot(&self, width: f32, corner_radius: Option<f32>, level: Option<Level>) -> Knot {
        Knot {
            level: self.level.or(level).unwrap_or(0),
            position: self.position(),
            width: self.width.unwrap_or(width),
            corner_radius: self.corner_radius.or(corner_radius),
        }
    }

    pub fn coincides_with(&self, other: &PathPoint) -> bool {
        self.position().distance(other.position()) < SAME_POINT
    }

    /// If `repeat` is at the same position, copies any values that only it gives and returns true.
    fn absorb(&mut self, repeat: &PathPoint) -> bool {
        let same = self.coincides_with(repeat);
        if same {
            self.width = self.width.or(repeat.width);
            self.level = self.level.or(repeat.level);
            self.corner_radius = self.corner_radius.or(repeat.corner_radius);
        }
        same
    }
}
