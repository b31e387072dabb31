//! A replay as a race that can be wound to any tick.

use super::{Replay, Verdict};
use crate::sim::{CartInput, Race, TICKS_PER_SECOND};

/// Copies of the race are kept this often, so a seek runs at most this many ticks...
const SNAPSHOT_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// ...unless they would hold more than this many carts and props between them.
const MAX_BODIES_KEPT: usize = 20_000;
const MAX_SNAPSHOTS: usize = 300;

pub struct Playback {
    pub replay: Replay,
    pub verdict: Verdict,
    race: Race,
    inputs: Vec<CartInput>,
    /// At every multiple of `snapshot_ticks` that has been reached.
    snapshots: Vec<Race>,
    snapshot_ticks: u32,
}

impl Playback {
    pub(super) fn new(replay: Replay, verdict: Verdict, race: Race) -> Playback {
        let bodies = race.world.carts.len() + race.world.props.iter().count();
        let most = (MAX_BODIES_KEPT / bodies).clamp(2, MAX_SNAPSHOTS) as u32;
        let snapshot_ticks = (replay.header.ticks / most).max(SNAPSHOT_TICKS);
        Playback {
            replay,
            verdict,
            snapshots: vec![race.clone()],
            race,
            inputs: Vec::new(),
            snapshot_ticks,
        }
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn tick(&self) -> u32 {
        self.race.world.tick
    }

    /// Those of the last step.
    pub(super) fn inputs(&self) -> &[CartInput] {
        &self.inputs
    }

    pub fn is_simulated(&self) -> bool {
        !matches!(self.verdict, Verdict::OtherSimulation(_))
    }

    /// One tick forward; false at the end.
    pub fn step(&mut self) -> bool {
        let (tick, runs) = (self.tick(), &self.replay.runs);
        if tick >= self.replay.header.ticks {
            return false;
        }
        self.inputs.clear();
        self.inputs.extend(runs.iter().map(|run| run.inputs[tick as usize]));
        if self.is_simulated() {
            self.race.tick(&self.inputs);
        } else {
            self.race.mime(&self.inputs, |cart| {
                (runs[cart].path.pose_at((tick + 1) as f32), runs[cart].splits())
            });
            self.race.mime_cargo(
                runs.iter().map(|run| run.cargo_at(tick + 1)),
                tick + 1 == self.replay.header.ticks,
            );
        }
        if self.tick() == self.snapshots.len() as u32 * self.snapshot_ticks {
            self.snapshots.push(self.race.clone());
        }
        true
    }

    pub fn seek(&mut self, tick: u32) {
        let nearest = ((tick / self.snapshot_ticks) as usize).min(self.snapshots.len() - 1);
        let snapshot = &self.snapshots[nearest];
        if !(snapshot.world.tick..=tick).contains(&self.tick()) {
            self.race = snapshot.clone();
        }
        while self.tick() < tick && self.step() {}
    }
}
