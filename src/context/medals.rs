//! The medal times of the tracks that have been looked at, which bots set a little at a time.

use super::Entry;
use crate::play::MedalRuns;
use crate::sim::Class;
use crate::track::Medals;

/// An author makes a new version with every save, so the oldest are dropped.
const MOST_KEPT: usize = 256;

/// The bots' runs, by their class and the fingerprint of their track's file.
#[derive(Default)]
pub struct MedalCache(Vec<((Class, u64), MedalRuns)>);

fn key(entry: &Entry) -> (Class, u64) {
    (entry.class, entry.inspection.fingerprint)
}

impl MedalCache {
    /// Ticks to run in a frame: few while the player drives, and many while they wait.
    pub const WHILE_DRIVING: usize = 250;
    pub const WHILE_WAITING: usize = 2500;

    pub fn runs(&self, entry: &Entry) -> Option<&MedalRuns> {
        let found = self.0.iter().find(|(known, _)| *known == key(entry));
        found.map(|(_, runs)| runs)
    }

    pub fn is_done(&self, entry: &Entry) -> bool {
        entry.trial_laps().is_none() || self.runs(entry).is_some_and(MedalRuns::is_done)
    }

    /// A track's medal times, as far as they are known yet.
    pub fn times(&self, entry: &Entry) -> Medals {
        let set = || Some(MedalRuns::set_by(entry.inspection.track.as_ref()?, entry.class));
        self.runs(entry).map(MedalRuns::medals).or_else(set).unwrap_or_default()
    }

    pub fn advance(&mut self, entry: &Entry, ticks: usize) {
        self.begin(entry).into_iter().for_each(|runs| runs.advance(ticks));
    }

    pub fn finish(&mut self, entry: &Entry) {
        self.begin(entry).into_iter().for_each(MedalRuns::finish);
    }

    fn begin(&mut self, entry: &Entry) -> Option<&mut MedalRuns> {
        if self.runs(entry).is_none() {
            self.0.insert(0, (key(entry), entry.medal_runs()?));
            self.0.truncate(MOST_KEPT);
        }
        self.0.iter_mut().find(|(known, _)| *known == key(entry)).map(|(_, runs)| runs)
    }
}

impl Entry {
    /// `None` for a track that cannot be raced against the clock.
    pub fn medal_runs(&self) -> Option<MedalRuns> {
        let track = self.trial_laps().and(self.inspection.raceable())?;
        Some(MedalRuns::new(track.clone(), self.class, self.source()?, self.champion()))
    }
}
