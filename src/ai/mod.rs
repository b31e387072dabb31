//! Bots. They see what a player sees, and act only through [`CartInput`].

mod assist;
mod bout_bot;
mod cornered;
mod dangers;
mod dash_bot;
mod doors;
mod drifting;
mod job_bot;
mod knockout_bot;
mod line;
mod list_bot;
mod outlook;
mod pace;
mod pilot;
mod race_bot;
mod recovery;
mod rivals;
mod routes;
mod skill;
mod steering;
mod traffic;
mod using;

#[cfg(test)]
mod tests;

pub use assist::{Assist, Help};
pub use rivals::Rival;
pub use skill::{Difficulty, Skill};

use crate::rules::RulesState;
use crate::sim::{CartInput, World};
use bout_bot::BoutBot;
use list_bot::{ListBot, ShopMap};
use race_bot::RaceBots;

/// One for every cart, so that a bot can take over from a person at any moment.
#[derive(Clone)]
pub struct Bots {
    skills: Vec<Skill>,
    minds: Minds,
}

#[derive(Clone)]
enum Minds {
    Race(RaceBots),
    Bout(Vec<BoutBot>),
    List(Vec<ListBot>),
    /// These rules have nothing to aim for, or are only ever replayed.
    Idle,
}

impl Bots {
    /// `skills` has one for each cart.
    pub fn new(skills: Vec<Skill>, world: &World, rules: &RulesState) -> Bots {
        let each = skills.iter().cloned().enumerate();
        let minds = match (rules.race(), rules) {
            (Some(race), _) => Minds::Race(RaceBots::new(each, world, race)),
            (_, RulesState::List(_)) => {
                let map = ShopMap::of(&world.track);
                Minds::List(
                    each.map(|(cart, skill)| ListBot::new(cart, skill, map.clone(), world))
                        .collect(),
                )
            }
            (_, RulesState::Bout(_)) => {
                Minds::Bout(each.map(|(cart, skill)| BoutBot::new(cart, skill, world)).collect())
            }
            _ => Minds::Idle,
        };
        Bots { skills, minds }
    }

    /// Has the same bots plan afresh, after the track or the tuning has changed.
    pub fn replan(&mut self, world: &World, rules: &RulesState) {
        *self = Bots::new(std::mem::take(&mut self.skills), world, rules);
    }

    pub fn drive(&mut self, cart: usize, world: &World, rules: &RulesState) -> CartInput {
        match (&mut self.minds, rules) {
            _ if rules.round_time(world) < f64::from(self.skills[cart].reaction) => {
                CartInput::default()
            }
            (Minds::Race(bots), _) => bots.drive(cart, world, rules),
            (Minds::List(bots), _) => bots[cart].drive(world),
            (Minds::Bout(bots), RulesState::Bout(bout)) => bots[cart].drive(world, bout),
            _ => CartInput::default(),
        }
    }
}
