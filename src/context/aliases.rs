//! Keeps the player's times with a track whose looks or spelling they go on to change.

use super::{Context, Entry};
use crate::career::{Career, Edition};
use crate::track::{TrackIds, builtin};

impl Context {
    /// Call when a track gains times, and before its file is changed.
    pub fn note_aliases(&mut self, entry: &Entry) {
        if note(&mut self.career, entry) {
            self.save_soon();
        }
    }

    /// The same for every listed file, since another program may change one at any time.
    pub fn note_listed_aliases(&mut self) {
        let listed = self.library.own.iter().chain(&self.library.opened);
        if listed.filter(|entry| note(&mut self.career, entry)).count() > 0 {
            self.save_soon();
        }
    }
}

fn note(career: &mut Career, entry: &Entry) -> bool {
    let Some(ids) = entry.inspection.document.as_ref().map(|it| it.ids()) else { return false };
    let mut note = |ids: &TrackIds| {
        let editions =
            Edition::ALL.into_iter().filter(|it| it.is_mirrored == entry.mirrors.is_some());
        editions.filter(|edition| career.note_aliases(&edition.ids(ids))).count() > 0
    };
    match builtin::with_layout_of(ids) {
        // A built-in track never changes, so it needs an alias only for a copy with other looks.
        Some(original) if original == ids => false,
        Some(original) => note(original) | note(ids),
        None => note(ids),
    }
}
