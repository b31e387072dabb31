//! A replay as bytes. docs/replays.md describes them, and `tests/replays/` holds some of each version.

mod inputs;
mod v1;
mod v2;

use super::parcel::{Kind, Parcel};
use crate::play::{CHECKSUM_TICKS, MAX_CART_TICKS, RecordError, Recording, Run, TrackSource};
use crate::sim::{MAX_CARTS, seconds};
use crate::track::{MAX_LAPS, builtin};

const VERSION: u8 = 2;

pub fn to_parcel(recording: &Recording) -> Parcel {
    Parcel { kind: Kind::Run, version: VERSION, contents: v2::write(recording) }
}

/// Reads a replay file, or any text with a link in it. Only an audit says whether it is true.
pub fn read(bytes: &[u8]) -> Result<Recording, String> {
    from_parcel(&Parcel::open(bytes)?)
}

pub fn from_parcel(parcel: &Parcel) -> Result<Recording, String> {
    let recording = match (parcel.kind, parcel.version) {
        (Kind::Track, _) => return Err("it is a track, not a replay".to_owned()),
        (Kind::Run, 1) => v1::read(&parcel.contents)?,
        (Kind::Run, 2) => v2::read(&parcel.contents)?,
        (Kind::Run, version) => {
            return Err(format!(
                "it is in format {version}, and this game reads up to format {VERSION}; update Wonky Wheel"
            ));
        }
    };
    check(&recording).map(|()| recording)
}

pub fn track_text(track: &TrackSource) -> Result<&str, String> {
    match track {
        TrackSource::Text(text) => Ok(text),
        TrackSource::Id(id) => builtin::with_id(id).ok_or_else(|| {
            "its track is built into a newer game than this; update Wonky Wheel".to_owned()
        }),
    }
}

fn damaged(part: &str) -> String {
    format!("it is damaged, in its {part}")
}

/// Checks a replay's size against the limits. Call it before allocating the inputs.
fn check_size(carts: usize, ticks: u32) -> Result<(), String> {
    if !(1..=MAX_CARTS).contains(&carts) {
        return Err(format!("it is past the limit of 1 to {MAX_CARTS} carts"));
    }
    let is_short_enough = carts as u64 * u64::from(ticks) <= MAX_CART_TICKS;
    is_short_enough.then_some(()).ok_or_else(|| RecordError::TooLong.to_string())
}

/// The checks that apply to every format.
fn check(Recording { spec, ticks, checksums, runs, .. }: &Recording) -> Result<(), String> {
    let has_possible_times = |run: &Run| {
        run.splits.len() <= spec.rules.laps().unwrap_or(0) as usize
            && run.splits.is_sorted()
            && run.splits().all(|split| split > 0.0 && split <= seconds(*ticks))
    };
    if !spec.rules.is_within_limits() {
        Err(format!("its rules are past a limit, such as that of 1 to {MAX_LAPS} laps"))
    } else if !spec.roster.is_valid()
        || ![0, (ticks / CHECKSUM_TICKS) as usize].contains(&checksums.len())
    {
        Err(damaged("header"))
    } else if !runs.iter().all(has_possible_times) {
        Err(damaged("times"))
    } else {
        Ok(())
    }
}
