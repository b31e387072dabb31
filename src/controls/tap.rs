//! The one-finger Use: a quick tap.
//!
//! It counts when the finger lifts, and only if that has neither rested nor moved. So taking hold of
//! the slider is never a tap, and nor is the second half of a drift's hop.

use super::{Phase, Pointer, PointerId};
use crate::math::Vec2;

/// The longest that a tap's finger is down, in seconds.
const LONGEST: f32 = 0.22;
/// The farthest that it slides, as a share of the slider's full travel.
const SLACK: f32 = 0.15;

#[derive(Default)]
pub struct Taps {
    /// The fingers that are down and may yet be tapping.
    landed: Vec<Landing>,
    has_tapped: bool,
}

struct Landing {
    by: PointerId,
    position: Vec2,
    slack: f32,
    age: f32,
}

impl Taps {
    pub fn land(&mut self, pointer: Pointer, travel: f32) {
        self.landed.push(Landing {
            by: pointer.id,
            position: pointer.position,
            slack: SLACK * travel,
            age: 0.0,
        });
    }

    pub fn follow(&mut self, pointer: Pointer) {
        self.landed.retain(|landing| {
            let is_still = landing.position.distance(pointer.position) < landing.slack;
            self.has_tapped |= landing.by == pointer.id && is_still && pointer.phase == Phase::Up;
            landing.by != pointer.id || (is_still && pointer.phase == Phase::Moved)
        });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.landed.retain_mut(|landing| {
            landing.age += seconds;
            landing.age <= LONGEST
        });
    }

    /// Whether there has been a tap since this was last asked.
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.has_tapped)
    }
}
