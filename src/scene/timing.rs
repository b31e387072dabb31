//! The gaps between carts in seconds, measured as a racetrack's timing loops would.

use crate::play::Match;

/// Metres between the marks at which each cart is timed.
const SPACING: f64 = 2.0;
/// The first mark is this far behind the line, so that the front of the grid is timed at once.
const RUN_UP: f64 = 100.0;

#[derive(Default)]
pub struct Timing {
    /// For each cart, the time at which it first reached each mark.
    times: Vec<Vec<f32>>,
    now: f32,
}

impl Timing {
    /// Call after each tick.
    pub fn watch(&mut self, Match { world, rules, .. }: &Match) {
        self.now = world.time().max(0.0) as f32;
        self.times.resize(world.carts.len(), Vec::new());
        for (cart, times) in self.times.iter_mut().enumerate() {
            let reached = rules.progress(cart).map_or(0, |metres| mark(metres) + 1);
            times.resize(reached.max(times.len()), self.now);
        }
    }

    /// The seconds since the cart `ahead` was at the mark that the cart `behind` last reached.
    pub fn gap(&self, ahead: usize, behind: usize) -> Option<f64> {
        let (ahead, behind) = (self.times.get(ahead)?, self.times.get(behind)?);
        let last = ahead.len().min(behind.len()).checked_sub(1)?;
        // A cart that has stopped reaches no more marks, but it still loses time.
        let overdue = ahead.get(behind.len()).map_or(0.0, |passed| self.now - passed);
        Some(f64::from((behind[last] - ahead[last]).max(overdue)))
    }
}

fn mark(metres: f64) -> usize {
    ((metres + RUN_UP) / SPACING) as usize
}
