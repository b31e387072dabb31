//! The few digits that stand for a generated track.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::generate;
use crate::calendar::Day;

/// The generator never changes, so a link or a save needs no more than this to name its track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recipe {
    Seed(u64),
    Daily(Day),
}

impl Recipe {
    /// A day's seed is its date as a number, such as 20261231.
    fn seed(self) -> u64 {
        match self {
            Recipe::Seed(seed) => seed,
            Recipe::Daily(day) => (day.year() * 10_000 + day.month() * 100 + day.of_month()).into(),
        }
    }

    /// The track's file.
    pub fn text(self) -> String {
        generate::from_seed(self.seed()).to_text(None)
    }

    /// Reads a stem such as `seed-12` or `daily-2026-12-31`, as [`Display`](fmt::Display) writes it.
    pub fn of_stem(stem: &str) -> Option<Recipe> {
        match stem.split_once('-')? {
            ("seed", seed) => seed.parse().ok().map(Recipe::Seed),
            ("daily", day) => day.parse().ok().map(Recipe::Daily),
            _ => None,
        }
    }

    pub fn day(self) -> Option<Day> {
        if let Recipe::Daily(day) = self { Some(day) } else { None }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Recipe::Seed(seed) => write!(out, "seed-{seed}"),
            Recipe::Daily(day) => write!(out, "daily-{day}"),
        }
    }
}
