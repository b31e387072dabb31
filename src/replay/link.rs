//! A replay cut down to fit in a link.

use super::parcel::MAX_LINK_CHARS;
use super::{to_parcel, track_text};
use crate::play::{Path, Recording, TrackSource};
use crate::track::{Document, builtin};

/// The finest version of `recording` that fits in a link to `page`, if any does.
pub fn to_link(recording: &Recording, page: &str) -> Option<String> {
    let mut brief = Recording { checksums: Vec::new(), ..recording.clone() };
    let id = Document::read(track_text(&recording.spec.track).ok()?.as_bytes()).ok()?.content_id;
    if builtin::with_id(&id).is_some() {
        brief.spec.track = TrackSource::Id(id);
    }
    Path::COARSENINGS.into_iter().find_map(|coarsening| {
        for (brief, run) in brief.runs.iter_mut().zip(&recording.runs) {
            brief.path = run.path.coarsened(coarsening);
        }
        to_parcel(&brief).to_link(page).ok().filter(|link| link.len() <= MAX_LINK_CHARS)
    })
}
