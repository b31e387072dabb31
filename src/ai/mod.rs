//! Bots. They see what a player sees, and act only through [`CartInput`](crate::sim::CartInput).

mod contest;
mod drifting;
mod driver;
mod hands;
mod line;
mod pace;
mod recovery;
mod skill;
mod traffic;

#[cfg(test)]
mod skill_tests;
#[cfg(test)]
mod tests;

pub use contest::{Contest, RaceOptions};
pub use skill::Difficulty;
