//! Cups: four races for points.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SavedId;
use crate::ai::Difficulty;
use crate::sim::Model;

/// The points for each place, from first.
const POINTS: [u32; CupRun::CARTS] = [10, 8, 6, 5, 4, 3, 2, 1];
const PLACES_WITH_TROPHIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cup {
    Grocery,
    Parking,
    Freight,
}

impl Cup {
    pub const ALL: [Cup; 3] = [Cup::Grocery, Cup::Parking, Cup::Freight];
    pub const RACES: usize = 4;

    pub fn name(self) -> &'static str {
        ["Grocery Cup", "Parking Cup", "Freight Cup"][self as usize]
    }

    /// The index of a race's track among the built-in tracks, which are listed cup by cup.
    pub fn track(self, race: usize) -> usize {
        self as usize * Cup::RACES + race
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CupProgress {
    /// The best place at each difficulty, where that was on the podium.
    pub trophies: BTreeMap<Difficulty, u8>,
    /// Every run, finished or not, from the earliest. None is ever dropped, because a merge with
    /// another device may need any of them.
    pub runs: Vec<CupRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CupRun {
    /// When the run began, in milliseconds since 1970. It identifies the run on any device.
    pub started: u64,
    /// The unfinished run that was given up for this one.
    pub replaces: Option<u64>,
    pub difficulty: Difficulty,
    pub cart: SavedId<Model>,
    /// For each race so far, each cart's place from 1: the rivals in their order, then the player.
    pub places: Vec<[u8; CupRun::CARTS]>,
}

impl CupProgress {
    pub fn after(run: &CupRun) -> CupProgress {
        let place = run.place(CupRun::PLAYER) as u8;
        let trophy =
            (run.is_over() && place <= PLACES_WITH_TROPHIES).then_some((run.difficulty, place));
        CupProgress { trophies: trophy.into_iter().collect(), runs: vec![run.clone()] }
    }

    /// The latest run that can be resumed.
    pub fn unfinished(&self) -> Option<&CupRun> {
        let is_given_up =
            |run: &CupRun| self.runs.iter().any(|other| other.replaces == Some(run.started));
        self.runs.iter().rfind(|run| !run.is_over() && !is_given_up(run))
    }

    pub fn fresh_run(&self, difficulty: Difficulty, cart: Model, date: u64) -> CupRun {
        // The new run must sort as the latest, even if a clock is wrong.
        let started =
            self.runs.last().map_or(date, |last| date.max(last.started.saturating_add(1)));
        let replaces = self.unfinished().map(|run| run.started);
        CupRun { started, replaces, difficulty, cart: cart.into(), places: Vec::new() }
    }

    pub fn merge(&mut self, other: &CupProgress) {
        for (&difficulty, &place) in &other.trophies {
            let best = self.trophies.entry(difficulty).or_insert(place);
            *best = place.min(*best);
        }
        let advance =
            |run: &CupRun| (run.places.len(), run.points(CupRun::PLAYER), run.places.clone());
        for theirs in &other.runs {
            match self.runs.binary_search_by_key(&theirs.started, |run| run.started) {
                Ok(same) if advance(theirs) > advance(&self.runs[same]) => {
                    self.runs[same] = theirs.clone()
                }
                Ok(_) => {}
                Err(place) => self.runs.insert(place, theirs.clone()),
            }
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let has_every_place =
            |race: &[u8; CupRun::CARTS]| (1..=race.len() as u8).all(|place| race.contains(&place));
        let is_valid =
            |run: &CupRun| run.places.len() <= Cup::RACES && run.places.iter().all(has_every_place);
        self.runs.iter().all(is_valid)
            && self.runs.is_sorted_by(|a, b| a.started < b.started)
            && self.trophies.values().all(|place| (1..=PLACES_WITH_TROPHIES).contains(place))
    }
}

impl CupRun {
    pub const CARTS: usize = 8;
    pub const PLAYER: usize = CupRun::CARTS - 1;

    /// The player's cart, or the classic if this game does not have the saved one.
    pub fn cart(&self) -> Model {
        self.cart.known().unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        self.places.len() >= Cup::RACES
    }

    /// The next race's seed, which is the same after a restart and differs from race to race.
    pub fn seed(&self) -> u64 {
        self.started.wrapping_add(self.places.len() as u64)
    }

    /// What a cart won in each race.
    pub fn scores(&self, cart: usize) -> impl DoubleEndedIterator<Item = u32> {
        self.places.iter().map(move |race| POINTS[usize::from(race[cart]) - 1])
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
}
