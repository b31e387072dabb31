//! Best time trials, each with the run that set it.

use serde::{Deserialize, Serialize};

use super::{Best, Career};
use crate::sim::PhysicsVersion;
use crate::track::{Medal, Medals, TrackIds};

/// Ghosts may take this much of a save, so that they never crowd out what else it holds.
pub const GHOST_BYTES: usize = 2 << 20;

/// A best time trial. Like a [`Record`](super::Record), it belongs to a track's content and a
/// version of the physics, and also to a number of laps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrialRecord {
    pub track: String,
    #[serde(rename = "simulation")]
    pub physics: PhysicsVersion,
    pub laps: u32,
    /// What the track was called.
    pub name: String,
    pub best: Best,
    /// The medal to keep when the physics changes; it is ignored until then. Only a built-in
    /// track's own times may award it, since any copy of a track shares its record.
    pub medal: Option<Medal>,
    /// The run, as a link's code that names its track by id.
    pub ghost: Option<String>,
}

impl TrialRecord {
    fn key(&self) -> (&str, PhysicsVersion, u32) {
        (&self.track, self.physics, self.laps)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.best.is_valid()
    }
}

impl Career {
    /// The best trial in the current physics.
    pub fn trial(&self, track: &TrackIds, laps: u32) -> Option<&TrialRecord> {
        self.trial_in(PhysicsVersion::CURRENT, track, laps)
    }

    /// The best trial in the latest other version of the physics that has one.
    pub fn earlier_trial(&self, track: &TrackIds, laps: u32) -> Option<&TrialRecord> {
        let versions = self.trials_on(track, laps).map(|trial| trial.physics);
        self.trial_in(
            versions.filter(|&physics| physics != PhysicsVersion::CURRENT).max()?,
            track,
            laps,
        )
    }

    fn trial_in(
        &self,
        physics: PhysicsVersion,
        track: &TrackIds,
        laps: u32,
    ) -> Option<&TrialRecord> {
        let trials = self.trials_on(track, laps).filter(|trial| trial.physics == physics);
        trials.min_by(|a, b| a.best.seconds.total_cmp(&b.best.seconds))
    }

    /// The best medal won. In the current physics it follows from the time and `medals`, because a
    /// copy of the track with other medal times shares the record. One that was stored with other
    /// physics stays won.
    pub fn medal(&self, track: &TrackIds, laps: u32, medals: Medals) -> Option<Medal> {
        let won = |trial: &TrialRecord| match trial.physics == PhysicsVersion::CURRENT {
            true => medals.earned(trial.best.seconds),
            false => trial.medal,
        };
        self.trials_on(track, laps).filter_map(won).max()
    }

    fn trials_on(&self, track: &TrackIds, laps: u32) -> impl Iterator<Item = &TrialRecord> {
        self.trials
            .iter()
            .filter(move |trial| trial.laps == laps && self.is_of(&trial.track, track))
    }

    pub fn note_trial(&mut self, new: &TrialRecord) {
        let Some(old) = self.trials.iter_mut().find(|old| old.key() == new.key()) else {
            return self.trials.push(new.clone());
        };
        let medal = old.medal.max(new.medal);
        if new.best.beats(Some(&old.best)) || (new.best == old.best && old.ghost.is_none()) {
            *old = new.clone();
        }
        old.medal = medal;
    }

    /// Whether `new`'s ghost fits, in place of any that it replaces.
    pub fn has_room_for(&self, new: &TrialRecord) -> bool {
        let kept = self.trials.iter().filter(|old| old.key() != new.key()).chain([new]);
        kept.filter_map(|trial| Some(trial.ghost.as_ref()?.len())).sum::<usize>() <= GHOST_BYTES
    }
}
