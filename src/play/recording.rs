//! A match written down: its spec, every input, and what came of them.

use serde::{Deserialize, Serialize};

use super::{Match, MatchSpec, Path};
use crate::sim::{CartInput, TICKS_PER_SECOND};
use crate::track::Recipe;

/// The most ticks for all carts together: 18 hours of one cart, or over two hours of eight.
pub const MAX_CART_TICKS: u64 = 8_000_000;
pub const CHECKSUM_TICKS: u32 = TICKS_PER_SECOND;
/// Times are kept in whole parts of a second, as finely as they are ever reported.
pub const TIME_PARTS: f64 = 1e4;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub spec: MatchSpec<TrackSource>,
    pub ticks: u32,
    /// Whether any of it was played at less than full speed.
    pub slowed: bool,
    /// Whether someone alone drove it with steering help.
    pub helped: bool,
    /// The low 32 bits of each second's checksum, which show when a run diverges. A link has none.
    pub checksums: Vec<u32>,
    pub last_checksum: u64,
    /// Each cart's run, in the order of the roster.
    pub runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TrackSource {
    /// The file's text.
    Text(String),
    /// Its content's id, for a track that the reader is sure to have.
    Id(String),
    /// The mirror image of the track with this id.
    Mirrored(String),
    Generated(Recipe),
}

/// One cart's part of a recording.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// One for each tick.
    pub inputs: Vec<CartInput>,
    /// The time that it claims at the end of each lap, in [`TIME_PARTS`].
    pub splits: Vec<u32>,
    /// It is empty if a link had no room for it, until an audit fills it in.
    pub path: Path,
    /// Each tick at which its score changed, with the new score.
    pub scores: Vec<(u32, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordError {
    /// The match went on past [`MAX_CART_TICKS`].
    TooLong,
    /// The track or the tuning changed during the match.
    Interrupted,
}

impl Run {
    pub fn score_at(&self, tick: u32) -> u8 {
        let so_far = &self.scores[..self.scores.partition_point(|&(since, _)| since <= tick)];
        so_far.last().map_or(0, |&(_, score)| score)
    }

    /// The time at the end of each lap, in seconds.
    pub fn splits(&self) -> impl Iterator<Item = f64> {
        self.splits.iter().map(|&split| f64::from(split) / TIME_PARTS)
    }
}

impl Recording {
    /// The claimed finishing time, if the recording is of one cart that finished a plain race.
    pub fn solo_time(&self) -> Option<f64> {
        let [run] = &self.runs[..] else { return None };
        run.splits().nth(self.spec.rules.timed_laps()? as usize - 1)
    }

    pub fn has_positions(&self) -> bool {
        self.runs.iter().all(|run| !run.path.is_empty())
    }

    pub fn on(mut self, track: TrackSource) -> Recording {
        self.spec.track = track;
        self
    }
}

/// Records a match as it is played. It drops its runs if the match goes on past the limit.
#[derive(Clone)]
pub struct Recorder(Recording);

impl Recorder {
    /// Starts recording `game`, which must not have ticked yet.
    pub fn new(game: &Match, track: TrackSource) -> Recorder {
        let runs = game.world.carts.iter().map(|cart| {
            let mut path = Path::empty();
            path.note(0, cart.motion.pose);
            Run { inputs: Vec::new(), splits: Vec::new(), path, scores: Vec::new() }
        });
        Recorder(Recording {
            spec: game.spec.with_track(track),
            ticks: 0,
            slowed: false,
            helped: false,
            checksums: Vec::new(),
            last_checksum: 0,
            runs: runs.collect(),
        })
    }

    /// Call after each tick, with the inputs that it took.
    pub fn note(&mut self, game: &Match, inputs: &[CartInput]) {
        let (Recording { runs, checksums, .. }, tick) = (&mut self.0, game.world.tick);
        if u64::from(tick) * inputs.len() as u64 > MAX_CART_TICKS {
            return runs.clear();
        }
        for (cart, (run, &input)) in runs.iter_mut().zip(inputs).enumerate() {
            run.inputs.push(input);
            run.path.note(tick, game.world.carts[cart].motion.pose);
            let is_new = |score: &u8| run.scores.last().is_none_or(|(_, last)| last != score);
            run.scores.extend(game.rules.score(cart).filter(is_new).map(|score| (tick, score)));
        }
        if tick.is_multiple_of(CHECKSUM_TICKS) {
            checksums.push(game.checksum() as u32);
        }
    }

    pub fn checksums(&self) -> &[u32] {
        &self.0.checksums
    }

    pub fn finish(self, game: &Match) -> Result<Recording, RecordError> {
        let mut recording =
            Recording { ticks: game.world.tick, last_checksum: game.checksum(), ..self.0 };
        for (cart, run) in recording.runs.iter_mut().enumerate() {
            let splits = game.rules.splits(cart).iter();
            run.splits = splits.map(|split| (split * TIME_PARTS).round() as u32).collect();
        }
        if recording.runs.is_empty() { Err(RecordError::TooLong) } else { Ok(recording) }
    }
}
