//! Times that are kept, but are no longer the ones to beat.

use super::{Best, Career, Edition};
use crate::sim::PhysicsVersion;
use crate::track::{Medal, TrackIds};

#[derive(Clone, Debug, PartialEq)]
pub struct EarlierTime {
    pub label: EarlierLabel,
    pub seconds: f64,
    pub medal: Option<Medal>,
}

/// What a time is of, and why it no longer counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EarlierLabel {
    pub kind: TimeKind,
    pub difference: Difference,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeKind {
    Lap,
    Race,
    Trial,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difference {
    Physics(PhysicsVersion),
    Layout,
}

impl Career {
    /// Whether any time was set on this layout, in any physics.
    pub fn has_times_on(&self, track: &TrackIds) -> bool {
        let races = self.records.iter().map(|record| &record.track);
        races.chain(self.trials.iter().map(|trial| &trial.track)).any(|id| self.is_of(id, track))
    }

    /// The times that were set here with other physics, or on another layout of this name. The
    /// latest come first.
    pub fn earlier_times(&self, track: &TrackIds, name: &str) -> Vec<EarlierTime> {
        let difference = |id: &str, called: &str, physics: PhysicsVersion| match self
            .is_of(id, track)
        {
            true => (physics != PhysicsVersion::CURRENT).then_some(Difference::Physics(physics)),
            false => (called == name && Edition::is_shared_by(id, &track.content))
                .then_some(Difference::Layout),
        };
        let mut times = Vec::new();
        let mut list = |kind, difference, best: &Best, medal| {
            let label = EarlierLabel { kind, difference };
            times.push(EarlierTime { label, seconds: best.seconds, medal });
        };
        for record in &self.records {
            if let Some(difference) = difference(&record.track, &record.name, record.physics) {
                list(TimeKind::Lap, difference, &record.lap, None);
                record.race.iter().for_each(|race| list(TimeKind::Race, difference, race, None));
            }
        }
        for trial in &self.trials {
            if let Some(difference) = difference(&trial.track, &trial.name, trial.physics) {
                list(TimeKind::Trial, difference, &trial.best, trial.medal);
            }
        }
        times.reverse();
        times
    }
}
