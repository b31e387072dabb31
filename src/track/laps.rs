//! The laps that a zone, a mover, a door or a region belongs to.

use serde::{Deserialize, Serialize};

/// Lap numbers from 1, or back from -1 for the last lap. An empty list is every lap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Laps(pub Vec<i32>);

/// One lap of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lap {
    /// From 1.
    pub number: u32,
    /// How many laps the race has.
    pub of: u32,
}

impl Lap {
    /// A match without laps counts as this.
    pub const ONLY: Lap = Lap { number: 1, of: 1 };

    pub fn all(of: u32) -> impl Iterator<Item = Lap> + Clone {
        (1..=of).map(move |number| Lap { number, of })
    }
}

impl Laps {
    pub fn include(&self, Lap { number, of }: Lap) -> bool {
        let names = [i64::from(number), i64::from(number) - i64::from(of) - 1];
        self.0.is_empty() || self.0.iter().any(|&listed| names.contains(&listed.into()))
    }
}
