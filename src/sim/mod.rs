//! The simulation. It reads no clock and no random numbers, so the same inputs give the same bits.
//!
//! Start at [`World::step`] for the tick, `cart.rs` for the rules a cart obeys, and `wheels.rs`
//! for the model that they all rest on.

mod bodies;
pub mod bout;
mod cart;
mod contacts;
mod event;
pub mod helpers;
mod input;
mod knobs;
mod mime;
mod models;
mod names;
mod progress;
mod props;
mod race;
mod reload;
mod report;
mod rescue;
mod senses;
mod setups;
mod tuning;
pub mod wheels;
mod world;

#[cfg(test)]
pub mod tests;

pub use bout::Bout;
pub use cart::{Cart, Motion};
pub use event::Event;
pub use input::{CartInput, Device};
pub use knobs::KNOBS;
pub use models::Model;
pub use names::by_name;
pub use props::{Prop, Thing};
pub use race::{Race, Racer};
pub use report::StateLine;
pub use setups::Handling;
pub use tuning::Tuning;
pub use world::World;

/// Records and replays belong to one version. Raise it when the same inputs would give another time.
pub const VERSION: u32 = 1;

pub const MAX_CARTS: usize = 500;

pub const TICKS_PER_SECOND: u32 = 120;
/// One tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Downward, in m/s².
const GRAVITY: f32 = 9.81;

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
