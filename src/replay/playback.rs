//! A replay as a match that can be wound to any tick.

use super::Verdict;
use crate::play::{Match, Recording};
use crate::rules::Claim;
use crate::sim::{CartInput, TICKS_PER_SECOND};

/// Copies of the match are kept this often, so a seek runs at most this many ticks...
const SNAPSHOT_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// ...unless they would hold more than this many carts and props between them.
const MAX_BODIES_KEPT: usize = 20_000;
const MAX_SNAPSHOTS: usize = 300;

pub struct Playback {
    pub replay: Recording,
    pub verdict: Verdict,
    game: Match,
    inputs: Vec<CartInput>,
    /// A copy of the match at every multiple of `snapshot_ticks` that has been reached.
    snapshots: Vec<Match>,
    snapshot_ticks: u32,
}

impl Playback {
    pub(super) fn new(replay: Recording, verdict: Verdict, game: Match) -> Playback {
        let bodies = game.world.carts.len() + game.world.props.iter().count();
        let most = (MAX_BODIES_KEPT / bodies).clamp(2, MAX_SNAPSHOTS) as u32;
        let snapshot_ticks = (replay.ticks / most).max(SNAPSHOT_TICKS);
        Playback {
            replay,
            verdict,
            snapshots: vec![game.clone()],
            game,
            inputs: Vec::new(),
            snapshot_ticks,
        }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn tick(&self) -> u32 {
        self.game.world.tick
    }

    /// The inputs of the last step.
    pub(super) fn inputs(&self) -> &[CartInput] {
        &self.inputs
    }

    pub fn is_simulated(&self) -> bool {
        !matches!(self.verdict, Verdict::UnknownPhysics(_))
    }

    /// One tick forward; false at the end.
    pub fn step(&mut self) -> bool {
        let (tick, runs) = (self.tick(), &self.replay.runs);
        if tick >= self.replay.ticks {
            return false;
        }
        self.inputs.clear();
        self.inputs.extend(runs.iter().map(|run| run.inputs[tick as usize]));
        if self.is_simulated() {
            self.game.step(&self.inputs);
        } else {
            let claims = Vec::from_iter(runs.iter().enumerate().map(|(cart, run)| Claim {
                next_split: run.splits().nth(self.game.rules.splits(cart).len()),
                score: run.score_at(tick + 1),
            }));
            let poses = runs.iter().map(|run| run.path.pose_at((tick + 1) as f32));
            self.game.step_as_recorded(&self.inputs, poses, &claims, tick + 1 == self.replay.ticks);
        }
        if self.tick() == self.snapshots.len() as u32 * self.snapshot_ticks {
            self.snapshots.push(self.game.clone());
        }
        true
    }

    pub fn seek(&mut self, tick: u32) {
        let nearest = ((tick / self.snapshot_ticks) as usize).min(self.snapshots.len() - 1);
        let snapshot = &self.snapshots[nearest];
        if !(snapshot.world.tick..=tick).contains(&self.tick()) {
            self.game = snapshot.clone();
        }
        while self.tick() < tick && self.step() {}
    }
}
