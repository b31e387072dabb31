//! The simulation. It reads no clock, and its randomness is seeded, so the same inputs give the
//! same bits.
//!
//! Start at [`World::step`] for the tick, `drive.rs` for the rules a cart obeys, and `wheels.rs`
//! for the model that they all rest on.

mod bodies;
mod cart;
mod checksum;
mod class;
mod contacts;
mod drive;
pub mod estimate;
mod event;
pub mod fixtures;
mod footing;
pub mod groceries;
mod handling;
mod helper_set;
mod helper_state;
pub mod helpers;
mod input;
mod knobs;
mod layers;
mod models;
mod motion;
mod physics_version;
mod props;
mod scaling;
mod senses;
mod setup_error;
mod setups;
mod thing;
mod tuning;
mod versions;
pub mod wheels;
mod world;

#[cfg(test)]
mod tests;

pub use cart::Cart;
pub(crate) use checksum::state_fields;
pub use checksum::{Checksum, State};
pub use class::Class;
pub use event::Event;
pub use handling::Handling;
pub use input::{CartInput, Device};
pub use knobs::KNOBS;
pub use models::Model;
pub use motion::Motion;
pub use physics_version::PhysicsVersion;
pub use props::Prop;
pub use setup_error::SetupError;
pub use setups::Setup;
pub use thing::Thing;
pub use tuning::Tuning;
pub use world::World;

pub const MAX_CARTS: usize = 500;

pub const TICKS_PER_SECOND: u32 = 120;
/// One tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Downward, in m/s².
const GRAVITY: f32 = 9.81;
/// The share of their closing speed with which two carts or props part.
const BOUNCE: f32 = 0.35;

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
