//! An arena's floor as a grid of one-metre squares, for pathfinding and for placing things.

use std::collections::VecDeque;

use super::Track;
use crate::math::{Vec2, vec2};

/// A square is open if its middle is this far from every wall, in metres. No wall then fits between
/// two open neighbours.
const CLEARANCE: f32 = 0.75;
const UNREACHED: u16 = u16::MAX;

#[derive(Default)]
pub struct Floorplan {
    /// The middle of the first square. The outermost squares are never open.
    origin: Vec2,
    columns: usize,
    /// Which squares are open. Only the largest connected region is, as a cart can reach no other.
    open: Vec<bool>,
    /// The middles of the open squares.
    pub spots: Vec<Vec2>,
}

impl Floorplan {
    pub(super) fn of(track: &Track) -> Floorplan {
        let area = track.outline.bounds.grown(1.0);
        let [columns, rows] = area.size().ceil().to_array().map(|metres| metres as usize + 1);
        let mut plan = Floorplan { origin: area.min, columns, ..Floorplan::default() };
        plan.open = (0..columns * rows)
            .map(|square| track.walls.clearance(plan.middle(square)) >= CLEARANCE)
            .collect();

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
