//! Turns the whole mix down just before a peak, so that nothing clips.

use super::signal::Rate;

const LOOK_AHEAD_SECONDS: f32 = 0.0015;
/// The gain is held for longer than a cycle of the deepest note, or that note would distort.
const HOLD_SECONDS: f32 = 0.025;
const RECOVERY_SECONDS: f32 = 0.25;
/// The gain can recover a little while a peak is on its way out, so this leaves room under 0.98.
const CEILING: f32 = 0.95;

pub struct Limiter {
    /// A ring of the frames that are waiting, each with the gain wanted when it came in.
    waiting: Vec<([f32; 2], f32)>,
    place: usize,
    /// The sum of the gains in `waiting`. Their mean slides down in time for each peak.
    gain_sum: f64,
    wanted_gain: f32,
    held_seconds: f32,
    frame_seconds: f32,
}

impl Limiter {
    pub fn new(rate: Rate) -> Limiter {
        let frames = (LOOK_AHEAD_SECONDS * rate.0) as usize;
        Limiter {
            waiting: vec![([0.0; 2], 1.0); frames],
            place: 0,
            gain_sum: frames as f64,
            wanted_gain: 1.0,
            held_seconds: 0.0,
            frame_seconds: 1.0 / rate.0,
        }
    }

    pub fn pass(&mut self, frame: [f32; 2]) -> [f32; 2] {
        let peak = frame[0].abs().max(frame[1].abs());
        if peak * self.wanted_gain > CEILING {
            (self.wanted_gain, self.held_seconds) = (CEILING / peak, 0.0);
        } else if self.held_seconds < HOLD_SECONDS {
            self.held_seconds += self.frame_seconds;
        } else {
            let recovery = 1.0 + self.frame_seconds / RECOVERY_SECONDS;
            self.wanted_gain = (self.wanted_gain * recovery).min(1.0);
        }
        let gain = self.gain_sum as f32 / self.waiting.len() as f32;
        let (due, old_gain) =
            std::mem::replace(&mut self.waiting[self.place], (frame, self.wanted_gain));
        self.gain_sum += f64::from(self.wanted_gain) - f64::from(old_gain);
        self.place = if self.place + 1 < self.waiting.len() { self.place + 1 } else { 0 };
        due.map(|sample| sample * gain)
    }
}
