//! A centre line, measured: what lies at a distance, and what distance a position is at.

use std::ops::RangeInclusive;

use super::Level;
use super::index::Index;
use super::limits::WALL_CLEARANCE;
use super::spline::Traced;
use crate::math::{Pose, Rect, Vec2, lerp, share_along};

/// The gap between stations that a course aims for, in metres.
const SPACING: f64 = 0.5;
/// A search first samples one station in every few, skipping this many on each side of it.
const SAMPLE_RADIUS: i64 = 2;

/// The metres of straight road that a race from end to end gets before its start, for the grid, and
/// after its finish.
const RUN_OFF: f64 = 18.0;

/// What a course does at its first and last points.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    /// It closes into a loop.
    Joined,
    /// It stops, as a route does.
    Cut,
    /// It runs straight on for a little way.
    RunOff,
}

#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub position: Vec2,
    pub forward: Vec2,
    pub half_width: f32,
    pub level: Level,
    /// Whether its level may be changed to that of a neighbour, to move an incline.
    pub(super) is_climbing: bool,
    /// The clear line through the road: its offset to the right of the centre, and its distance
    /// from the nearest wall. They are zero and `half_width` except beside an obstacle.
    pub way: f32,
    pub room: f32,
}

impl Station {
    /// A pose `offset` metres right of the centre line, facing along it.
    pub fn beside(self, offset: f32) -> Pose {
        Pose { position: self.position + self.forward.perp() * offset, forward: self.forward }
    }

    /// A pose in a lane of the clear line: from -1, where a cart just clears the left wall, to 1.
    pub fn in_lane(self, lane: f32) -> Pose {
        self.beside(self.way + lane * (self.room - WALL_CLEARANCE))
    }

    /// The left and the right edge of the road.
    pub fn edges(self) -> [Vec2; 2] {
        [-1.0, 1.0].map(|side| self.beside(side * self.half_width).position)
    }

    pub fn way_through(self) -> Vec2 {
        self.beside(self.way).position
    }

    /// How far `point` is beyond this station's floor; negative on it.
    pub fn overhang(self, point: Vec2) -> f32 {
        self.position.distance(point) - self.half_width
    }
}

/// The metres saved by going straight from one station to another, instead of along the course.
pub fn saving((from, a): (f64, Station), (to, b): (f64, Station)) -> f64 {
    (to - from).abs() - f64::from(a.position.distance(b.position))
}

/// Distances are metres from the first point. On a loop they do not wrap: they are negative on the
/// grid and keep growing lap after lap, which is why they are 64-bit.
pub struct Course {
    pub(super) stations: Vec<Station>,
    spacing: f64,
    closed: bool,
    /// How far the first station is before the first point, and the last station after the last.
    run_off: f64,
    floors: Index,
    /// From one station to the next, no point's overhang changes by more than this.
    steepest: f32,
}

impl Course {
    pub(super) fn through(traced: &[Traced], ends: Ends) -> Course {
        let closed = ends == Ends::Joined;
        let legs = || traced.iter().zip(traced[1..].iter().chain(&traced[..usize::from(closed)]));
        let leg_length = |(a, b): (&Traced, &Traced)| f64::from(a.position.distance(b.position));
        let length: f64 = legs().map(leg_length).sum();
        let count = (length / SPACING).round().max(3.0) as usize;
        let spacing = length / count as f64;

        let mut spaced: Vec<Traced> = Vec::with_capacity(count + 1);
        let mut leg_start = 0.0;
        for (a, b) in legs() {
            let leg = leg_length((a, b));
            while spaced.len() < count && (spaced.len() as f64 * spacing) < leg_start + leg {
                let share = ((spaced.len() as f64 * spacing - leg_start) / leg) as f32;
                let position = a.position + (b.position - a.position) * share;
                spaced.push(Traced { position, width: lerp(a.width, b.width, share), ..*a });
            }
            leg_start += leg;
        }
        spaced.extend(traced.last().filter(|_| !closed));
        let extra = if ends == Ends::RunOff { (RUN_OFF / spacing).ceil() as usize } else { 0 };
        for _ in 0..2 {
            run_on(&mut spaced, extra, spacing as f32);
            spaced.reverse();
        }

        let position = |index: i64| spaced[slot(index, spaced.len(), closed)].position;
        let station = |(index, point): (i64, &Traced)| Station {
            position: point.position,
            forward: (position(index + 1) - position(index - 1)).normalize_or(Vec2::X),
            half_width: point.width / 2.0,
            level: point.level,
            is_climbing: point.is_climbing,
            way: 0.0,
            room: point.width / 2.0,
        };
        Course {
            stations: (0..).zip(&spaced).map(station).collect(),
            floors: Index::of(
                spaced.iter().map(|p| Rect::centred(p.position, Vec2::splat(p.width))),
            ),
            spacing,
            closed,
            run_off: extra as f64 * spacing,
            steepest: 1.05
                * (0..spaced.len())
                    .map(|index| {
                        let [a, b] =
                            [index, (index + 1) % spaced.len()].map(|index| spaced[index].width);
                        spacing as f32 + (a - b).abs() / 2.0
                    })
                    .fold(0.0, f32::max),
        }
    }

    /// A lap; or from the first point to the last.
    pub fn length(&self) -> f64 {
        self.spacing * (self.stations.len() - usize::from(!self.closed)) as f64 - 2.0 * self.run_off
    }

    /// The distances of its first and last stations. A loop goes on for ever.
    pub fn extent(&self) -> (f64, f64) {
        if self.closed {
            (f64::MIN, f64::MAX)
        } else {
            (-self.run_off, self.length() + self.run_off)
        }
    }

    pub(super) fn distance_of(&self, index: usize) -> f64 {
        index as f64 * self.spacing - self.run_off
    }

    pub fn spacing(&self) -> f32 {
        self.spacing as f32
    }

    pub fn is_loop(&self) -> bool {
        self.closed
    }

    pub fn stations(&self) -> &[Station] {
        &self.stations
    }

    /// Every station, with its distance.
    pub fn measured(&self) -> impl Iterator<Item = (f64, Station)> {
        self.stations.iter().enumerate().map(|(index, &station)| (self.distance_of(index), station))
    }

    /// The stations whose floor may reach into `area`, in order, with their distances.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = (f64, Station)> {
        self.floors
            .within(area)
            .into_iter()
            .map(|index| (self.distance_of(index), self.stations[index]))
    }

    /// The distance along the course that is level with `point`, searching the whole course.
    pub fn nearest(&self, point: Vec2) -> f64 {
        self.nearest_on(None, point)
    }

    /// Like `nearest`, but keeps to `level` if the course has any stretch on it.
    pub fn nearest_on(&self, level: Option<Level>, point: Vec2) -> f64 {
        let gap = |(_, station): &(f64, Station)| {
            let is_elsewhere = level.is_some_and(|level| level != station.level);
            if is_elsewhere { f32::MAX } else { station.position.distance_squared(point) }
        };
        let best = self
            .measured()
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .map_or(0.0, |(distance, _)| distance);
        self.locate(point, best, 1.0)
    }

    /// The same spot on a loop as `distance`, in whichever lap is nearest to `near`.
    pub fn same_lap(&self, distance: f64, near: f64) -> f64 {
        let laps = if self.closed { ((near - distance) / self.length()).round() } else { 0.0 };
        distance + laps * self.length()
    }

    /// The same spot as `distance`, in the first lap.
    pub fn in_lap(&self, distance: f64) -> f64 {
        if self.closed { distance.rem_euclid(self.length()) } else { distance }
    }

    /// The metres to drive from one distance until next at another; infinite if it is never passed.
    pub fn to_go(&self, from: f64, to: f64) -> f64 {
        Some(self.in_lap(to - from)).filter(|&metres| metres >= 0.0).unwrap_or(f64::INFINITY)
    }

    pub(super) fn station(&self, index: i64) -> Station {
        self.stations[slot(index, self.stations.len(), self.closed)]
    }

    pub fn at(&self, distance: f64) -> Station {
        let steps = (distance + self.run_off) / self.spacing;
        let index = steps.floor();
        let share = (steps - index) as f32;
        let (a, b) = (self.station(index as i64), self.station(index as i64 + 1));
        Station {
            position: a.position + (b.position - a.position) * share,
            forward: a.forward.lerp(b.forward, share).normalize_or(a.forward),
            half_width: lerp(a.half_width, b.half_width, share),
            way: lerp(a.way, b.way, share),
            room: lerp(a.room, b.room, share),
            ..if share < 0.5 { a } else { b }
        }
    }

    /// The distance along the course that is level with `point`, searching only within `reach` of
    /// `near`. Limiting the search is what tells the two roads of a crossing apart.
    pub fn locate(&self, point: Vec2, near: f64, reach: f64) -> f64 {
        // Searching far round a small loop would let a cart lap it by circling on the spot.
        let reach = if self.closed { reach.min(self.length() / 4.0) } else { reach };
        self.locate_within(point, near - reach..=near + reach)
    }

    /// Like `locate`, but searches the range `sight`, which must be shorter than a lap.
    pub fn locate_within(&self, point: Vec2, sight: RangeInclusive<f64>) -> f64 {
        let (start, end) = self.extent();
        let index_of = |distance: f64| {
            ((distance.clamp(start, end) + self.run_off) / self.spacing).round() as i64
        };
        let (first, last) = (index_of(*sight.start()), index_of(*sight.end()));

        // Stations are compared by overhang first, because the centre of a narrow aisle behind a
        // wall may be nearer than the centre of the road that the point is on.
        let (count, start) = (self.stations.len(), slot(first, self.stations.len(), self.closed));
        let overhang = |index: i64| {
            let place = start + (index - first) as usize;
            self.stations[if place < count { place } else { place % count }].overhang(point)
        };
        let (mut best, mut least) = (first, f32::MAX);
        // If a sampled station is far worse than the middle one, its neighbours can be skipped too.
        let hopeless = overhang(first.midpoint(last)) + SAMPLE_RADIUS as f32 * self.steepest;
        for from in (first..=last).step_by(2 * SAMPLE_RADIUS as usize + 1) {
            if overhang((from + SAMPLE_RADIUS).min(last)) <= hopeless {
                for index in from..=(from + 2 * SAMPLE_RADIUS).min(last) {
                    let here = overhang(index);
                    (best, least) = if here < least { (index, here) } else { (best, least) };
                }
            }
        }

        let gap = |index: i64| self.station(index).position.distance_squared(point);
        for step in [1, -1] {
            while (first..=last).contains(&(best + step)) && gap(best + step) < gap(best) {
                best += step;
            }
        }
        let share_toward = |step: i64| {
            share_along(point, self.station(best).position, self.station(best + step).position)
        };
        (best as f64 + f64::from(share_toward(1) - share_toward(-1))) * self.spacing - self.run_off
    }
}

/// Adds `count` points straight on from the last.
fn run_on(points: &mut Vec<Traced>, count: usize, spacing: f32) {
    let [.., before, last] = points[..] else { return };
    let step = (last.position - before.position).normalize_or(Vec2::X) * spacing;
    points.extend(
        (1..=count).map(|steps| Traced { position: last.position + step * steps as f32, ..last }),
    );
}

/// An index wraps round a loop, and stops at the ends of an open line.
pub fn slot(index: i64, count: usize, closed: bool) -> usize {
    match u32::try_from(index) {
        // This runs hundreds of times a tick, and a short unsigned division is the quickest kind.
        Ok(index) if closed => (index % count as u32) as usize,
        _ if closed => index.rem_euclid(count as i64) as usize,
        _ => index.clamp(0, count as i64 - 1) as usize,
    }
}
