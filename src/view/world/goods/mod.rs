//! The goods that are in play: on stands, on the floor, in the air and in baskets.

mod air;
mod floor;
mod pile;
mod snatches;

pub use air::draw as draw_air;
pub use floor::draw as draw_floor;
pub use pile::pile;
pub use snatches::Snatches;
