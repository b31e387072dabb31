//! Cups: four races for points.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Edition, STARS, SavedId};
use crate::ai::Difficulty;
use crate::play::{MatchOptions, Roster};
use crate::sim::{Class, Model};

/// The points for each place, from first.
const POINTS: [u32; CupRun::CARTS] = [10, 8, 6, 5, 4, 3, 2, 1];

/// The points for a place, from 1.
pub fn points_for(place: usize) -> u32 {
    POINTS.get(place - 1).copied().unwrap_or(0)
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Cup {
    Grocery,
    Parking,
    Freight,
    Mall,
    Holiday,
    Lantern,
}

impl Cup {
    pub const ALL: [Cup; 6] =
        [Cup::Grocery, Cup::Parking, Cup::Freight, Cup::Mall, Cup::Holiday, Cup::Lantern];
    pub const RACES: usize = 4;
    /// As an event, a cup gives a star for each of these: the least difficulty, and the worst place.
    pub const STARS: [(Difficulty, u8); STARS] =
        [(Difficulty::Easy, 3), (Difficulty::Normal, 1), (Difficulty::Hard, 1)];

    /// The index of a race's track among the built-in tracks, which are listed cup by cup.
    pub fn track(self, race: usize) -> usize {
        self as usize * Cup::RACES + race
    }
}

/// Each cart's place in a race, from 1: the rivals in their order, then the player.
type Places = [u8; CupRun::CARTS];

/// Runs sort by when they started, so that field comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CupRun {
    /// When the run began, in milliseconds since 1970. It identifies the run on any device.
    pub started: u64,
    /// The unfinished run that was given up for this one.
    pub replaces: Option<u64>,
    /// The races of that run when it was given up. Formats 1 and 2 lack it, and give up every
    /// branch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaced_places: Option<Vec<Places>>,
    pub difficulty: Difficulty,
    pub cart: SavedId<Model>,
    /// Whether its races are Trolley Dashes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dash: bool,
    #[serde(default, skip_serializing_if = "Class::is_standard")]
    pub class: Class,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mirror: bool,
    /// The result of each race so far.
    pub places: Vec<Places>,
    /// Whether any of those races was slowed, or had steering help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
}

impl CupRun {
    pub const CARTS: usize = 8;
    pub const PLAYER: usize = CupRun::CARTS - 1;

    /// The player's cart, or the classic if this game does not have the saved one.
    pub fn cart(&self) -> Model {
        self.cart.known().unwrap_or_default()
    }

    pub fn edition(&self) -> Edition {
        Edition { class: self.class, is_mirrored: self.mirror }
    }

    /// The options of its next race.
    pub fn options(&self) -> MatchOptions {
        MatchOptions {
            carts: CupRun::CARTS,
            seed: self.seed(),
            difficulty: self.difficulty,
            class: self.class,
            cart: self.cart(),
            prefers_dash: self.dash,
            ..MatchOptions::default()
        }
    }

    /// After the first race, the grid follows the standings, with the leader last.
    pub fn set_grid(&self, roster: &mut Roster) {
        if !self.places.is_empty() {
            roster.set_grid(self.standings().into_iter().rev());
        }
    }

    /// The cart that is nearest to the player in points, or the one ahead on a tie.
    pub fn nearest_rival(&self) -> Option<usize> {
        let rank = self.place(CupRun::PLAYER) - 1;
        let neighbours =
            [rank.wrapping_sub(1), rank + 1].map(|at| self.standings().get(at).copied());
        let gap = |&cart: &usize| self.points(cart).abs_diff(self.points(CupRun::PLAYER));
        neighbours.into_iter().flatten().min_by_key(gap).filter(|_| !self.places.is_empty())
    }

    pub fn is_over(&self) -> bool {
        self.places.len() >= Cup::RACES
    }

    /// The next race's seed, which is the same after a restart and differs from race to race.
    fn seed(&self) -> u64 {
        self.started.wrapping_add(self.places.len() as u64)
    }

    /// What a cart won in each race.
    pub fn scores(&self, cart: usize) -> impl DoubleEndedIterator<Item = u32> {
        self.places.iter().map(move |race| points_for(race[cart].into()))
    }

    pub fn points(&self, cart: usize) -> u32 {
        self.scores(cart).sum()
    }

    /// The carts from first to last. A tie goes to the one that did better in the latest race.
    pub fn standings(&self) -> [usize; CupRun::CARTS] {
        let mut order = std::array::from_fn(|cart| cart);
        order.sort_by_key(|&cart| Reverse((self.points(cart), self.scores(cart).next_back())));
        order
    }

    /// A cart's place in the standings, from 1.
    pub fn place(&self, cart: usize) -> usize {
        1 + self.standings().into_iter().take_while(|&other| other != cart).count()
    }

    /// The player cannot finish higher than this, even by winning every race that is left.
    pub(super) fn best_possible_place(&self) -> usize {
        let races_left = Cup::RACES.saturating_sub(self.places.len()) as u32;
        let gain = races_left * (POINTS[0] - POINTS[CupRun::CARTS - 1]);
        let most = self.points(CupRun::PLAYER) + gain;
        1 + (0..CupRun::PLAYER).filter(|&rival| self.points(rival) > most).count()
    }

    /// Whether the two are branches of one run. Two runs can start in the same millisecond when a
    /// clock is wrong, so all that is fixed at the start is compared.
    pub(super) fn is_same_run(&self, other: &CupRun) -> bool {
        let terms = |run: &CupRun| (run.started, run.replaces, run.difficulty, run.dash);
        terms(self) == terms(other)
            && self.replaced_places == other.replaced_places
            && self.cart == other.cart
    }

    /// Whether `other` adds nothing to this: it is an earlier stage, or the same with no less help.
    pub(super) fn absorbs(&self, other: &CupRun) -> bool {
        self.is_same_run(other)
            && self.places.starts_with(&other.places)
            && (self.places.len() > other.places.len() || other.assisted || !self.assisted)
    }

    /// Whether this run was started in place of `other`. A branch with a race that the player had
    /// not seen by then is not given up.
    pub(super) fn gives_up(&self, other: &CupRun) -> bool {
        self.replaces == Some(other.started)
            && self.replaced_places.as_ref().is_none_or(|seen| seen.starts_with(&other.places))
    }

    pub(super) fn is_valid(&self) -> bool {
        let has_every_place =
            |race: &Places| (1..=race.len() as u8).all(|place| race.contains(&place));
        self.places.len() <= Cup::RACES && self.places.iter().all(has_every_place)
    }
}
