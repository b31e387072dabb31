//! The medal times of the tracks that have been looked at, which bots set a little at a time.

use super::Entry;
use crate::play::MedalRuns;
use crate::track::Medals;

/// An author makes a new version with every save, so the oldest are dropped.
const MOST_KEPT: usize = 256;

/// The bots' runs, by the fingerprint of their track's file.
#[derive(Default)]
pub struct MedalCache(Vec<(u64, MedalRuns)>);

impl MedalCache {
    /// Ticks to run in a frame: few while the player drives, and many while they wait.
    pub const WHILE_DRIVING: usize = 250;
    pub const WHILE_WAITING: usize = 2500;

    pub fn runs(&self, entry: &Entry) -> Option<&MedalRuns> {
        let found = self.0.iter().find(|(known, _)| *known == entry.inspection.fingerprint);
        found.map(|(_, runs)| runs)
    }

    pub fn is_done(&self, entry: &Entry) -> bool {
        entry.trial_laps().is_none() || self.runs(entry).is_some_and(MedalRuns::is_done)
    }

    /// A track's medal times, as far as they are known yet.
    pub fn times(&self, entry: &Entry) -> Medals {
        let set = || entry.inspection.track.as_ref()?.file.medals;
        self.runs(entry).map(MedalRuns::medals).or_else(set).unwrap_or_default()
    }

    pub fn advance(&mut self, entry: &Entry, ticks: usize) {
        self.begin(entry).into_iter().for_each(|runs| runs.advance(ticks));
    }

    pub fn finish(&mut self, entry: &Entry) {
        self.begin(entry).into_iter().for_each(MedalRuns::finish);
    }

    fn begin(&mut self, entry: &Entry) -> Option<&mut MedalRuns> {
        let fingerprint = entry.inspection.fingerprint;
        if self.runs(entry).is_none() {
            let track = entry.trial_laps().and(entry.inspection.raceable())?;
            self.0.insert(0, (fingerprint, MedalRuns::new(track.clone(), entry.source()?)));
            self.0.truncate(MOST_KEPT);
        }
        self.0.iter_mut().find(|(known, _)| *known == fingerprint).map(|(_, runs)| runs)
    }
}
