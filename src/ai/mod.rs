//! Bots. They see what a player sees, and act only through [`CartInput`].

mod bout_bot;
mod cornered;
mod drifting;
mod line;
mod outlook;
mod pace;
mod race_bot;
mod recovery;
mod rivals;
mod routes;
mod skill;
mod steering;
mod traffic;

#[cfg(test)]
mod tests;

pub use rivals::Rival;
pub use skill::{Difficulty, Skill};

use crate::rules::RulesState;
use crate::sim::{CartInput, World};
use bout_bot::BoutBot;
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
    /// These rules have nothing to aim for.
    Idle,
}

impl Bots {
    /// `skills` has one for each cart.
    pub fn new(skills: Vec<Skill>, world: &World, rules: &RulesState) -> Bots {
        let each = skills.iter().cloned().enumerate();
        let minds = match rules {
            RulesState::Race(race) => Minds::Race(RaceBots::new(each, world, race)),
            RulesState::Bout(_) => {
                Minds::Bout(each.map(|(cart, skill)| BoutBot::new(cart, skill, world)).collect())
            }
            RulesState::Practice(_) => Minds::Idle,
        };
        Bots { skills, minds }
    }

    /// Has the same bots plan afresh, after the track or the tuning has changed.
    pub fn replan(&mut self, world: &World, rules: &RulesState) {
        *self = Bots::new(std::mem::take(&mut self.skills), world, rules);
    }

    pub fn drive(&mut self, cart: usize, world: &World, rules: &RulesState) -> CartInput {
        match (&mut self.minds, rules) {
            _ if world.time() < f64::from(self.skills[cart].reaction) => CartInput::default(),
            (Minds::Race(bots), RulesState::Race(race)) => bots.drive(cart, world, race),
            (Minds::Bout(bots), RulesState::Bout(bout)) => bots[cart].drive(world, bout),
            _ => CartInput::default(),
        }
    }
}
