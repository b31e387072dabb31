//! Turns frames of any length into ticks of one length.

use crate::sim::TICKS_PER_SECOND;

#[derive(Default)]
pub struct Clock {
    /// Ticks that have come due and not been run; under 1 between frames.
    owed: f64,
}

impl Clock {
    /// How many ticks to run for a frame that took `seconds`.
    pub fn ticks_due(&mut self, seconds: f32) -> u32 {
        self.owed += f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How far to draw between the last two ticks.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}
