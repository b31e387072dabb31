//! A track as its author writes it.

use serde::Deserialize;

use super::features::{Floor, Magnet, Prop, Ramp, Slope, Travelator, Zone};
use super::spline::Knot;
use crate::math::vec2;

pub const VERSION: u32 = 1;
pub const DEFAULT_LAPS: u32 = 3;

/// Points nearer to each other than this are one point, in metres.
const SAME_POINT: f32 = 0.001;

/// A Wonky Wheel track. Distances are metres; x runs right and y runs down.
#[derive(Clone, Debug, Deserialize)]
pub struct TrackFile {
    /// The version of the format: 1.
    pub version: u32,
    /// The name shown in the game.
    pub name: String,
    /// The full width of the floor, wherever a point does not give its own.
    pub width: f32,
    /// Laps in a race; 3 if left out.
    pub laps: Option<u32>,
    /// Makes every point a rounded corner between straights, instead of part of a sweeping curve.
    pub corner_radius: Option<f32>,
    /// The centre line in driving order. It closes by itself; the first point is the start line.
    pub path: Vec<PathPoint>,
    /// The floor wherever no zone lies; tile if left out.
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
}

/// A point of the centre line.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct PathPoint {
    pub x: f32,
    pub y: f32,
    /// The full width of the floor here.
    pub width: Option<f32>,
    /// Makes this point a corner between straights, rounded to this radius.
    pub corner_radius: Option<f32>,
}

impl TrackFile {
    /// The path with defaults filled in, and without doubled points or a repeat of the first.
    pub fn knots(&self) -> Vec<Knot> {
        let mut points = self.path.clone();
        points.dedup_by(|repeat, kept| kept.absorb(repeat));
        if let [first, .., last] = points.as_mut_slice()
            && first.absorb(last)
        {
            points.pop();
        }
        let knot = |point: PathPoint| Knot {
            position: vec2(point.x, point.y),
            width: point.width.unwrap_or(self.width),
            corner_radius: point.corner_radius.or(self.corner_radius),
        };
        points.into_iter().map(knot).collect()
    }
}

impl PathPoint {
    pub fn coincides_with(&self, other: &PathPoint) -> bool {
        vec2(self.x, self.y).distance(vec2(other.x, other.y)) < SAME_POINT
    }

    /// If `repeat` is this same point, takes over what only it says and returns true.
    fn absorb(&mut self, repeat: &PathPoint) -> bool {
        let same = self.coincides_with(repeat);
        if same {
            self.width = self.width.or(repeat.width);
            self.corner_radius = self.corner_radius.or(repeat.corner_radius);
        }
        same
    }
}
