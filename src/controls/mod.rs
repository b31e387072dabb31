//! From keys and fingers to one [`CartInput`] a tick.

mod event;
mod keys;
mod slider;

#[cfg(test)]
mod tests;

pub use event::{InputEvent, Key, Phase, Pointer, PointerId};
pub use slider::Slider;

use crate::sim::{CartInput, Device};
use keys::Keys;

#[derive(Default)]
pub struct Controls {
    pub keys: Keys,
    pub slider: Slider,
}

impl Controls {
    /// The input for the next tick. Presses too short to span a tick are used up by this call.
    pub fn take(&mut self, two_handed: bool) -> CartInput {
        let keys = &self.keys;
        let axis =
            |less: &[Key], more: &[Key]| f32::from(keys.any(more)) - f32::from(keys.any(less));
        let sideways = axis(&[Key::Left, Key::A], &[Key::Right, Key::D]);
        let driving = if let Some(deflection) = self.slider.deflection() {
            CartInput::new(Device::Thumb, -deflection.y, deflection.x)
        } else if two_handed {
            let (left, right) = (axis(&[Key::S], &[Key::W]), axis(&[Key::Down], &[Key::Up]));
            CartInput::new(Device::Keys, (left + right) / 2.0, (left - right + sideways) / 2.0)
        } else {
            CartInput::new(Device::Keys, axis(&[Key::Down, Key::S], &[Key::Up, Key::W]), sideways)
        };
        let input =
            CartInput { drift: keys.any(&[Key::Space]), reset: keys.tapped(Key::R), ..driving };
        self.keys.forget_taps();
        input
    }
}
