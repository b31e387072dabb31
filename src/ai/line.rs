//! The racing line, worked out from the track's shape alone.
//!
//! It is a springy wire threaded through a ring round each point of the centre line, and left to
//! straighten. Rings, unlike sideways offsets, stay meaningful in a hairpin tighter than the track.

use crate::math::{Vec2, curvature, share_along};
use crate::track::{Level, Route, Station, Track, slot};

/// The gap between nodes that the line aims for, in metres.
const SPACING: f64 = 1.5;

/// Long bends settle slowly node by node, so they are relaxed first with distant neighbours.
const RELAXATION: [(usize, usize); 3] = [(4, 40), (2, 60), (1, 80)];

/// A route's line covers this many metres of the main path before and after it, unless that is all
/// of the lap. So a long track with many routes costs little more than one with none.
const MARGIN: f64 = 150.0;
/// A bot goes flat out over this many nodes before a jump.
const RUN_UP: i64 = 18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineStyle {
    /// How near a wall the line may bring a cart's centre, in metres.
    wall_margin: f32,
    /// From 0 for the gentlest curves to 1 for the shortest way.
    tautness: f32,
}

impl LineStyle {
    pub const SAFE: LineStyle = LineStyle { wall_margin: 1.15, tautness: 0.0 };
    pub const TIGHT: LineStyle = LineStyle { wall_margin: 0.87, tautness: 0.03 };
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub position: Vec2,
    /// Signed, positive for a right turn, in 1/m.
    pub curvature: f32,
    /// The progress round the course that it counts as, in metres.
    pub distance: f64,
    pub level: Level,
    /// Whether it is on a jump, or on the way to one.
    pub is_run_up: bool,
    /// Whether it is on a jump's ramp.
    pub is_take_off: bool,
    /// The metres to the next node.
    leg: f32,
    /// The ring: anywhere within `room` of `centre` is clear of the walls.
    centre: Vec2,
    room: f32,
}

impl Node {
    fn at(station: Station, distance: f64, style: LineStyle) -> Node {
        let (centre, room) = (station.way_through(), (station.room - style.wall_margin).max(0.0));
        Node {
            position: centre,
            curvature: 0.0,
            distance,
            level: station.level,
            is_run_up: false,
            is_take_off: false,
            leg: 0.0,
            centre,
            room,
        }
    }

    /// How far left and right of a line through `position` the ring reaches.
    pub fn lanes(&self, position: Vec2, forward: Vec2) -> (f32, f32) {
        let middle = forward.perp_dot(self.centre - position);
        (middle - self.room, middle + self.room)
    }

    /// The nearest point to `wanted` that is clear of the walls.
    pub fn confine(&self, wanted: Vec2) -> Vec2 {
        self.centre + (wanted - self.centre).clamp_length_max(self.room)
    }
}

pub struct RacingLine {
    pub nodes: Vec<Node>,
    /// Each door that it passes through, after the node before that door, in order.
    pub doors: Vec<(usize, usize)>,
    /// The lap's length; `None` on a track without laps.
    lap: Option<f64>,
    is_closed: bool,
}

/// A spot on the line, for a driver to aim at.
pub struct Aim<'a> {
    pub position: Vec2,
    pub forward: Vec2,
    pub node: &'a Node,
}

impl RacingLine {
    /// The line along the main path, or by way of one route.
    pub fn along(track: &Track, route: Option<&Route>, style: LineStyle) -> RacingLine {
        let evenly = |length: f64| {
            let count = (length / SPACING).round().max(8.0) as u32;
            (0..count).map(move |index| f64::from(index) / f64::from(count))
        };
        let course = &track.course;
        let on_path = |from: f64, length: f64| {
            evenly(length)
                .map(move |share| from + share * length)
                .map(|distance| Node::at(course.at(distance), distance, style))
        };
        let on_route = |Route { course, entry, span }: &Route| {
            Vec::from_iter(evenly(course.length()).map(|share| {
                Node::at(course.at(share * course.length()), entry + share * span, style)
            }))
        };
        let (lap, (first, last)) = (course.length(), course.extent());
        let is_closed =
            course.is_loop() && route.is_none_or(|route| route.span + 2.0 * MARGIN > lap);
        let nodes = match route {
            None if is_closed => on_path(0.0, lap).collect(),
            None => on_path(first, last - first).collect(),
            Some(route) if is_closed => on_route(route)
                .into_iter()
                .chain(on_path(route.entry + route.span, lap - route.span))
                .collect(),
            Some(route) => {
                let (from, rejoins) = (first.max(route.entry - MARGIN), route.entry + route.span);
                let after = on_path(rejoins, MARGIN.min(last - rejoins));
                on_path(from, route.entry - from).chain(on_route(route)).chain(after).collect()
            }
        };
        let mut line = RacingLine {
            nodes,
            doors: Vec::new(),
            lap: course.is_loop().then_some(lap),
            is_closed,
        };
        let count = line.nodes.len();
        for (stride, passes) in RELAXATION {
            (0..passes).for_each(|_| line.relax(stride as i64, style.tautness));
        }
        for index in 0..count {
            let at = |step: i64| line.node(index as i64 + step).position;
            let (bend, leg) = (curvature(at(-1), at(0), at(1)), at(0).distance(at(1)));
            (line.nodes[index].curvature, line.nodes[index].leg) = (bend, leg);
        }
        line.mark_jumps_and_doors(track);
        line
    }

    fn mark_jumps_and_doors(&mut self, track: &Track) {
        for index in 0..self.nodes.len() {
            let (node, next) = (self.nodes[index], self.node(index as i64 + 1).position);
            if let Some(jump) = track.on(node.level).jump_at(node.position) {
                self.nodes[index].is_take_off =
                    jump.corridor.start.local(node.position).x < jump.lip + SPACING as f32;
                for before in index as i64 - RUN_UP..=index as i64 {
                    let before = self.wrap(before);
                    self.nodes[before].is_run_up = true;
                }
            }
            let doors = track.doors.iter().enumerate();
            let crossed = doors.filter(|(_, door)| {
                door.levels.include(node.level) && door.is_crossed_by(node.position, next)
            });
            self.doors.extend(crossed.map(|(door, _)| (index, door)));
        }
    }

    /// Moves each node toward where it bends the wire least, given its neighbours.
    fn relax(&mut self, stride: i64, tautness: f32) {
        // The ends of a line that does not close stay where they are.
        let pinned = if self.is_closed { 0 } else { 2 * stride as usize };
        for index in pinned..self.nodes.len().saturating_sub(pinned) {
            let here = self.nodes[index].position;
            let to = |step: i64| self.node(index as i64 + step * stride).position - here;
            let gentlest = ((to(-1) + to(1)) * 4.0 - (to(-2) + to(2))) / 6.0;
            let pull = gentlest.lerp(to(-1).midpoint(to(1)), tautness);
            self.nodes[index].position = self.nodes[index].confine(here + pull);
        }
    }

    /// Indices do not wrap, like distances along the course.
    pub fn wrap(&self, index: i64) -> usize {
        slot(index, self.nodes.len(), self.is_closed)
    }

    pub fn node(&self, index: i64) -> &Node {
        &self.nodes[self.wrap(index)]
    }

    pub fn index_at(&self, distance: f64) -> i64 {
        let laps = self.lap.map_or(0.0, |lap| ((distance - self.nodes[0].distance) / lap).floor());
        let in_lap = distance - laps * self.lap.unwrap_or(0.0);
        let passed = self.nodes.partition_point(|node| node.distance <= in_lap) as i64;
        if self.is_closed {
            laps as i64 * self.nodes.len() as i64 + passed - 1
        } else {
            (passed - 1).max(0)
        }
    }

    /// The length of the line from this node to the next.
    pub fn leg(&self, index: i64) -> f32 {
        // An open line has no length before its start.
        if index < 0 && !self.is_closed { 0.0 } else { self.node(index).leg }
    }

    /// The node at the start of the leg that `position` is abreast of, walking from `index`.
    pub fn follow(&self, mut index: i64, position: Vec2) -> i64 {
        let gap = |index: i64| {
            let middle = self.node(index).position.midpoint(self.node(index + 1).position);
            middle.distance_squared(position)
        };
        for step in [1, -1] {
            while gap(index + step) < gap(index) {
                index += step;
            }
        }
        index
    }

    /// How far `position` is to the right of the line, looking from near leg `index`.
    pub fn lane_of(&self, index: i64, position: Vec2) -> f32 {
        let abreast = self.ahead(self.follow(index, position), position, 0.0);
        abreast.forward.perp_dot(position - abreast.position)
    }

    /// The spot `metres` farther along the line than `position`, which is abreast of leg `index`.
    pub fn ahead(&self, mut index: i64, position: Vec2, metres: f32) -> Aim<'_> {
        let ends = |index: i64| (self.node(index).position, self.node(index + 1).position);
        let last = self.nodes.len() as i64 + if self.is_closed { index } else { -2 };
        index = index.min(last);
        let (start, end) = ends(index);
        let mut left = metres + share_along(position, start, end) * self.leg(index);
        while left > self.leg(index) && index < last {
            left -= self.leg(index);
            index += 1;
        }
        let (start, end) = ends(index);
        let forward = (end - start).normalize_or(Vec2::X);
        let nearer = index + i64::from(left > self.leg(index) / 2.0);
        Aim { position: start + forward * left, forward, node: self.node(nearer) }
    }
}
