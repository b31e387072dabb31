//! A replay as bytes. docs/formats.md describes them, and `tests/replays/` holds some of each version.

mod coder;
mod inputs;
mod positions;
mod v1;
mod v2;

use std::borrow::Cow;

use super::parcel::{Kind, Parcel};
use super::{Damage, ReplayError};
use crate::play::{CHECKSUM_TICKS, MAX_CART_TICKS, RecordError, Recording, Run, TrackSource};
use crate::sim::{MAX_CARTS, seconds};
use crate::track::{Document, builtin};

const VERSION: u8 = 2;

pub fn to_parcel(recording: &Recording) -> Parcel {
    Parcel { kind: Kind::Run, version: VERSION, contents: v2::write(recording) }
}

/// Reads a replay file, or any text with a link in it. Only an audit says whether it is true.
pub fn read(bytes: &[u8]) -> Result<Recording, ReplayError> {
    from_parcel(&Parcel::open(bytes)?)
}

pub fn from_parcel(parcel: &Parcel) -> Result<Recording, ReplayError> {
    let recording = match (parcel.kind, parcel.version) {
        (Kind::Track, _) => return Err(ReplayError::TrackNotRun),
        (Kind::Run, 1) => v1::read(&parcel.contents)?,
        (Kind::Run, 2) => v2::read(&parcel.contents)?,
        (Kind::Run, version) => {
            return Err(ReplayError::NewerFormat { version, newest: VERSION });
        }
    };
    check(&recording).map(|()| recording)
}

pub fn track_text(track: &TrackSource) -> Result<Cow<'_, str>, ReplayError> {
    match track {
        TrackSource::Text(text) => Ok(text.into()),
        TrackSource::Id(id) => builtin::with_id(id).map(Cow::from).ok_or(ReplayError::NewerTrack),
        TrackSource::Mirrored(id) => {
            let original = builtin::with_id(id).and_then(|it| Document::read(it.as_bytes()).ok());
            Ok(original.ok_or(ReplayError::NewerTrack)?.file.mirrored().to_text(None).into())
        }
        TrackSource::Generated(recipe) => Ok(recipe.text().into()),
    }
}

/// Checks a replay's size against the limits. Call it before allocating the inputs.
fn check_size(carts: usize, ticks: u32) -> Result<(), ReplayError> {
    if !(1..=MAX_CARTS).contains(&carts) {
        return Err(ReplayError::CartsPastLimit);
    }
    let is_short_enough = carts as u64 * u64::from(ticks) <= MAX_CART_TICKS;
    is_short_enough.then_some(()).ok_or(RecordError::TooLong.into())
}

/// The checks that apply to every format.
fn check(Recording { spec, ticks, checksums, runs, .. }: &Recording) -> Result<(), ReplayError> {
    let has_possible_times = |run: &Run| {
        run.splits.len() <= spec.rules.most_splits() as usize
            && run.splits.is_sorted()
            && run.splits().all(|split| split > 0.0 && split <= seconds(*ticks))
    };
    if !spec.rules.is_within_limits() {
        Err(ReplayError::RulesPastLimit)
    } else if !spec.roster.is_valid()
        || ![0, (ticks / CHECKSUM_TICKS) as usize].contains(&checksums.len())
    {
        Err(Damage::Header.into())
    } else if !runs.iter().all(has_possible_times) {
        Err(Damage::Times.into())
    } else {
        Ok(())
    }
}
