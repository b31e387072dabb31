//! Everything that a player keeps: settings, records and cups, and the rules for keeping it safe.
//!
//! Two careers can always be merged without asking, and without losing the better of anything.
//! That one rule serves importing, and two copies of the game saving at once.

mod cups;
mod format;
mod records;
mod store;
mod trials;

#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use cups::{Cup, CupProgress, CupRun};
pub use format::MAX_BYTES;
pub use records::{Best, Record};
pub use store::{Storage, Synced, sync};
pub use trials::{GHOST_BYTES, TrialRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    /// By name, so that each can be changed without touching the rest.
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub records: Vec<Record>,
    pub trials: Vec<TrialRecord>,
    pub cups: BTreeMap<Cup, CupProgress>,
}

impl Career {
    /// Takes `newer`'s settings, and whichever side has the better of everything else.
    pub fn absorb(&mut self, newer: &Career) {
        self.settings.extend(newer.settings.clone());
        newer.records.iter().for_each(|record| self.note(record));
        newer.trials.iter().for_each(|trial| self.note_trial(trial));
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

    /// The times that were set here with other physics, or on another layout of this name, each
    /// with a label that says so. The latest come first.
    pub fn superseded(&self, track: &str, name: &str) -> Vec<(String, Best)> {
        let trials = self.trials.iter().map(|t| ("Trial", &t.track, &t.name, t.simulation, t.best));
        let records = self.records.iter().flat_map(|r| {
            [("Lap", Some(r.lap)), ("Race", r.race)]
                .map(|(kind, best)| Some((kind, &r.track, &r.name, r.simulation, best?)))
        });
        let labelled = records.flatten().chain(trials).filter_map(
            |(kind, id, called, simulation, best)| match (
                id == track,
                simulation == crate::sim::VERSION,
            ) {
                (true, true) => None,
                (true, false) => Some((format!("{kind}, physics v{simulation}"), best)),
                (false, _) => (called == name).then(|| (format!("{kind}, other layout"), best)),
            },
        );
        labelled.rev().collect()
    }

    pub fn note(&mut self, new: &Record) {
        match self.records.iter_mut().find(|record| record.key() == new.key()) {
            Some(record) => record.absorb(new),
            None => self.records.push(new.clone()),
        }
    }
}
