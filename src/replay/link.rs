//! A replay cut down to fit in a link.

use super::parcel::{MAX_BROWSER_LINK_CHARS, MAX_LINK_CHARS};
use super::{to_parcel, track_text};
use crate::play::{Path, Recording, TrackSource};
use crate::track::{Document, builtin};

/// A link to `page` with the finest positions that fit in [`MAX_LINK_CHARS`]. Failing that, it is
/// the shortest link, as long as a browser would open it.
pub fn to_link(recording: &Recording, page: &str) -> Option<String> {
    let mut brief = Recording { checksums: Vec::new(), ..recording.clone() };
    let document = Document::read(track_text(&recording.spec.track).ok()?.as_bytes()).ok()?;
    if let Some(id) = builtin::id_of(&document) {
        brief.spec.track = TrackSource::Id(id.to_owned());
    }
    // Running the inputs gives the positions back, but only in a game that has the physics.
    let no_positions = recording.spec.physics.is_known().then_some(None);
    let mut link = String::new();
    for spacing in Path::COARSENINGS.map(Some).into_iter().chain(no_positions) {
        for (brief, run) in brief.runs.iter_mut().zip(&recording.runs) {
            brief.path = spacing.map_or_else(Path::empty, |spacing| run.path.coarsened(spacing));
        }
        link = to_parcel(&brief).to_link(page).ok()?;
        if link.len() <= MAX_LINK_CHARS {
            break;
        }
    }
    (link.len() <= MAX_BROWSER_LINK_CHARS).then_some(link)
}
