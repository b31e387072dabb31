//! The helpers: small rules that keep a cart moving and are too subtle to notice.
//! Each has a file here, and all but the spin-out have their numbers in the tuning and a switch.
//! What they remember between ticks is part of the cart, in `helper_state.rs`.

pub mod air;
pub mod body_language;
pub mod close_shave;
pub mod corner_speed;
pub mod drafting;
pub mod drift;
pub mod launch;
pub mod local_gravity;
pub mod outside_forces;
pub mod slick_walls;
pub mod spin_out;
pub mod steering;
pub mod suspension;
pub mod wall_guide;

pub use super::helper_set::Helper;
