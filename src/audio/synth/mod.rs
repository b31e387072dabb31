//! The synthesiser: [`AudioFrame`]s go in, and a [`Mixer`] turns them into stereo samples.
//!
//! Nothing is recorded. Every effect and instrument is a short list of `layer`s, each a tone or a
//! band of noise, which a `voice` plays. It knows nothing of the game, the device or the time.

mod cart;
mod effects;
mod fixtures;
mod frame;
mod goods;
mod horns;
mod instruments;
mod layer;
mod limiter;
mod mixer;
mod places;
mod reverb;
pub(super) mod score;
mod sequencer;
mod signal;
mod voice;

pub use frame::{AudioFrame, CartSound, Music, OneShot, Sound, Surface, Tune};
pub use mixer::Mixer;
