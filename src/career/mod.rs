//! Everything that a player keeps: settings, records and cups, and the rules for keeping it safe.
//!
//! Two careers can always be merged without asking, and without losing the better of anything.
//! That one rule serves importing, and two copies of the game saving at once.

mod cup_progress;
mod cups;
mod earlier;
mod errors;
mod format;
mod records;
mod saved_id;
mod store;
mod trials;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::sim::PhysicsVersion;

pub use cup_progress::CupProgress;
pub use cups::{Cup, CupRun};
pub use earlier::{Difference, EarlierTime, TimeKind};
pub use errors::{Outcome, Repair, SaveFailure, Unusable};
pub use format::{MARK, MAX_BYTES, VERSION, read_keys};
pub use records::{Best, Record};
pub use saved_id::SavedId;
#[cfg(test)]
pub use store::{BACKUP, MAIN};
pub use store::{Storage, Synced, sync};
pub use trials::{GHOST_BYTES, TrialRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Career {
    /// The settings by name, so that each can be changed without touching the rest.
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub records: Vec<Record>,
    pub trials: Vec<TrialRecord>,
    pub cups: BTreeMap<SavedId<Cup>, CupProgress>,
    /// The ids of the lessons that the player has learnt.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<String>,
}

impl Career {
    /// Takes `newer`'s settings, and whichever side has the better of everything else.
    pub fn merge(&mut self, newer: &Career) {
        self.settings.extend(newer.settings.clone());
        newer.records.iter().for_each(|record| self.note(record));
        newer.trials.iter().for_each(|trial| self.note_trial(trial));
        for (cup, progress) in &newer.cups {
            self.cups.entry(cup.clone()).or_default().merge(progress);
        }
        self.lessons.extend(newer.lessons.iter().cloned());
    }

    /// The record in the current physics for the track with this content id.
    pub fn record(&self, track: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.key() == (track, PhysicsVersion::CURRENT))
    }

    /// The record in the current physics, or failing that in the latest physics that has one.
    pub fn latest_record(&self, track: &str) -> Option<&Record> {
        let here = self.records.iter().filter(|record| record.track == track);
        self.record(track).or(here.max_by_key(|record| record.physics))
    }

    pub fn cup(&self, cup: Cup) -> Option<&CupProgress> {
        self.cups.get(&cup.into())
    }

    pub fn note(&mut self, new: &Record) {
        match self.records.iter_mut().find(|record| record.key() == new.key()) {
            Some(record) => record.merge(new),
            None => self.records.push(new.clone()),
        }
    }
}
