//! Finds a track's records under the ids that it had with other looks or another spelling.

use super::Career;
use crate::track::TrackIds;

impl Career {
    /// Whether times that are kept under `id` were set on this track's layout.
    pub(super) fn is_of(&self, id: &str, track: &TrackIds) -> bool {
        track.all().contains(&id) || self.aliases.get(id) == Some(&track.layout)
    }

    /// Notes the layout of each of the track's ids that has times, so that they are still found
    /// when its file no longer gives that id. Returns whether anything is new.
    pub fn note_aliases(&mut self, track: &TrackIds) -> bool {
        let known = self.aliases.len();
        for id in [&track.content, &track.spelt] {
            let has_times = self.records.iter().any(|record| record.track == *id)
                || self.trials.iter().any(|trial| trial.track == *id);
            if has_times && *id != track.layout {
                self.aliases.entry(id.clone()).or_insert_with(|| track.layout.clone());
            }
        }
        self.aliases.len() > known
    }
}
