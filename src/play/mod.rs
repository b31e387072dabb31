//! A match: what describes it, what it is at one tick, and what drives and records it.
//!
//! Every mode makes a [`MatchSpec`], and a [`Match`] needs nothing else. A [`Runner`] adds the bots
//! and the recorder from outside, so that a match alone is cheap to clone.

mod game;
mod medals;
mod options;
mod outfit;
mod path;
mod recording;
mod report;
mod roster;
mod runner;
mod spec;

#[cfg(test)]
mod tests;

pub use game::Match;
pub use medals::MedalRuns;
pub use options::{MatchOptions, parse_count};
pub use outfit::{Character, Colour, Flag, Horn, Outfit, Paint, Team};
pub use path::{Path, PathColumns, Spacing};
pub use recording::{
    CHECKSUM_TICKS, MAX_CART_TICKS, RecordError, Recorder, Recording, Run, TIME_PARTS, TrackSource,
};
pub use report::StateLine;
pub use roster::{Driver, Entrant, Roster, Source};
pub use runner::Runner;
pub use spec::{COUNTDOWN_TICKS, MatchSpec, SpecError, Start};
