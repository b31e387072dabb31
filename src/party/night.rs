//! All that is remembered of game night. It is saved as one setting, so its parts always agree.

use serde::{Deserialize, Serialize};

use super::{Evening, Guest};
use crate::play::MatchOptions;
use crate::track::MAX_LAPS;

/// With more guests than this, the one who has been away longest is forgotten.
const MOST_GUESTS: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameNight {
    /// Those who were here last come first, in the order of their seats.
    pub guests: Vec<Guest>,
    /// The bots that are wanted; `None` leaves it to the game.
    pub bots: Option<usize>,
    /// `None` for each track's own.
    pub laps: Option<u32>,
    /// The length of the next evening.
    pub rounds: usize,
    pub evening: Option<Evening>,
}

impl Default for GameNight {
    fn default() -> GameNight {
        GameNight { guests: Vec::new(), bots: None, laps: None, rounds: 8, evening: None }
    }
}

impl GameNight {
    pub const ROUNDS: [usize; 6] = [3, 5, 8, 12, 16, 20];
    pub const LAPS: [Option<u32>; 7] = [None, Some(1), Some(2), Some(3), Some(4), Some(5), Some(7)];

    /// Left to the game, bots only make a field up to four.
    pub fn bots_beside(&self, people: usize) -> usize {
        let usual = (MatchOptions::FULL_GRID / 2).saturating_sub(people);
        self.bots.unwrap_or(usual).min(MatchOptions::FULL_GRID.saturating_sub(people))
    }

    pub fn laps(&self) -> Option<u32> {
        self.laps.map(|laps| laps.clamp(1, MAX_LAPS))
    }

    pub fn rounds(&self) -> usize {
        self.rounds.clamp(1, GameNight::ROUNDS[GameNight::ROUNDS.len() - 1])
    }

    pub fn has_points_to_lose(&self) -> bool {
        self.unfinished_evening().is_some_and(|evening| !evening.scores.is_empty())
    }

    pub fn unfinished_evening(&self) -> Option<&Evening> {
        self.evening.as_ref().filter(|evening| evening.round().is_some())
    }

    /// An id that no guest and no score has.
    pub(super) fn free_id(&self) -> u32 {
        let is_known = |id: u32| self.guests.iter().any(|guest| guest.id == id);
        let has_scored = |id: u32| self.evening.iter().any(|it| it.points_of(id).is_some());
        (0..).find(|&id| !is_known(id) && !has_scored(id)).unwrap_or(0)
    }

    /// Notes the guests who are here, as they are now.
    pub(super) fn remember<'a>(&mut self, here: impl Iterator<Item = &'a Guest>) {
        for guest in here {
            self.guests.retain(|known| known.id != guest.id);
            self.guests.insert(0, guest.clone());
        }
        self.guests.truncate(MOST_GUESTS);
    }
}
