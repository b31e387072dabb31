//! The racing line, worked out from the track's shape alone.
//!
//! It is a springy wire threaded through a ring round each point of the centre line, and left to
//! straighten. Rings, unlike sideways offsets, stay meaningful in a hairpin tighter than the track.

use crate::math::{Vec2, curvature, share_along};
use crate::track::{Route, Station, Track};

/// The gap between nodes that the line aims for, in metres.
const SPACING: f64 = 1.5;
/// How near a wall the line may bring a cart's centre, in metres.
const WALL_MARGIN: f32 = 1.15;
/// Long bends settle slowly node by node, so they are relaxed first with distant neighbours.
const RELAXATION: [(usize, usize); 3] = [(4, 40), (2, 60), (1, 80)];

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub position: Vec2,
    /// Signed, positive for a right turn, in 1/m.
    pub curvature: f32,
    /// The progress round the course that it counts as, in metres.
    distance: f64,
    /// The ring: anywhere within `room` of `centre` is clear of the walls.
    centre: Vec2,
    room: f32,
}

impl Node {
    fn at(station: Station, distance: f64) -> Node {
        let (centre, room) = (station.way_through(), (station.room - WALL_MARGIN).max(0.0));
        Node { position: centre, curvature: 0.0, distance, centre, room }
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
    lap: f64,
}

/// A spot on the line, for a driver to aim at.
pub struct Aim<'a> {
    pub position: Vec2,
    pub forward: Vec2,
    pub node: &'a Node,
}

impl RacingLine {
    /// A whole lap: on the main path, or by way of one route.
    pub fn round(track: &Track, route: Option<&Route>) -> RacingLine {
        let evenly = |length: f64| {
            let count = (length / SPACING).round().max(8.0) as u32;
            (0..count).map(move |index| f64::from(index) / f64::from(count))
        };
        let (lap, mut nodes) = (track.course.length(), Vec::new());
        let (mut rejoins, mut rest) = (0.0, lap);
        if let Some(Route { course, entry, span }) = route {
            let node = |share| Node::at(course.at(share * course.length()), entry + share * span);
            nodes.extend(evenly(course.length()).map(node));
            (rejoins, rest) = (entry + span, lap - span);
        }
        let distances = evenly(rest).map(|share| rejoins + share * rest);
        nodes.extend(distances.map(|distance| Node::at(track.course.at(distance), distance)));

        let (count, mut line) = (nodes.len(), RacingLine { nodes, lap });
        for (stride, passes) in RELAXATION {
            (0..passes).for_each(|_| line.relax(stride as i64));
        }
        for index in 0..count {
            let at = |step: i64| line.node(index as i64 + step).position;
            line.nodes[index].curvature = curvature(at(-1), at(0), at(1));
        }
        line
    }

    /// Moves each node toward where it bends the wire least, given its neighbours.
    fn relax(&mut self, stride: i64) {
        for index in 0..self.nodes.len() {
            let here = self.nodes[index].position;
            let to = |step: i64| self.node(index as i64 + step * stride).position - here;
            let pull = ((to(-1) + to(1)) * 4.0 - (to(-2) + to(2))) / 6.0;
            self.nodes[index].position = self.nodes[index].confine(here + pull);
        }
    }

    /// Indices do not wrap, like distances along the course.
    pub fn wrap(&self, index: i64) -> usize {
        index.rem_euclid(self.nodes.len() as i64) as usize
    }

    pub fn node(&self, index: i64) -> &Node {
        &self.nodes[self.wrap(index)]
    }

    pub fn index_at(&self, distance: f64) -> i64 {
        let laps = ((distance - self.nodes[0].distance) / self.lap).floor();
        let passed = self.nodes.partition_point(|node| node.distance <= distance - laps * self.lap);
        laps as i64 * self.nodes.len() as i64 + passed as i64 - 1
    }

    /// The length of the line from this node to the next.
    pub fn leg(&self, index: i64) -> f32 {
        self.node(index).position.distance(self.node(index + 1).position)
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
        let (start, end) = ends(index);
        let mut left = metres + share_along(position, start, end) * self.leg(index);
        let one_lap_on = index + self.nodes.len() as i64;
        while left > self.leg(index) && index < one_lap_on {
            left -= self.leg(index);
            index += 1;
        }
        let (start, end) = ends(index);
        let forward = (end - start).normalize_or(Vec2::X);
        let nearer = index + i64::from(left > self.leg(index) / 2.0);
        Aim { position: start + forward * left, forward, node: self.node(nearer) }
    }
}
