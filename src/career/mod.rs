//! Everything that a player keeps: settings, records and cups, and the rules for keeping it safe.
//!
//! Two careers can always be merged without asking, and without losing the better of anything.
//! That one rule serves importing, and two copies of the game saving at once.

mod cups;
mod format;
mod records;
mod saved_id;
mod store;
mod trials;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sim::PhysicsVersion;
use crate::track::Medal;

pub use cups::{Cup, CupProgress, CupRun};
pub use format::MAX_BYTES;
pub use records::{Best, Record};
pub use saved_id::SavedId;
#[cfg(test)]
pub use store::{BACKUP, MAIN};
pub use store::{Storage, Synced, sync};
pub use trials::{GHOST_BYTES, TrialRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    /// The settings by name, so that each can be changed without touching the rest.
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub records: Vec<Record>,
    pub trials: Vec<TrialRecord>,
    pub cups: BTreeMap<SavedId<Cup>, CupProgress>,
}

/// A time that is kept, but no longer the one to beat.
#[derive(Debug, PartialEq)]
pub struct EarlierTime {
    pub label: String,
    pub seconds: f64,
    pub medal: Option<Medal>,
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
    }

    pub fn summary(&self) -> String {
        let trophies: usize = self.cups.values().map(|cup| cup.trophies.len()).sum();
        format!(
            "settings {}, track records {}, trophies {trophies}",
            self.settings.len(),
            self.records.len()
        )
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

    /// The times that were set here with other physics, or on another layout of this name, each
    /// with a label that says so. The latest come first.
    pub fn earlier_times(&self, track: &str, name: &str) -> Vec<EarlierTime> {
        let why = |id: &str, called: &str, physics: PhysicsVersion| match id == track {
            true => (physics != PhysicsVersion::CURRENT).then(|| format!("physics {physics}")),
            false => (called == name).then(|| "other layout".to_owned()),
        };
        let mut times = Vec::new();
        let mut list = |kind: &str, why: &str, best: &Best, medal: Option<Medal>| {
            times.insert(
                0,
                EarlierTime { label: format!("{kind}, {why}"), seconds: best.seconds, medal },
            )
        };
        for record in &self.records {
            let Some(why) = why(&record.track, &record.name, record.physics) else { continue };
            list("Lap", &why, &record.lap, None);
            record.race.iter().for_each(|race| list("Race", &why, race, None));
        }
        for trial in &self.trials {
            let Some(why) = why(&trial.track, &trial.name, trial.physics) else { continue };
            list("Trial", &why, &trial.best, trial.medal);
        }
        times
    }

    pub fn note(&mut self, new: &Record) {
        match self.records.iter_mut().find(|record| record.key() == new.key()) {
            Some(record) => record.merge(new),
            None => self.records.push(new.clone()),
        }
    }
}
