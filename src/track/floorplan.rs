//! An open floor as a grid of one-metre squares, for pathfinding and for placing things.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Track;
use crate::math::{Vec2, vec2};

/// A square is open if its middle is this far from every wall, in metres. No wall then fits between
/// two open neighbours.
const CLEARANCE: f32 = 0.75;
const UNREACHED: u16 = u16::MAX;

/// A path keeps this far from the walls where it can, in metres, since a cart cuts its corners.
const ELBOW_ROOM: f32 = 2.0;
/// Path lengths are counted in this many parts of a metre.
const PARTS: f32 = 10.0;

/// The length of the best path to one goal, from each square of a [`Floorplan`].
pub struct Distances(Vec<u32>);

#[derive(Default)]
pub struct Floorplan {
    /// The middle of the first square. The outermost squares are never open.
    origin: Vec2,
    columns: usize,
    /// Which squares are open. Only the largest connected region is, as a cart can reach no other.
    open: Vec<bool>,
    /// The middles of the open squares.
    pub spots: Vec<Vec2>,
    /// What a metre costs in each square: more beside a wall.
    tolls: Vec<f32>,
}

impl Floorplan {
    pub(super) fn of(track: &Track) -> Floorplan {
        let area = track.bounds.grown(1.0);
        let [columns, rows] = area.size().ceil().to_array().map(|metres| metres as usize + 1);
        let mut plan = Floorplan { origin: area.min, columns, ..Floorplan::default() };
        let clearances = Vec::from_iter(
            (0..columns * rows)
                .map(|square| track.ground().safe_floor().clearance(plan.middle(square))),
        );
        plan.open = clearances.iter().map(|&clearance| clearance >= CLEARANCE).collect();
        plan.tolls =
            clearances.iter().map(|&clearance| 1.0 + (ELBOW_ROOM - clearance).max(0.0)).collect();

        let (mut steps, mut largest) = (vec![UNREACHED; plan.open.len()], Vec::new());
        for square in (0..plan.open.len()).filter(|&square| plan.open[square]) {
            if steps[square] == UNREACHED {
                largest =
                    std::cmp::max_by_key(largest, plan.flood(square, None, &mut steps), Vec::len);
            }
        }
        plan.open.fill(false);
        largest.iter().for_each(|&square| plan.open[square] = true);
        plan.spots = largest.into_iter().map(|square| plan.middle(square)).collect();
        plan
    }

    fn middle(&self, square: usize) -> Vec2 {
        self.origin + vec2((square % self.columns) as f32, (square / self.columns) as f32)
    }

    fn square(&self, point: Vec2) -> Option<usize> {
        let Vec2 { x, y } = (point - self.origin).round();
        let square = (x >= 0.0 && y >= 0.0 && x < self.columns as f32)
            .then(|| (y as usize).saturating_mul(self.columns).saturating_add(x as usize));
        square.filter(|&square| self.open.get(square) == Some(&true))
    }

    /// The open square that `point` is in or, by a wall, next to.
    fn square_near(&self, point: Vec2) -> Option<usize> {
        let around = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
        around.into_iter().find_map(|(x, y)| self.square(point + vec2(x as f32, y as f32)))
    }

    pub fn is_open(&self, point: Vec2) -> bool {
        self.square(point).is_some()
    }

    pub fn can_reach(&self, point: Vec2) -> bool {
        self.square_near(point).is_some()
    }

    /// Whether a cart could drive straight between two points. Either may be beside a wall.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let (way, length) = (to - from).normalize_and_length();
        (2..(2.0 * (length - 0.8)).max(0.0) as u32)
            .all(|half| self.is_open(from + way * (half as f32 / 2.0)))
    }

    /// The point to steer for: the farthest one in sight along the shortest path to `to`.
    pub fn way_round(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        let (start, mut steps) = (self.square_near(from)?, vec![UNREACHED; self.open.len()]);
        self.flood(self.square_near(to)?, Some(start), &mut steps);
        let downhill = |&square: &usize| {
            // Of two equally short paths, the straighter one is taken.
            let lower =
                self.neighbours(square).into_iter().filter(|&next| steps[next] < steps[square]);
            lower.min_by(|&a, &b| {
                self.middle(a).distance_squared(to).total_cmp(&self.middle(b).distance_squared(to))
            })
        };
        let way =
            std::iter::successors(Some(start), downhill).take(16).map(|square| self.middle(square));
        way.take_while(|&spot| self.is_clear(from, spot)).last()
    }

    /// Dijkstra's search outward from `goal`, over the whole floor.
    pub fn distances_to(&self, goal: Vec2) -> Distances {
        let mut lengths = vec![u32::MAX; self.open.len()];
        let mut waiting =
            BinaryHeap::from_iter(self.square_near(goal).map(|first| Reverse((0, first))));
        while let Some(Reverse((length, square))) = waiting.pop() {
            if length >= lengths[square] {
                continue;
            }
            lengths[square] = length;
            for next in self.open_around(square).filter(|&next| lengths[next] == u32::MAX) {
                let step = self.middle(square).distance(self.middle(next)) * self.tolls[next];
                waiting.push(Reverse((length + (step * PARTS) as u32, next)));
            }
        }
        Distances(lengths)
    }

    /// About how far it is from `point` to the goal, in metres; `None` if there is no way.
    pub fn path_length(&self, distances: &Distances, point: Vec2) -> Option<f32> {
        let length = distances.0[self.square_near(point)?];
        (length < u32::MAX).then(|| length as f32 / PARTS)
    }

    /// The best path from `point` to the goal, as points about a metre apart.
    pub fn path(&self, Distances(lengths): &Distances, point: Vec2) -> impl Iterator<Item = Vec2> {
        let downhill = |&square: &usize| {
            let lower = self.open_around(square).filter(|&next| lengths[next] < lengths[square]);
            lower.min_by_key(|&next| lengths[next])
        };
        std::iter::successors(self.square_near(point), downhill).map(|square| self.middle(square))
    }

    /// The open squares among the eight round `square`.
    fn open_around(&self, square: usize) -> impl Iterator<Item = usize> {
        let [right, left, below, above] = self.neighbours(square);
        let around = [right, left, below, above, below + 1, below - 1, above + 1, above - 1];
        around.into_iter().filter(|&next| self.open[next])
    }

    fn neighbours(&self, square: usize) -> [usize; 4] {
        [square + 1, square - 1, square + self.columns, square - self.columns]
    }

    /// A breadth-first search from `first`, which stops at `last`. It writes each square's distance
    /// into `steps`, and returns the squares that it reached.
    fn flood(&self, first: usize, last: Option<usize>, steps: &mut [u16]) -> Vec<usize> {
        let (mut waiting, mut reached) = (VecDeque::from([first]), Vec::new());
        steps[first] = 0;
        while let Some(square) = waiting.pop_front().filter(|&square| Some(square) != last) {
            reached.push(square);
            for next in self.neighbours(square) {
                if self.open[next] && steps[next] == UNREACHED {
                    steps[next] = steps[square] + 1;
                    waiting.push_back(next);
                }
            }
        }
        reached
    }
}
