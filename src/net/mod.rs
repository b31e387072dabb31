//! Online play as plain data: the protocol, a client's side of a room, and prediction.
//!
//! It opens no socket and reads no clock, so tests run whole rooms in simulated time. The server
//! decides only which input each cart had on each tick, and writes that on a [`Tape`]. A client
//! runs ahead of the tape on guesses, and its [`Prediction`] runs again whatever it guessed wrong.

mod address;
mod board_call;
mod bot_player;
mod client;
mod clock;
mod code;
mod event_filter;
mod feed;
pub mod limits;
mod network;
mod prediction;
pub mod protocol;
mod refusal;
pub mod tape;

#[cfg(test)]
mod tests;

pub use address::{Invitation, ServerAddress};
pub use board_call::BoardCall;
pub use bot_player::BotPlayer;
pub use client::{Client, Status};
pub use code::RoomCode;
pub use feed::Feed;
pub use network::{Hosting, Network, Socket, SocketEvent};
pub use prediction::{Prediction, people_are_done};
pub use refusal::{Failure, Refusal};
pub use tape::Tape;
