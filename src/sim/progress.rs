//! How far round the course a cart really is.
//!
//! There are no checkpoints to miss and no line to trick. Progress is one number that follows the
//! cart along the centre line, backwards as readily as forwards, and a lap is that number first
//! reaching the next multiple of the course's length.

use super::{Motion, TICK};
use crate::math::Vec2;
use crate::track::Track;

/// The most that a cart may save by cutting across floor that two stretches share, in metres.
const MAX_SKIP: f64 = 15.0;
/// How far a cart may stray from its own stretch onto one that touches it, in metres.
const MAX_STRAY: f32 = 7.0;
/// Seconds of going backwards before the warning, so that a bounce or a spin does not raise it.
const WRONG_WAY_DELAY: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct Progress {
    /// Metres from the start line, over all laps.
    pub distance: f64,
    /// Seconds since the cart was last on the course; zero while it is.
    pub astray: f32,
    backwards: f32,
}

impl Progress {
    pub fn at(distance: f64) -> Progress {
        Progress { distance, astray: 0.0, backwards: 0.0 }
    }

    pub fn wrong_way(&self) -> bool {
        self.backwards > WRONG_WAY_DELAY
    }

    /// The distance that a cart at `position` would be credited with, if it is on the course.
    pub fn credit(&self, position: Vec2, track: &Track) -> Option<f64> {
        // The inside of a wide corner is shorter than its centre line, and that is no cheat.
        let reach = MAX_SKIP + f64::from(2.0 * track.course.at(self.distance).half_width);
        let distance = track.course.locate(position, self.distance, reach);
        let station = track.course.at(distance);
        let overhang = station.overhang(position);
        let on_course = overhang <= 0.0
            || (overhang <= MAX_STRAY && !track.walls.stand_between(position, station.position));
        on_course.then_some(distance)
    }

    pub fn follow(&mut self, motion: &Motion, track: &Track) {
        let Some(distance) = self.credit(motion.pose.position, track) else {
            self.astray += TICK;
            return;
        };
        (self.distance, self.astray) = (distance, 0.0);
        let along = track.course.at(distance).forward;
        let (speed, facing) = (motion.velocity.dot(along), motion.pose.forward.dot(along));
        if speed < -1.0 {
            self.backwards += TICK;
        } else if facing > 0.0 || speed > 1.0 {
            self.backwards = 0.0;
        }
    }
}
