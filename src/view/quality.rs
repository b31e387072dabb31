//! Drops effects by itself on a machine that cannot keep up.

use crate::context::Quality;

/// A frame that takes longer than this is slow. A phone that saves power at 30 frames a second is
/// not, since fewer effects would not speed it up.
const SLOW_FRAME: f32 = 1.0 / 27.0;
/// A frame that takes less than this may have time to spare.
const QUICK_FRAME: f32 = 1.0 / 55.0;
/// Effects are dropped once slow frames have outweighed the others by this many seconds. One frame
/// counts for only a little, so that loading a track or hiding the window is not mistaken for it.
const TOLERANCE: f32 = 2.0;
const LONGEST_COUNTED: f32 = 0.2;
/// The seconds of quick frames after which effects are first tried again.
const FIRST_WAIT: f32 = 20.0;

#[derive(Default)]
pub struct Governor {
    pub quality: Quality,
    slow_for: f32,
    quick_for: f32,
    /// How many times effects have been dropped. Each doubles the wait, so the look cannot flap.
    drops: i32,
}

impl Governor {
    /// Call with the length of each frame that was drawn in full.
    pub fn note(&mut self, frame: f32) {
        let seconds = frame.clamp(0.0, LONGEST_COUNTED);
        let (slowness, quickness) = match frame {
            SLOW_FRAME.. => (seconds, -10.0 * seconds),
            ..QUICK_FRAME => (-seconds, seconds),
            _ => (-seconds, 0.0),
        };
        self.slow_for = (self.slow_for + slowness).max(0.0);
        self.quick_for = (self.quick_for + quickness).max(0.0);
        let has_waited = self.quick_for > FIRST_WAIT * 2.0_f32.powi(self.drops - 1);
        let (quality, drops) = match self.quality {
            Quality::Full if self.slow_for > TOLERANCE => (Quality::Less, self.drops + 1),
            Quality::Less if self.slow_for > TOLERANCE => (Quality::Least, self.drops + 1),
            Quality::Least if has_waited => (Quality::Less, self.drops),
            Quality::Less if has_waited => (Quality::Full, self.drops),
            _ => return,
        };
        *self = Governor { quality, drops, ..Governor::default() };
    }
}
