//! Odd jobs: a race in which places go by a count, and only then by time. Any race track has them.

mod bays;
mod cans;
mod eggs;
mod sites;

pub use bays::Bays;
pub use cans::Cans;
pub use sites::Site;

use std::cmp::Reverse;

use super::race::forward_to_race;
use super::{Claim, Race, Referee, Starter};
use crate::sim::{CartInput, Checksum, State, World, state_fields};
use crate::sorting::Arrange;

#[derive(Clone)]
pub struct Job {
    pub race: Race,
    pub task: Task,
    scores: Vec<u8>,
}

state_fields!(Job: race, task, scores);

#[derive(Clone)]
pub enum Task {
    Eggs,
    Cans(Cans),
    Park(Bays),
}

impl Job {
    pub(super) fn eggs(world: &mut World, laps: u32, starters: &[Starter]) -> Job {
        let race = Race::begin(world, laps, starters);
        eggs::load(world);
        Job { race, task: Task::Eggs, scores: vec![eggs::BOXES; starters.len()] }
    }

    pub(super) fn cans(world: &mut World, laps: u32, starters: &[Starter]) -> Job {
        let race = Race::begin(world, laps, starters);
        Job { race, task: Task::Cans(Cans::set_out(world)), scores: vec![0; starters.len()] }
    }

    pub(super) fn park(world: &mut World, laps: u32, starters: &[Starter]) -> Job {
        let race = Race::begin(world, laps, starters);
        Job { race, task: Task::Park(Bays::mark_out(world)), scores: vec![0; starters.len()] }
    }

    /// The best score that there is.
    pub fn full_score(&self) -> usize {
        match &self.task {
            Task::Eggs => eggs::BOXES.into(),
            Task::Cans(cans) => cans.count(),
            Task::Park(bays) => bays.sites.len(),
        }
    }

    /// The places at which the cart still has something to do.
    pub fn sites_left(&self, cart: usize) -> Vec<Site> {
        match &self.task {
            Task::Eggs => Vec::new(),
            Task::Cans(cans) => cans.standing().collect(),
            Task::Park(bays) => bays.left_for(cart).collect(),
        }
    }
}

impl State for Task {
    fn add_to(&self, checksum: &mut Checksum) {
        match self {
            Task::Eggs => {}
            Task::Cans(cans) => cans.add_to(checksum),
            Task::Park(bays) => bays.add_to(checksum),
        }
    }
}

impl Referee for Job {
    forward_to_race!();

    fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        self.race.tick(world, inputs);
        let is_working = |cart: usize| self.race.done_since(cart).is_none();
        match &mut self.task {
            Task::Eggs => eggs::count(world, is_working, &mut self.scores),
            Task::Cans(cans) => cans.count_fallen(world, is_working, &mut self.scores),
            Task::Park(bays) => bays.count_parked(world, is_working, &mut self.scores),
        }
    }

    fn follow_recording(&mut self, world: &mut World, claims: &[Claim], is_last_tick: bool) {
        // A recording does not say where the goods were.
        world.groceries = Default::default();
        self.scores = claims.iter().map(|claim| claim.score).collect();
        self.race.follow_recording(world, claims, is_last_tick);
    }

    fn standings(&self) -> Vec<usize> {
        let mut order = self.race.standings();
        // Eggs that never got home count for nothing.
        let is_out = |cart: usize| self.is_over() && self.finish_time(cart).is_none();
        order.arrange_by_key(|&cart| (is_out(cart), Reverse(self.scores[cart])));
        order
    }

    fn score(&self, cart: usize) -> Option<u8> {
        Some(self.scores[cart])
    }
}
