//! `--trace`: the player's state, ten times a second.

use serde::Serialize;

use super::{Request, Stage};
use crate::sim::{Race, StateLine, TICKS_PER_SECOND};

#[derive(Default)]
pub struct Tracer {
    ticks: u32,
}

#[derive(Serialize)]
struct TraceLine {
    #[serde(flatten)]
    state: StateLine,
    place: usize,
    stage: Stage,
}

impl Tracer {
    pub fn tick(&mut self, race: &Race, player: usize, stage: Stage) -> Option<Request> {
        let due = self.ticks.is_multiple_of(TICKS_PER_SECOND / 10);
        self.ticks += 1;
        let line = due.then(|| TraceLine {
            state: race.state_line(player),
            place: race.place(player),
            stage,
        })?;
        serde_json::to_string(&line).ok().map(Request::Trace)
    }
}
