//! Best times.

use serde::{Deserialize, Serialize};

use super::SavedId;
use crate::play::TIME_PARTS;
use crate::sim::{Model, PhysicsVersion};

/// Times belong to a track's content and to a version of the physics. When either changes,
/// the old record is kept beside the new.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub track: String,
    #[serde(rename = "simulation")]
    pub physics: PhysicsVersion,
    /// What the track was called.
    pub name: String,
    pub lap: Best,
    /// The best race time. Only races over the track's own number of laps, on a full grid, count.
    pub race: Option<Best>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub seconds: f64,
    pub cart: SavedId<Model>,
}

impl Best {
    pub fn of(seconds: f64, cart: Model) -> Best {
        Best { seconds: (seconds * TIME_PARTS).round() / TIME_PARTS, cart: cart.into() }
    }

    pub(super) fn is_valid(&self) -> bool {
        (0.001..1e7).contains(&self.seconds)
    }

    pub fn beats(&self, other: Option<&Best>) -> bool {
        other.is_none_or(|other| self.seconds < other.seconds)
    }
}

impl Record {
    pub(super) fn key(&self) -> (&str, PhysicsVersion) {
        (&self.track, self.physics)
    }

    pub(super) fn merge(&mut self, other: &Record) {
        if other.lap.beats(Some(&self.lap)) {
            self.lap = other.lap.clone();
        }
        if other.race.as_ref().is_some_and(|race| race.beats(self.race.as_ref())) {
            self.race = other.race.clone();
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.race.iter().chain([&self.lap]).all(Best::is_valid)
    }
}
