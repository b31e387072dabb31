//! Gives each point of a report the id of the nearest touch in the previous report.

use crate::controls::{Phase, Pointer, PointerId};
use crate::math::Vec2;

#[derive(Default)]
pub struct Tracker {
    touches: Vec<(PointerId, Vec2)>,
    landings: u64,
}

impl Tracker {
    /// Adds to `events` whatever `report` changes.
    pub fn follow(&mut self, report: &[Vec2], events: &mut Vec<Pointer>) {
        let mut before = [0, 1].map(|index| self.touches.get(index).copied());
        let now = [0, 1].map(|index| report.get(index).copied());
        // The total movement that a pairing implies, which is infinite if it pairs nothing.
        let travel = |before: &[Option<(PointerId, Vec2)>; 2]| {
            let pairs = before.iter().zip(now);
            let distances = pairs.filter_map(|(old, new)| Some(old.as_ref()?.1.distance(new?)));
            distances.reduce(|a, b| a + b).unwrap_or(f32::INFINITY)
        };
        if travel(&[before[1], before[0]]) < travel(&before) {
            before.reverse();
        }

        self.touches.clear();
        for (old, new) in before.into_iter().zip(now) {
            let (id, phase, position) = match (old, new) {
                (None, None) => continue,
                (None, Some(position)) => {
                    self.landings += 1;
                    (PointerId::Finger(self.landings), Phase::Down, position)
                }
                (Some((id, _)), Some(position)) => (id, Phase::Moved, position),
                (Some((id, position)), None) => (id, Phase::Up, position),
            };
            self.touches.extend(new.map(|_| (id, position)));
            if old.map(|(_, was)| was) != new {
                events.push(Pointer { id, phase, position });
            }
        }
    }
}
