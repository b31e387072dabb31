//! Best times.

use serde::{Deserialize, Serialize};

use crate::sim::Model;

/// Times belong to a track's content and to a version of the simulation. When either changes,
/// the old record is kept beside the new.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub track: String,
    pub simulation: u32,
    /// What the track was called.
    pub name: String,
    pub lap: Best,
    /// Only over the track's own number of laps, from the back of a full grid.
    pub race: Option<Best>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub seconds: f64,
    pub cart: Model,
}

impl Best {
    pub fn of(seconds: f64, cart: Model) -> Best {
        Best { seconds: (seconds * 1e4).round() / 1e4, cart }
    }

    pub(super) fn is_sound(self) -> bool {
        (0.001..1e7).contains(&self.seconds)
    }

    pub fn beats(self, other: Option<Best>) -> bool {
        other.is_none_or(|other| self.seconds < other.seconds)
    }
}

impl Record {
    pub(super) fn key(&self) -> (&str, u32) {
        (&self.track, self.simulation)
    }

    pub(super) fn absorb(&mut self, other: &Record) {
        if other.lap.beats(Some(self.lap)) {
            self.lap = other.lap;
        }
        self.race = other.race.filter(|race| race.beats(self.race)).or(self.race);
    }

    pub(super) fn is_sound(&self) -> bool {
        self.race.into_iter().chain([self.lap]).all(Best::is_sound)
    }
}
