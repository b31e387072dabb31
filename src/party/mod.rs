//! Game night: who is at the machine, what they have chosen, and the evening's score.

mod awards;
mod evening;
mod guest;
mod lineup;
mod night;
mod seats;
#[cfg(test)]
mod tests;

pub use awards::{Award, Feat, FeatCounter, Feats};
pub use evening::{Evening, Round, team_scores};
pub use guest::Guest;
pub use lineup::seat_guests;
pub use night::GameNight;
pub use seats::{IDLE_SECONDS, Party, Seat};
