//! Finds the track that a `TRACK` argument names: a file, a link, or the stem of a built-in or generated one.

use std::path::Path;
use std::sync::Arc;

use super::Failure;
use super::terminal::report;
use crate::career::Edition;
use crate::context::Entry;
use crate::file_error::FileError;
use crate::platform::files;
use crate::replay::parcel::{Kind, Parcel};
use crate::track::Track;
use crate::words::english;

pub fn read(name: &Path) -> Entry {
    if let Some(parcel) = link(name).map(Parcel::open) {
        let label = "the link".to_owned();
        let track = |parcel: Parcel| {
            (parcel.kind == Kind::Track).then_some(parcel).ok_or(FileError::RunForTrack)
        };
        return match parcel.map_err(|why| FileError::System(english(&why))).and_then(track) {
            Ok(parcel) => Entry::of_parcel(label, parcel),
            Err(why) => Entry::new(label, None, &Err(why)),
        };
    }
    let built_in = name.to_str().filter(|_| !name.is_file()).and_then(Entry::named);
    built_in.unwrap_or_else(|| files::open(name, name.to_string_lossy().into_owned()))
}

pub fn read_facing(name: &Path, is_mirrored: bool) -> Entry {
    read(name).in_edition(Edition { is_mirrored, ..Edition::default() })
}

/// Fails unless the track can be raced, for commands that cannot go on without it.
pub fn require_raceable(entry: &Entry) -> Result<Arc<Track>, Failure> {
    entry.inspection.raceable().cloned().ok_or_else(|| {
        let reports: Vec<_> =
            entry.inspection.problems.iter().map(|problem| report(problem, &entry.label)).collect();
        Failure::Input(reports.join("\n"))
    })
}

/// The argument as a link, if it is one and no file has that name.
pub fn link(argument: &Path) -> Option<&[u8]> {
    Some(argument.as_os_str().as_encoded_bytes())
        .filter(|text| Parcel::recognises(text) && !argument.exists())
}
