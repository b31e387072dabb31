//! Writes a track as JSON, without losing its author's comments.

mod comments;
mod pairing;
mod revise;
mod tidy;

use super::{Document, TrackFile};
use tidy::Tidy;

impl TrackFile {
    /// The track as text. If the `earlier` version has comments, it is that text with only the
    /// changes made to it. Otherwise it is laid out afresh.
    pub fn to_text(&self, earlier: Option<&Document>) -> String {
        let new = Tidy::of(self);
        let revised = earlier.and_then(|old| revise::text(&old.text, &Tidy::of(&old.file), &new));
        revised.unwrap_or_else(|| new.spread("") + "\n")
    }
}
