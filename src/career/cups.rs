//! Cups: four races for points.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ai::Difficulty;
use crate::sim::Model;

/// For each place, from first.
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

    /// A race's place among the built-in tracks, which are listed cup by cup.
    pub fn track(self, race: usize) -> usize {
        self as usize * Cup::RACES + race
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CupProgress {
    /// The best place at each difficulty, where that was on the podium.
    pub trophies: BTreeMap<Difficulty, u8>,
    /// The latest, finished or not.
    pub run: Option<CupRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CupRun {
    /// Counts up with each fresh start, so that a merge can tell which run is the later.
    pub attempt: u32,
    pub difficulty: Difficulty,
    pub cart: Model,
    /// For each race so far, each cart's place from 1, in grid order.
    pub places: Vec<[u8; CupRun::CARTS]>,
}

impl CupProgress {
    pub fn after(run: &CupRun) -> CupProgress {
        let place = run.place(CupRun::PLAYER) as u8;
        let trophy =
            (run.is_over() && place <= PLACES_WITH_TROPHIES).then_some((run.difficulty, place));
        CupProgress { trophies: trophy.into_iter().collect(), run: Some(run.clone()) }
    }

    pub fn unfinished(&self) -> Option<&CupRun> {
        self.run.as_ref().filter(|run| !run.is_over())
    }

    pub fn fresh_run(&self, difficulty: Difficulty, cart: Model) -> CupRun {
        let attempt = self.run.as_ref().map_or(1, |run| run.attempt.saturating_add(1));
        CupRun { attempt, difficulty, cart, places: Vec::new() }
    }

    pub fn absorb(&mut self, other: &CupProgress) {
        for (&difficulty, &place) in &other.trophies {
            let best = self.trophies.entry(difficulty).or_insert(place);
            *best = place.min(*best);
        }
        let advance = |run: &Option<CupRun>| {
            run.as_ref().map(|run| (run.attempt, run.places.len(), run.points(CupRun::PLAYER)))
        };
        if advance(&other.run) > advance(&self.run) {
            self.run = other.run.clone();
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let has_every_place =
            |race: &[u8; CupRun::CARTS]| (1..=race.len() as u8).all(|place| race.contains(&place));
        let is_sound =
            |run: &CupRun| run.places.len() <= Cup::RACES && run.places.iter().all(has_every_place);
        self.run.iter().all(is_sound)
            && self.trophies.values().all(|place| (1..=PLACES_WITH_TROPHIES).contains(place))
    }
}

impl CupRun {
    pub const CARTS: usize = 8;
    pub const PLAYER: usize = CupRun::CARTS - 1;

    pub fn is_over(&self) -> bool {
        self.places.len() >= Cup::RACES
    }

    /// The same for a restart, and new for every other race.
    pub fn seed(&self) -> u64 {
        u64::from(self.attempt) * Cup::RACES as u64 + self.places.len() as u64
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

    /// From 1.
    pub fn place(&self, cart: usize) -> usize {
        1 + self.standings().into_iter().take_while(|&other| other != cart).count()
    }
}
