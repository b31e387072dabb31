//! Races kept as their inputs, so that any copy of the game can prove them by running them again.
//!
//! A [`Recorder`] makes a [`Replay`]; an [`Audit`] runs it again and yields a [`Playback`]. Sampled
//! positions go along too, for a [`Ghost`] and for the day when the simulation has changed.

mod audit;
mod format;
mod ghost;
mod inputs;
mod path;
mod playback;
mod record;
#[cfg(test)]
mod released_tests;
mod setup;
#[cfg(test)]
pub mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use audit::{Audit, Verdict};
pub use ghost::Ghost;
pub use playback::Playback;
pub use record::Recorder;

use crate::parcel::MAX_LINK_CHARS;
use crate::sim::{CartInput, Model, TICKS_PER_SECOND};
use crate::track::{Document, builtin};
use path::Path;
use setup::Setup;

/// Of all carts together: 18 hours of one, or over two hours of eight.
const MAX_CART_TICKS: u64 = 8_000_000;
const TOO_LONG: &str = "it is past the limit of 18 hours, for all its carts together";
const HASH_TICKS: u32 = TICKS_PER_SECOND;
/// Times are kept in whole parts of a second, as finely as they are ever reported.
const TIME_PARTS: f64 = 1e4;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub header: Header,
    /// In grid order.
    pub runs: Vec<Run>,
}

/// This is written as it stands, so a change to it is a new version of the format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub simulation: u32,
    pub track: TrackSource,
    pub laps: u32,
    /// The bots'. Their inputs are recorded like anyone's, so it is only for the curious.
    seed: u64,
    setup: Setup,
    /// How many carts, at the back of the grid, people drove.
    pub people: u32,
    /// Played at less than full speed.
    slowed: bool,
    pub ticks: u32,
    /// One for each second, which says when a run goes astray. A link has none.
    hashes: Vec<u32>,
    last_hash: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TrackSource {
    /// The file's text.
    Whole(String),
    /// Its content's id, for a track that the reader is sure to have.
    Known(String),
}

/// One cart's part.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub model: Model,
    /// The time that it claims at the end of each lap, in [`TIME_PARTS`].
    splits: Vec<u32>,
    /// One for each tick.
    inputs: Vec<CartInput>,
    path: Path,
    /// In a bout, each tick at which its groceries changed, and how many it then had.
    cargo: Vec<(u32, u8)>,
}

impl Run {
    fn cargo_at(&self, tick: u32) -> u8 {
        self.cargo[..self.cargo.partition_point(|&(since, _)| since <= tick)]
            .last()
            .map_or(0, |&(_, cargo)| cargo)
    }
    pub fn splits(&self) -> impl Iterator<Item = f64> {
        self.splits.iter().map(|&split| f64::from(split) / TIME_PARTS)
    }
}

impl Replay {
    /// The time that it claims, if it is one cart's finished run.
    pub fn solo_time(&self) -> Option<f64> {
        let [run] = &self.runs[..] else { return None };
        run.splits().nth(self.header.laps as usize - 1)
    }

    /// The carts that people drove.
    pub fn people(&self) -> Range<usize> {
        self.runs.len() - self.header.people as usize..self.runs.len()
    }

    pub fn track_text(&self) -> Result<&str, String> {
        match &self.header.track {
            TrackSource::Whole(text) => Ok(text),
            TrackSource::Known(id) => builtin::with_id(id).ok_or_else(|| {
                "its track is built into a newer game than this; update Wonky Wheel".to_owned()
            }),
        }
    }

    pub fn on(mut self, track: TrackSource) -> Replay {
        self.header.track = track;
        self
    }

    /// The finest version of it that fits in a link to `page`, if any does.
    pub fn to_link(&self, page: &str) -> Option<String> {
        let mut brief = self.clone();
        brief.header.hashes.clear();
        brief.header.setup.drop_stock_values(self.header.simulation);
        let id = Document::read(self.track_text().ok()?.as_bytes()).ok()?.content_id;
        if builtin::with_id(&id).is_some() {
            brief.header.track = TrackSource::Known(id);
        }
        Path::COARSENINGS.into_iter().find_map(|coarsening| {
            for (brief, run) in brief.runs.iter_mut().zip(&self.runs) {
                brief.path = run.path.coarsened(coarsening);
            }
            brief.to_parcel().to_link(page).ok().filter(|link| link.len() <= MAX_LINK_CHARS)
        })
    }
}
