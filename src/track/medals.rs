//! The medals, and the times that a track asks for them.

use serde::{Deserialize, Serialize};

/// Seconds for a whole race over the track's own number of laps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Medals {
    /// The slowest time that earns anything.
    pub bronze: Option<f32>,
    /// Faster than bronze.
    pub silver: Option<f32>,
    /// Faster than silver.
    pub gold: Option<f32>,
    /// The best known.
    pub champion: Option<f32>,
}

/// The medals, worst first. Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Champion,
}

impl Medal {
    pub const BEST_FIRST: [Medal; 4] = [Self::Champion, Self::Gold, Self::Silver, Self::Bronze];

    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold", "champion"][self as usize]
    }
}

impl Medals {
    pub fn time(self, medal: Medal) -> Option<f32> {
        [self.bronze, self.silver, self.gold, self.champion][medal as usize]
    }

    /// Each medal that is set, with its time, fastest first.
    pub fn listed(self) -> impl Iterator<Item = (Medal, f32)> + Clone {
        Medal::BEST_FIRST.into_iter().filter_map(move |medal| Some((medal, self.time(medal)?)))
    }

    /// The best medal that a race of `seconds` earns.
    pub fn earned(self, seconds: f64) -> Option<Medal> {
        let is_beaten =
            |medal: &Medal| self.time(*medal).is_some_and(|limit| seconds as f32 <= limit);
        Medal::BEST_FIRST.into_iter().find(is_beaten)
    }
}
