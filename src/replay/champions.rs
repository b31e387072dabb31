//! The best known run on each built-in race track, in each class. `scripts/find-champions` finds them.

use super::read;
use crate::play::Recording;
use crate::sim::Class;

/// Each file in `assets/champions/`, after its stem.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/champions.rs"));

pub fn file_stem(track: &str, class: Class) -> String {
    format!("{track}-{}", class.name())
}

/// The run on the track with this stem. It holds only inputs, so a ghost needs an audit first.
pub fn of(track: &str, class: Class) -> Option<Recording> {
    let stem = file_stem(track, class);
    read(FILES.iter().find(|(known, _)| *known == stem)?.1).ok()
}
