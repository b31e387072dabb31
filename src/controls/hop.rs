//! The one-finger drift: in a bend, lift the finger and put it straight back.
//!
//! No drag can trigger it by accident, since the finger has to leave the screen. Nor can taking a
//! fresh grip, because that lands nearer to the slider's middle than to where the finger lifted.

use super::Grip;
use crate::math::Vec2;

/// The range of seconds for which the finger may be lifted. A shorter gap is the sensor missing a
/// report, and a longer one is the player letting go.
const AIR_TIME: (f32, f32) = (0.04, 0.3);
/// How far from where it left the finger may land, as a share of full travel.
const REACH: f32 = 0.6;
/// The handle must be turned this far to begin a drift, and this far to stay in it.
const BEGIN: f32 = 0.3;
const KEEP: f32 = 0.1;

#[derive(Default)]
pub struct Hop {
    /// The grip that was let go in a bend, and the seconds since.
    lifted: Option<(Grip, f32)>,
    /// The side of the screen toward which the finger is drifting, as -1 or 1.
    drifting: Option<f32>,
}

impl Hop {
    pub fn advance(&mut self, seconds: f32) {
        self.lifted.take_if(|(_, air_time)| {
            *air_time += seconds;
            *air_time > AIR_TIME.1
        });
    }

    pub fn lift(&mut self, grip: Grip) {
        self.drifting = None;
        self.lifted = (grip.sideways().abs() >= BEGIN).then_some((grip, 0.0));
    }

    /// The grip to carry on with, if a finger put down at `position` is the same one coming back.
    pub fn land(&mut self, position: Vec2) -> Option<Grip> {
        let (grip, air_time) = self.lifted.take()?;
        let miss = position.distance(grip.position);
        let is_back = miss < (REACH * grip.travel).min(position.distance(grip.origin));
        self.drifting = (is_back && air_time >= AIR_TIME.0).then(|| grip.sideways().signum());
        is_back.then_some(grip)
    }

    /// Straightening up ends the drift, which fires its boost.
    pub fn follow(&mut self, grip: &Grip) {
        self.drifting.take_if(|side| grip.sideways() * *side < KEEP);
    }

    pub fn is_drifting(&self) -> bool {
        self.drifting.is_some()
    }
}
