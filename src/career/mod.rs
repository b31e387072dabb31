//! Everything that a player keeps: settings, records and cups, and the rules for keeping it safe.
//!
//! Two careers can always be merged without asking, and without losing the better of anything.
//! That one rule serves importing, and two copies of the game saving at once.

mod cups;
mod format;
mod records;
mod store;

#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use cups::{Cup, CupProgress, CupRun};
pub use format::MAX_BYTES;
pub use records::{Best, Record};
pub use store::{Storage, Synced, sync};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    /// By name, so that each can be changed without touching the rest.
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub records: Vec<Record>,
    pub cups: BTreeMap<Cup, CupProgress>,
}

impl Career {
    /// Takes `newer`'s settings, and whichever side has the better of everything else.
    pub fn absorb(&mut self, newer: &Career) {
        self.settings.extend(newer.settings.clone());
        newer.records.iter().for_each(|record| self.note(record));
        for (cup, progress) in &newer.cups {
            self.cups.entry(*cup).or_default().absorb(progress);
        }
    }

    pub fn summary(&self) -> String {
        let trophies: usize = self.cups.values().map(|cup| cup.trophies.len()).sum();
        format!(
            "settings {}, track records {}, trophies {trophies}",
            self.settings.len(),
            self.records.len()
        )
    }

    /// `track` is its content's id.
    pub fn record(&self, track: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.key() == (track, crate::sim::VERSION))
    }

    pub fn note(&mut self, new: &Record) {
        match self.records.iter_mut().find(|record| record.key() == new.key()) {
            Some(record) => record.absorb(new),
            None => self.records.push(new.clone()),
        }
    }
}
