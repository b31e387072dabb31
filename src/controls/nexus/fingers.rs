//! The fingers on the simulated screen. The left mouse button is one finger; the right button pins
//! a second in place, and lifts it again.

use std::collections::VecDeque;

use super::SCREEN;
use crate::controls::{Phase, Pointer, PointerId};
use crate::math::{Rect, Vec2};

/// The most fingers that the sensor can report.
const MOST: usize = 2;

#[derive(Default)]
pub struct Fingers {
    down: Vec<(PointerId, Vec2)>,
    /// Whether the right button is still down on the finger that it pinned, and so drags it.
    placing: bool,
    /// The fingers' positions at each landing and lift that has not been reported yet. They are
    /// queued because a click can be quicker than a report.
    unseen: VecDeque<Vec<Vec2>>,
}

impl Fingers {
    pub fn point(&mut self, Pointer { id, phase, position }: Pointer) {
        let is_pin = id == PointerId::RightButton;
        match phase {
            Phase::Down if is_pin && self.has(id) => self.lift(id),
            Phase::Down => {
                let on_glass = Rect::new(Vec2::ZERO, SCREEN).contains(position);
                if on_glass && !self.has(id) && self.down.len() < MOST {
                    self.down.push((id, position));
                    self.unseen.push_back(self.now());
                    self.placing |= is_pin;
                }
            }
            Phase::Moved => {
                let drags_pin = id == PointerId::Mouse && self.placing && !self.has(id);
                let moved = if drags_pin { PointerId::RightButton } else { id };
                for (_, place) in self.down.iter_mut().filter(|(finger, _)| *finger == moved) {
                    *place = position.clamp(Vec2::ZERO, SCREEN);
                }
            }
            Phase::Up | Phase::Cancelled if is_pin => self.placing = false,
            Phase::Up | Phase::Cancelled => self.lift(id),
        }
    }

    pub fn now(&self) -> Vec<Vec2> {
        self.down.iter().map(|&(_, position)| position).collect()
    }

    /// The fingers' positions for the sensor's next report.
    pub fn scan(&mut self) -> Vec<Vec2> {
        self.unseen.pop_front().unwrap_or_else(|| self.now())
    }

    fn has(&self, id: PointerId) -> bool {
        self.down.iter().any(|(finger, _)| *finger == id)
    }

    fn lift(&mut self, id: PointerId) {
        if self.has(id) {
            // The last position is queued too, as it decides whether the finger was on a button.
            self.unseen.push_back(self.now());
            self.down.retain(|(finger, _)| *finger != id);
            self.unseen.push_back(self.now());
        }
    }
}
