//! The synthesiser: [`Orders`] go in, and a [`Mixer`] turns them into stereo samples.
//!
//! Nothing is recorded. Every effect and instrument is a short list of `layer`s, each a tone or a
//! band of noise, which a `voice` plays. It knows nothing of the game, the device or the time.

mod band;
mod cart;
mod effects;
mod instruments;
mod layer;
mod limiter;
mod mixer;
mod orders;
mod reverb;
pub(super) mod score;
mod signal;
mod voice;

pub use mixer::Mixer;
pub use orders::{CartSound, Music, Orders, Shot, Sound, Surface, Tune};
