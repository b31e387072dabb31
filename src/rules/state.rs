//! The rules of a match that is under way, whichever they are.

use std::ops::{Deref, DerefMut};

use super::practice::Practice;
use super::{Bout, BoutV1, Dash, Job, Knockout, List, Race, Referee, Rules, Starter};
use crate::sim::{PhysicsVersion, World};

/// The rules in play, with all that they have counted so far.
#[derive(Clone)]
pub enum RulesState {
    Race(Race),
    Dash(Dash),
    Job(Job),
    Knockout(Knockout),
    List(List),
    Bout(Bout),
    BoutV1(BoutV1),
    Practice(Practice),
}

impl Rules {
    /// Sets out the props and whatever else the rules need.
    pub fn begin(self, world: &mut World, starters: &[Starter]) -> RulesState {
        match self {
            Rules::Race { laps } => RulesState::Race(Race::begin(world, laps, starters)),
            Rules::Dash { laps } => RulesState::Dash(Dash::begin(world, laps, starters)),
            Rules::Knockout { wins } => {
                RulesState::Knockout(Knockout::begin(world, wins, starters))
            }
            Rules::Eggs { laps } => RulesState::Job(Job::eggs(world, laps, starters)),
            Rules::Cans { laps } => RulesState::Job(Job::cans(world, laps, starters)),
            Rules::Park { laps } => RulesState::Job(Job::park(world, laps, starters)),
            Rules::List { goods, closing } => {
                RulesState::List(List::begin(world, goods, closing, starters))
            }
            Rules::Bout { seconds } if world.version() == PhysicsVersion::V1 => {
                RulesState::BoutV1(BoutV1::begin(world, seconds))
            }
            Rules::Bout { seconds } => RulesState::Bout(Bout::begin(world, seconds)),
            Rules::Practice => RulesState::Practice(Practice::begin(world)),
        }
    }
}

impl RulesState {
    /// The race that these rules are, or are built on.
    pub fn race(&self) -> Option<&Race> {
        match self {
            RulesState::Race(race)
            | RulesState::Dash(Dash { race, .. })
            | RulesState::Knockout(Knockout { dash: Dash { race, .. }, .. })
            | RulesState::Job(Job { race, .. }) => Some(race),
            _ => None,
        }
    }
}

impl Deref for RulesState {
    type Target = dyn Referee;

    fn deref(&self) -> &Self::Target {
        match self {
            RulesState::Dash(dash) => dash,
            RulesState::Job(job) => job,
            RulesState::Knockout(knockout) => knockout,
            RulesState::List(list) => list,
            RulesState::BoutV1(bout) => bout,
            RulesState::Race(race) => race,
            RulesState::Bout(bout) => bout,
            RulesState::Practice(practice) => practice,
        }
    }
}

impl DerefMut for RulesState {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            RulesState::Dash(dash) => dash,
            RulesState::Job(job) => job,
            RulesState::Knockout(knockout) => knockout,
            RulesState::List(list) => list,
            RulesState::BoutV1(bout) => bout,
            RulesState::Race(race) => race,
            RulesState::Bout(bout) => bout,
            RulesState::Practice(practice) => practice,
        }
    }
}
