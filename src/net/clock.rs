//! Works out which tick a server will have reached by the time that an input gets there.
//!
//! The server echoes each stamp with the tick at which it came. The difference does not depend on
//! anything that the client then does, so no feedback can make the estimate swing.

use std::collections::VecDeque;

use crate::sim::TICKS_PER_SECOND;
use crate::sorting::Arrange;

const TICKS_PER_MILLISECOND: f64 = TICKS_PER_SECOND as f64 / 1000.0;
/// It goes by the echoes of this many milliseconds.
const MEMORY: u64 = 3000;
/// It aims to be in time for this share of them, with this many ticks to spare.
const SHARE_IN_TIME: f64 = 0.9;
const SPARE_TICKS: f64 = 2.0;

#[derive(Default)]
pub struct ServerClock {
    /// When each echo came, and how far the server's tick was ahead of its stamp.
    samples: VecDeque<(u64, f64)>,
    offset: Option<f64>,
}

impl ServerClock {
    pub fn note(&mut self, (stamp, tick): (u64, u32), now: u64) {
        // The device's clock may have been set back, which leaves samples from the future.
        self.samples.retain(|&(then, _)| then <= now && now - then < MEMORY);
        if stamp > now || now - stamp > MEMORY {
            return;
        }
        self.samples.push_back((now, f64::from(tick) - stamp as f64 * TICKS_PER_MILLISECOND));
        let mut offsets = Vec::from_iter(self.samples.iter().map(|sample| sample.1));
        offsets.arrange_by(f64::total_cmp);
        self.offset = Some(offsets[(SHARE_IN_TIME * (offsets.len() - 1) as f64).round() as usize]);
    }

    /// The tick of the room's clock for which an input that is made `now` is just in time.
    pub fn tick_to_aim_at(&self, now: u64) -> Option<f64> {
        Some(now as f64 * TICKS_PER_MILLISECOND + self.offset? + SPARE_TICKS)
    }
}
