//! The Nexus One's touch screen, under a mouse.
//!
//! The mouse moves [`Fingers`], the [`Sensor`] misreports them, and the [`Tracker`] turns reports
//! into touches as a phone's driver does. The game takes those as it takes real ones.

mod fingers;
pub(super) mod sensor;
mod tracker;

pub use sensor::SensorKind;

use super::Pointer;
use crate::math::{Vec2, vec2};
use fingers::Fingers;
use sensor::Sensor;
use tracker::Tracker;

/// The screen's size. It is in the phone's pixels, as is every position in this module.
pub const SCREEN: Vec2 = vec2(800.0, 480.0);
/// The middle of the back key that is drawn beside the screen, and how far a press of it reaches.
const BACK_KEY: (Vec2, f32) = (vec2(842.0, 420.0), 36.0);
pub(super) const REPORTS_PER_SECOND: f32 = 80.0;

pub struct NexusOne {
    pub kind: SensorKind,
    /// Where the mouse is. The game is not told until it touches.
    pub hover: Option<Vec2>,
    /// The last report.
    pub reported: Vec<Vec2>,
    fingers: Fingers,
    sensor: Sensor,
    tracker: Tracker,
    /// Reports that have come due and not been made.
    owed: f32,
}

impl NexusOne {
    pub fn new(kind: SensorKind) -> NexusOne {
        let (hover, reported, fingers, sensor, tracker, owed) = Default::default();
        NexusOne { kind, hover, reported, fingers, sensor, tracker, owed }
    }

    pub fn presses_back(pointer: Pointer) -> bool {
        pointer.lands() && pointer.position.distance(BACK_KEY.0) < BACK_KEY.1
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.hover = pointer.id.is_mouse().then_some(pointer.position);
        self.fingers.point(pointer);
    }

    /// Where the fingers truly are, in the order that they landed.
    pub fn fingers(&self) -> Vec<Vec2> {
        self.fingers.now()
    }

    /// The touches that the phone reports during `seconds`.
    pub fn advance(&mut self, seconds: f32) -> Vec<Pointer> {
        let mut touches = Vec::new();
        self.owed += seconds * REPORTS_PER_SECOND;
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            let fingers = self.fingers.scan();
            self.reported = match self.kind {
                SensorKind::Faulty => self.sensor.report(&fingers),
                SensorKind::Ideal => fingers,
            };
            self.tracker.follow(&self.reported, &mut touches);
        }
        touches
    }
}
