//! Bots. They see what a player sees, and act only through [`CartInput`](crate::sim::CartInput).

mod brawler;
mod contest;
mod cornered;
mod drifting;
mod driver;
mod hands;
mod line;
mod outlook;
mod pace;
mod recovery;
mod rivals;
mod routes;
mod skill;
mod traffic;

#[cfg(test)]
mod bout_tests;
#[cfg(test)]
mod rival_tests;
#[cfg(test)]
pub mod skill_tests;
#[cfg(test)]
mod tests;

pub use contest::{Contest, RaceOptions};
pub use rivals::{RIVALS, rival_in};
pub use skill::Difficulty;
