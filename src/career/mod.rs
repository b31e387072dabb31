//! Everything that a player keeps: settings, records, cups, stars and daily times, and the rules
//! for keeping it safe.
//!
//! Two careers can always be merged without asking, and without losing the better of anything.
//! That one rule serves importing, and two copies of the game saving at once.

mod aliases;
mod conditions;
mod cup_progress;
mod cups;
mod dailies;
mod earlier;
mod edition;
mod errors;
mod events;
mod format;
mod needs;
mod progress;
mod records;
mod rewards;
mod saved_id;
mod store;
mod trials;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::calendar::Day;
use crate::sim::PhysicsVersion;
use crate::track::TrackIds;

pub use conditions::{Condition, STARS};
pub use cup_progress::CupProgress;
pub use cups::{Cup, CupRun, points_for};
pub use dailies::DailyResult;
pub use earlier::{Difference, EarlierTime, TimeKind};
pub use edition::Edition;
pub use errors::{Outcome, Repair, SaveFailure, Unusable};
pub use events::{Challenge, Event, Play};
pub use format::{MARK, MAX_BYTES, VERSION, read_keys};
pub use needs::Need;
pub use progress::{Progress, TRIAL_STARS};
pub use records::{Best, Record};
pub use rewards::Reward;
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
    /// By the id of each cup's edition. One that a newer game wrote is kept as it is.
    pub cups: BTreeMap<String, CupProgress>,
    /// Which stars have been won, by the id of the event.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stars: BTreeMap<String, [bool; STARS]>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dailies: BTreeMap<Day, DailyResult>,
    /// The ids of the lessons that the player has learnt.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<String>,
    /// The id of the layout, for ids that times are kept under.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub aliases: BTreeMap<String, String>,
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
        newer.stars.iter().for_each(|(event, &won)| self.note_stars(event, won));
        self.merge_dailies(&newer.dailies);
        self.lessons.extend(newer.lessons.iter().cloned());
        for (id, layout) in &newer.aliases {
            self.aliases.entry(id.clone()).or_insert_with(|| layout.clone());
        }
    }

    /// The track's record in the current physics.
    pub fn record(&self, track: &TrackIds) -> Option<Record> {
        self.record_in(PhysicsVersion::CURRENT, track)
    }

    /// The record in the current physics, or failing that in the latest physics that has one.
    pub fn latest_record(&self, track: &TrackIds) -> Option<Record> {
        let latest = self.records_on(track).map(|record| record.physics).max()?;
        self.record(track).or_else(|| self.record_in(latest, track))
    }

    /// The best lap and the best race, which may be kept under different ids.
    fn record_in(&self, physics: PhysicsVersion, track: &TrackIds) -> Option<Record> {
        let mut records = self.records_on(track).filter(|record| record.physics == physics);
        let mut best = records.next()?.clone();
        records.for_each(|record| best.merge(record));
        Some(best)
    }

    fn records_on(&self, track: &TrackIds) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| self.is_of(&record.track, track))
    }

    pub fn cup(&self, cup: Cup, edition: Edition) -> Option<&CupProgress> {
        self.cups.get(&edition.id(cup.into()))
    }

    pub fn note_cup_run(&mut self, cup: Cup, run: &CupRun) {
        self.cups.entry(run.edition().id(cup.into())).or_default().merge(&CupProgress::after(run));
    }

    /// A star stays won, so an event's three may come from different runs.
    pub fn note_stars(&mut self, event: &str, won: [bool; STARS]) {
        if won.contains(&true) {
            let held = self.stars.entry(event.to_owned()).or_default();
            held.iter_mut().zip(won).for_each(|(held, won)| *held |= won);
        }
    }

    pub fn note(&mut self, new: &Record) {
        match self.records.iter_mut().find(|record| record.key() == new.key()) {
            Some(record) => record.merge(new),
            None => self.records.push(new.clone()),
        }
    }
}
