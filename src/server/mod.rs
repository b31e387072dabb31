//! The server: the page, the rooms and the boards on one port. It is for the desktop only.
//!
//! A [`Hub`] holds the rooms as plain data. `listener`, `connection` and `shared` give it sockets
//! and a clock, and `simulated` gives it neither.

mod boards;
mod connection;
mod gate;
mod hub;
mod listener;
mod options;
mod room;
mod shared;
#[cfg(any(test, feature = "bench"))]
pub mod simulated;
mod site;
mod tracks;

#[cfg(test)]
mod tests;

pub use gate::Capacity;
pub use listener::Server;
pub use options::Options;
pub use site::Site;

pub const USUAL_PORT: u16 = 8120;
