//! Sound. The [`Director`] watches the game and fills an [`AudioFrame`] each frame; the [`Mixer`]
//! turns those into samples, on whatever thread the platform plays sound from.

mod ambience;
mod carts;
mod director;
mod events;
mod synth;

#[cfg(test)]
mod tests;

pub use director::Director;
pub use synth::{AudioFrame, Mixer};
