//! A track while it is being furnished: which parts are still free, and how to write things down.

use std::ops::Range;

use super::dice::Dice;
use super::road::{Road, Station};
use super::venues::Venue;
use crate::math::{Pose, Vec2, vec2};
use crate::track::Point;
use crate::track::features::{Island, Prop, Zone};
use crate::track::file::PathPoint;
use crate::track::looks::{Decor, DecorKind, Department};
use crate::track::moving::{Door, Mover, MoverKind, Opens, Waypoint};
use crate::track::{Floor, IslandKind, Laps, PropKind, ShapeKeys, Shaped, TrackFile};

const USUAL_WIDTH_M: f32 = 6.5;
const USUAL_RADIUS_M: f32 = 7.0;
/// The road that stays empty behind the start line, for the grid, and after it.
const GRID_M: usize = 13;
const GETAWAY_M: usize = 9;
const INCLINE_MARGIN_M: f32 = 3.5;

pub struct Site {
    pub file: TrackFile,
    pub venue: Venue,
    pub road: Road,
    pub dice: Dice,
    /// For each station, whether something has been put on it.
    claimed: Vec<bool>,
    /// Discs of ground beside the road that are in use, each as its centre and radius.
    pub plots: Vec<(Vec2, f32)>,
}

/// Rounds to a tenth. Adding zero turns -0 into 0.
pub fn tidy(value: f32) -> f32 {
    (value * 10.0).round() / 10.0 + 0.0
}

pub fn point(at: Vec2) -> Point {
    Point { x: tidy(at.x), y: tidy(at.y) }
}

/// The point so many metres ahead of `pose`, and so many to its right.
pub fn spot(pose: Pose, ahead: f32, right: f32) -> Point {
    point(pose.point(vec2(ahead, right)))
}

/// A strip that runs along the road, with its middle `right` metres from the centre line.
pub fn lane(pose: Pose, ahead: Range<f32>, right: f32, width: f32) -> ShapeKeys<'static> {
    ShapeKeys::Strip(spot(pose, ahead.start, right), spot(pose, ahead.end, right), tidy(width))
}

pub fn shaped<T: Shaped + Default>(shape: ShapeKeys) -> T {
    let mut item = T::default();
    item.set_keys(shape);
    item
}

impl Site {
    pub fn new(name: String, venue: Venue, road: Road, dice: Dice) -> Site {
        let path = road.corners.iter().enumerate().map(|(index, corner)| PathPoint {
            width: Some(corner.width).filter(|&width| width != USUAL_WIDTH_M),
            corner_radius: Some(corner.radius).filter(|&it| it != USUAL_RADIUS_M && index > 0),
            level: Some(corner.level).filter(|&level| level != 0),
            ..PathPoint::at(point(corner.at).into())
        });
        let file = TrackFile {
            version: 2,
            name,
            theme: Some(venue.style.theme),
            width: USUAL_WIDTH_M,
            laps: Some(3),
            corner_radius: Some(USUAL_RADIUS_M),
            path: path.collect(),
            ..TrackFile::default()
        };
        let count = road.stations.len();
        let is_taken = |(index, &station): (usize, &Station)| {
            !(GETAWAY_M..count - GRID_M).contains(&index)
                || road.is_at_crossing(station)
                || road
                    .is_near_incline(station.pose.position, station.half_width + INCLINE_MARGIN_M)
        };
        let claimed = road.stations.iter().enumerate().map(is_taken).collect();
        Site { file, venue, road, dice, claimed, plots: Vec::new() }
    }

    /// The stations of a stretch, if nothing is on any of them.
    pub fn free(&self, stretch: Range<usize>) -> Option<&[Station]> {
        let is_free = !self.claimed.get(stretch.clone())?.contains(&true);
        is_free.then(|| &self.road.stations[stretch])
    }

    pub fn claim(&mut self, stretch: Range<usize>) {
        self.claimed[stretch].fill(true);
    }

    /// The distance from `at` to the nearest road or plot.
    pub fn room_at(&self, at: Vec2) -> f32 {
        let roads = self.road.stations.iter().map(|station| station.clearance(at));
        let plots = self.plots.iter().map(|(centre, radius)| centre.distance(at) - radius);
        roads.chain(plots).fold(f32::MAX, f32::min)
    }

    pub fn slippery_floor(&self) -> Floor {
        if self.venue.department == Department::Frozen { Floor::Ice } else { Floor::Wet }
    }

    pub fn add_zone(&mut self, floor: Floor, shape: ShapeKeys) -> &mut Zone {
        let zone = self.file.zones.push_mut(shaped(shape));
        zone.floor = floor;
        zone
    }

    pub fn add_island(&mut self, kind: IslandKind, shape: ShapeKeys) {
        self.file.islands.push_mut(shaped::<Island>(shape)).kind = kind;
    }

    pub fn add_prop(&mut self, kind: PropKind, pose: Pose, right: f32) {
        let heading = heading(pose).filter(|_| matches!(kind, PropKind::Box | PropKind::Cart));
        self.file.props.push(Prop { kind, at: spot(pose, 0.0, right), heading, level: None });
    }

    pub fn add_door(&mut self, opens: Opens, from: Point, to: Point) -> &mut Door {
        self.file.doors.push_mut(Door::plain(opens, from, to))
    }

    /// It goes back and forth, and sets off at a random time so that no two keep step.
    pub fn add_mover(&mut self, kind: MoverKind, ends: [Point; 2]) -> &mut Mover {
        self.file.movers.push_mut(Mover {
            kind,
            is_loop: None,
            speed: None,
            start: Some(self.dice.whole(0..=5)).filter(|&start| start > 0.0),
            trail: None,
            laps: Laps::default(),
            level: None,
            path: ends.map(|Point { x, y }| Waypoint { x, y, wait: None }).to_vec(),
        })
    }

    pub fn add_decor(&mut self, kind: DecorKind, at: Vec2) -> &mut Decor {
        let (heading, scale, text, level) = (None, None, None, None);
        self.file.decor.push_mut(Decor { kind, at: point(at), heading, scale, text, level })
    }
}

/// A pose's heading as a file gives it, which is not at all if it is zero.
pub fn heading(pose: Pose) -> Option<f32> {
    Some((pose.heading() * 100.0).round() / 100.0).filter(|&heading| heading != 0.0)
}
