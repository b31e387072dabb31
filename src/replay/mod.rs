//! A replay is a [`Recording`](crate::play::Recording) in a file or a link. Any copy of the game
//! can prove one by running its inputs again.
//!
//! An [`Audit`] does that, and yields a [`Playback`]. Sampled positions go along too, for a
//! [`Ghost`] and for a game that does not have the replay's physics.

mod audit;
pub mod champions;
mod error;
mod format;
mod ghost;
mod link;
pub mod parcel;
mod playback;
mod verdict;

#[cfg(test)]
mod tests;

pub use audit::Audit;
pub use error::{Damage, ReplayError};
pub use format::{from_parcel, read, to_parcel, track_text};
pub use ghost::Ghost;
pub use link::to_link;
pub use playback::Playback;
pub use verdict::Verdict;
