//! The trophies and runs of one cup, and how those of two copies of the game merge.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::CupRun;
use crate::ai::Difficulty;
use crate::sim::{Class, Model};

const PLACES_WITH_TROPHIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trophy {
    pub place: u8,
    /// Whether any of the cup's races was slowed, or had steering help.
    pub assisted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CupProgress {
    /// The best unassisted place at each difficulty, where that was on the podium.
    pub trophies: BTreeMap<Difficulty, u8>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub assisted_trophies: BTreeMap<Difficulty, u8>,
    /// Every run, finished or not, from the earliest. None is ever dropped, because a merge with
    /// another device may need any of them. A run that was carried on in two places is here twice,
    /// as two branches.
    pub runs: Vec<CupRun>,
}

impl CupProgress {
    pub fn after(run: &CupRun) -> CupProgress {
        let mut progress = CupProgress { runs: vec![run.clone()], ..CupProgress::default() };
        let place = run.place(CupRun::PLAYER) as u8;
        if run.is_over() && place <= PLACES_WITH_TROPHIES {
            progress.award(run.difficulty, Trophy { place, assisted: run.assisted });
        }
        progress
    }

    /// The trophy with the better place, or the unassisted one on a tie.
    pub fn trophy(&self, difficulty: Difficulty) -> Option<Trophy> {
        self.trophies_at(difficulty).min()
    }

    fn trophies_at(&self, difficulty: Difficulty) -> impl Iterator<Item = Trophy> {
        [(&self.trophies, false), (&self.assisted_trophies, true)].into_iter().filter_map(
            move |(places, assisted)| Some(Trophy { place: *places.get(&difficulty)?, assisted }),
        )
    }

    fn award(&mut self, difficulty: Difficulty, Trophy { place, assisted }: Trophy) {
        let places = if assisted { &mut self.assisted_trophies } else { &mut self.trophies };
        let best = places.entry(difficulty).or_insert(place);
        *best = place.min(*best);
    }

    /// The furthest branch of the latest run that can be resumed.
    pub fn unfinished(&self) -> Option<&CupRun> {
        let is_open = |run: &&CupRun| {
            !run.is_over()
                && !self.runs.iter().any(|other| other.gives_up(run))
                && !self.is_moot(run)
        };
        let open = self.runs.iter().filter(is_open);
        open.max_by_key(|run| {
            (run.started, run.places.len(), run.points(CupRun::PLAYER), !run.assisted)
        })
    }

    /// The run whose podium can be seen again.
    pub fn last_finished(&self) -> Option<&CupRun> {
        self.runs.iter().rfind(|run| run.is_over())
    }

    /// Whether another branch of this run has finished, and this one can win nothing more.
    fn is_moot(&self, branch: &CupRun) -> bool {
        let best = branch.best_possible_place() as u8;
        let is_as_good = |held: Trophy| held.place <= best && (branch.assisted || !held.assisted);
        self.runs.iter().any(|other| other.is_over() && other.is_same_run(branch))
            && (best > PLACES_WITH_TROPHIES || self.trophies_at(branch.difficulty).any(is_as_good))
    }

    /// A new run, which gives up the one that [`unfinished`](Self::unfinished) offers.
    pub fn fresh_run(&self, difficulty: Difficulty, cart: Model, date: u64) -> CupRun {
        // The new run must sort as the latest, even if a clock is wrong.
        let started =
            self.runs.last().map_or(date, |last| date.max(last.started.saturating_add(1)));
        let given_up = self.unfinished();
        CupRun {
            started,
            replaces: given_up.map(|run| run.started),
            replaced_places: given_up.map(|run| run.places.clone()),
            difficulty,
            cart: cart.into(),
            dash: false,
            class: Class::Standard,
            mirror: false,
            places: Vec::new(),
            assisted: false,
        }
    }

    pub fn merge(&mut self, other: &CupProgress) {
        for difficulty in Difficulty::ALL {
            other.trophies_at(difficulty).for_each(|trophy| self.award(difficulty, trophy));
        }
        for theirs in &other.runs {
            if !self.runs.iter().any(|ours| ours.absorbs(theirs)) {
                self.runs.retain(|ours| !theirs.absorbs(ours));
                let place = self.runs.partition_point(|ours| ours < theirs);
                self.runs.insert(place, theirs.clone());
            }
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let mut places = self.trophies.values().chain(self.assisted_trophies.values());
        self.runs.iter().all(CupRun::is_valid)
            && self.runs.is_sorted_by(|a, b| a < b)
            && places.all(|place| (1..=PLACES_WITH_TROPHIES).contains(place))
    }
}
