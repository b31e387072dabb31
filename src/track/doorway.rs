//! A door as it stands on the floor, and when it is due to be open.

use super::limits::LEVELS;
use super::moving::{Door, Opens};
use super::{Inclines, Lap, Level, Levels, Shape, Strip, Track};
use crate::math::{Vec2, distance_to_segment};

/// A gap beside a door is a way round it if its middle is this clear, in metres.
const GAP_CLEARANCE: f32 = 0.9;
/// How much floor a shut door counts as covering, in metres.
const THICKNESS: f32 = 0.4;

pub struct Doorway {
    pub door: Door,
    /// On an incline, it bars both levels.
    pub levels: Levels,
    pub from: Vec2,
    pub to: Vec2,
}

impl Doorway {
    /// A door signals for this many seconds before it shuts.
    pub const WARNING: f32 = 1.0;
    /// The seconds that its leaves take to slide all the way.
    pub const SLIDING: f32 = 0.35;

    pub(super) fn of(door: &Door, level: Level, inclines: &Inclines) -> Doorway {
        let (from, to) = (door.from.into(), door.to.into());
        let doorway = Doorway { door: door.clone(), levels: Levels::only(level), from, to };
        let shape = doorway.shape();
        let other = LEVELS.into_iter().find(|&other| inclines.carry(&shape, level, other));
        Doorway { levels: Levels { own: level, other: other.unwrap_or(level) }, ..doorway }
    }

    /// The floor that it covers when it is shut.
    pub(super) fn shape(&self) -> Shape {
        Shape::Strip(Strip::between(self.door.from, self.door.to, THICKNESS))
    }

    pub fn distance(&self, point: Vec2) -> f32 {
        distance_to_segment(point, self.from, self.to)
    }

    /// Whether the straight line between two points passes between the posts.
    pub fn is_crossed_by(&self, start: Vec2, end: Vec2) -> bool {
        let splits = |a: Vec2, b: Vec2, p: Vec2, q: Vec2| {
            ((b - a).perp_dot(p - a) < 0.0) != ((b - a).perp_dot(q - a) < 0.0)
        };
        splits(self.from, self.to, start, end) && splits(start, end, self.from, self.to)
    }

    pub fn opens_on(&self, lap: Lap) -> bool {
        self.door.laps.include(lap)
    }

    /// On a timer, the seconds since it last began to open; `None` for any other door.
    pub fn phase(&self, time: f64) -> Option<f32> {
        let (start, period) =
            (self.door.start.unwrap_or(0.0), self.door.open_for() + self.door.shut_for());
        (self.door.opens == Opens::Timer)
            .then(|| (time - f64::from(start)).rem_euclid(period.into()) as f32)
    }

    /// The seconds from `time` until its timer has it wide open; zero if it is, or has no timer.
    pub fn wait_at(&self, time: f64) -> f32 {
        match self.phase(time) {
            Some(phase) if phase > self.door.open_for() => {
                self.door.open_for() + self.door.shut_for() - phase + Doorway::SLIDING
            }
            Some(phase) => (Doorway::SLIDING - phase).max(0.0),
            None => 0.0,
        }
    }

    /// The two ends of each leaf, post first, when the door is open by a share from 0 to 1.
    pub fn leaves(&self, openness: f32) -> [(Vec2, Vec2); 2] {
        [self.from, self.to]
            .map(|post| (post, post.lerp(self.from.midpoint(self.to), 1.0 - openness)))
    }
}

impl Track {
    /// Whether the road under `door`, or an area, has room for a cart beyond either post. A gap
    /// with another door across it counts unless that one `is_shut`.
    pub fn has_gap_beside(&self, door: &Doorway, is_shut: impl Fn(&Doorway) -> bool) -> bool {
        let (middle, along) = (door.from.midpoint(door.to), (door.to - door.from).normalize());
        let (road, floor) = (
            self.station(self.place_on(door.levels.own, middle)),
            self.on(door.levels.own).safe_floor(),
        );
        let is_beside = |&spot: &Vec2| {
            road.beside(0.0).local(spot).y.abs() < road.half_width
                || self.is_free_ground(door.levels.own, spot)
        };
        let is_clear = |spot: Vec2| {
            let mut shut = self
                .doors
                .iter()
                .filter(|other| other.levels.include(door.levels.own) && is_shut(other));
            floor.clearance(spot) > GAP_CLEARANCE
                && shut.all(|other| other.distance(spot) > GAP_CLEARANCE)
        };
        [(door.from, -along), (door.to, along)].into_iter().any(|(post, way)| {
            (1..=40)
                .map(|step| post + way * (step as f32 * 0.2))
                .take_while(is_beside)
                .any(is_clear)
        })
    }
}
