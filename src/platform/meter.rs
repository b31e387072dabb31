//! The frame and tick times that F3 shows.

use std::collections::VecDeque;

use crate::sorting::Arrange;

const FRAMES_KEPT: usize = 240;

/// The times of one frame, in seconds.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    /// The time since the start of the previous frame.
    pub frame: f64,
    pub update: f64,
    pub draw: f64,
    pub ticks: u32,
}

#[derive(Default)]
pub struct Meter(VecDeque<Timing>);

impl Meter {
    pub fn note(&mut self, timing: Timing) {
        self.0.push_front(timing);
        self.0.truncate(FRAMES_KEPT);
    }

    pub fn reading(&self) -> String {
        let mut frames = Vec::from_iter(self.0.iter().map(|timing| timing.frame * 1e3));
        frames.arrange_by(f64::total_cmp);
        let [median, slow] = [50, 99]
            .map(|percent| frames.get(frames.len() * percent / 100).copied().unwrap_or(0.0));
        let total = |part: fn(&Timing) -> f64| self.0.iter().map(part).sum::<f64>();
        let draw = total(|timing| timing.draw) * 1e3 / frames.len().max(1) as f64;
        let tick = match total(|timing| timing.ticks.into()) {
            0.0 => "no ticks".to_owned(),
            ticks => format!("tick {:.0} µs", total(|timing| timing.update) * 1e6 / ticks),
        };
        format!("frame {median:.1} ms, 99% {slow:.1}  ·  draw {draw:.1} ms  ·  {tick}")
    }
}
