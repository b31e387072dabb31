//! The generator's own measure of a road, with its bridges, as a station every metre.

use crate::math::{Pose, Vec2, direction, lerp, turn_between};
use crate::track::Level;

const TIGHTEST_RADIUS_M: f32 = 4.5;
/// The least that is left between two stretches, for their walls.
pub const WALL_M: f32 = 1.5;
/// Stations that are this near along the road belong to the same stretch.
const SAME_STRETCH: usize = 15;
/// Within this distance of a crossing, its two roads may overlap.
const CROSSING_M: f32 = 8.5;
/// The sine of the shallowest angle at which roads may cross.
const SHALLOWEST_CROSSING: f32 = 0.8;
/// The cosine of the smallest angle between any parts of them that overlap.
const MOST_PARALLEL: f32 = 0.85;
/// An incline belongs to both of its levels for this many stations beyond each end.
const INCLINE_REACH: usize = 4;

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Vec2,
    pub radius: f32,
    pub width: f32,
    pub level: Level,
}

#[derive(Clone, Copy)]
pub struct Station {
    pub pose: Pose,
    pub half_width: f32,
    /// Positive in a right turn, and zero on a straight.
    pub curvature: f32,
    /// The levels of the corners behind and ahead, which differ on an incline.
    pub levels: [Level; 2],
}

pub struct Road {
    /// The first is the start line.
    pub corners: Vec<Corner>,
    pub stations: Vec<Station>,
    pub crossings: Vec<Vec2>,
    /// Where the level changes, which is halfway along a straight, and the road's half-width there.
    inclines: Vec<(Vec2, f32)>,
}

/// How far before its point a corner of radius 1 begins.
pub fn cut_per_radius(turn: f32) -> f32 {
    libm::tanf(turn.abs() / 2.0)
}

impl Road {
    /// `None` unless it has so many crossings, each with room for a bridge or an underpass on
    /// `level`, and every corner has room to be rounded.
    pub fn through(corners: Vec<Corner>, crossings: usize, level: Level) -> Option<Road> {
        let mut road =
            Road { corners, stations: Vec::new(), crossings: Vec::new(), inclines: Vec::new() };
        road.separate_crossings(level)?;
        (road.crossings.len() == crossings).then_some(())?;
        road.trace()?;
        Some(road)
    }

    fn corner(&self, index: usize) -> Corner {
        self.corners[index % self.corners.len()]
    }

    fn leg(&self, index: usize) -> Vec2 {
        self.corner(index + 1).at - self.corner(index).at
    }

    /// Moves both corners of the shorter leg of each crossing to `level`.
    fn separate_crossings(&mut self, level: Level) -> Option<()> {
        let (count, mut pairs) = (self.corners.len(), Vec::new());
        for (first, second) in (0..count).flat_map(|a| (a + 2..count).map(move |b| (a, b))) {
            let (one, other) = (self.leg(first), self.leg(second));
            let (offset, area) =
                (self.corner(second).at - self.corner(first).at, one.perp_dot(other));
            let shares = [offset.perp_dot(other) / area, offset.perp_dot(one) / area];
            if shares.iter().all(|&share| 0.0 < share && share < 1.0) {
                (area.abs() > SHALLOWEST_CROSSING * one.length() * other.length()).then_some(())?;
                self.crossings.push(self.corner(first).at + one * shares[0]);
                let holds_start = |leg: usize| leg == 0 || leg + 2 >= count;
                let moves_first = holds_start(second) || one.length() < other.length() && first > 0;
                let (moved, kept) = if moves_first { (first, second) } else { (second, first) };
                (!holds_start(moved)).then_some(())?;
                (self.corners[moved].level, self.corners[moved + 1].level) = (level, level);
                pairs.push(kept);
            }
        }
        let is_grounded =
            |&leg: &usize| self.corner(leg).level == 0 && self.corner(leg + 1).level == 0;
        let spares_start = |at: &Vec2| at.length() > 1.5 * CROSSING_M;
        (pairs.iter().all(is_grounded) && self.crossings.iter().all(spares_start)).then_some(())
    }

    fn trace(&mut self) -> Option<()> {
        let count = self.corners.len();
        let turns = Vec::from_iter(
            (0..count).map(|it| turn_between(self.leg(it + count - 1), self.leg(it))),
        );
        let mut cuts = vec![0.0; count + 1];
        for index in 1..count {
            // Radii are shrunk here, so that the game never has to shrink them in its own way.
            let room = self.leg(index - 1).length().min(self.leg(index).length()) / 2.0;
            let (corner, per_radius) = (&mut self.corners[index], cut_per_radius(turns[index]));
            corner.radius = corner.radius.min((2.0 * room / per_radius + 0.01).floor() / 2.0);
            (corner.radius >= TIGHTEST_RADIUS_M.max(corner.width / 2.0 + 1.0)).then_some(())?;
            cuts[index] = corner.radius * per_radius;
        }
        let mut along = 0.0;
        for index in 0..count {
            let (from, to, leg) = (self.corner(index), self.corner(index + 1), self.leg(index));
            let (forward, straight) =
                (leg.normalize(), leg.length() - cuts[index] - cuts[index + 1]);
            let turn = turns[(index + 1) % count];
            let length = straight + to.radius * turn.abs();
            if from.level != to.level {
                let middle = from.at + forward * (cuts[index] + straight / 2.0);
                self.inclines.push((middle, from.width.max(to.width) / 2.0));
            }
            while along < length {
                let share = (along / straight.max(0.1)).min(1.0);
                let mut station = Station {
                    pose: Pose {
                        position: from.at + forward * (cuts[index] + along.min(straight)),
                        forward,
                    },
                    half_width: lerp(from.width, to.width, share * share * (3.0 - 2.0 * share))
                        / 2.0,
                    curvature: 0.0,
                    levels: [from.level, to.level],
                };
                if along > straight {
                    let radius = to.radius.copysign(turn);
                    let turned = direction((along - straight) / radius).rotate(forward);
                    let position = station.pose.position + (forward - turned).perp() * radius;
                    station.pose = Pose { position, forward: turned };
                    (station.curvature, station.levels) = (1.0 / radius, [to.level; 2]);
                }
                self.stations.push(station);
                along += 1.0;
            }
            along -= length;
        }
        Some(())
    }

    /// Whether there is a wall between every two stretches, except where one crosses over another.
    pub fn keeps_apart(&self) -> bool {
        let count = self.stations.len();
        (0..count).all(|index| {
            let own = self.stations[index];
            (index + SAME_STRETCH..count.min(index + count - SAME_STRETCH)).all(|other| {
                self.stations[other].clearance(own.pose.position) >= own.half_width + WALL_M
                    || self.is_overpass(index, other)
            })
        })
    }

    /// Whether two stations pass cleanly, one above the other and well away from any incline.
    fn is_overpass(&self, first: usize, second: usize) -> bool {
        let count = self.stations.len();
        let levels = |index: usize| {
            [count - INCLINE_REACH, INCLINE_REACH]
                .map(|it| self.stations[(index + it) % count].levels)
        };
        let (one, other) = (self.stations[first], self.stations[second]);
        levels(first).as_flattened().iter().all(|it| !levels(second).as_flattened().contains(it))
            && one.pose.forward.dot(other.pose.forward).abs() < MOST_PARALLEL
            && self.is_at_crossing(one)
            && self.is_at_crossing(other)
    }

    /// Whatever comes near an incline is on both of its levels, so features keep their distance.
    pub fn is_near_incline(&self, at: Vec2, margin: f32) -> bool {
        self.inclines.iter().any(|(middle, half_width)| middle.distance(at) < half_width + margin)
    }

    pub fn is_at_crossing(&self, station: Station) -> bool {
        self.crossings.iter().any(|at| at.distance(station.pose.position) < CROSSING_M)
    }
}

impl Station {
    /// Whether it is neither in a bend nor on an incline.
    pub fn is_plain(&self) -> bool {
        self.curvature == 0.0 && self.levels[0] == self.levels[1]
    }

    pub fn is_on_ground(&self) -> bool {
        self.levels == [0, 0]
    }

    /// How far `point` is beyond the edge of the road here.
    pub fn clearance(self, point: Vec2) -> f32 {
        self.pose.position.distance(point) - self.half_width
    }
}
