//! From keys, gamepads and fingers to one [`CartInput`] a tick.

mod aids;
mod bindings;
mod controllers;
mod corner;
mod event;
mod grip;
mod hop;
mod key;
mod layout;
pub mod nexus;
mod pad;
mod slider;
mod steady;
mod switches;
mod tap;
mod two_keys;

#[cfg(test)]
mod tests;

pub use bindings::{Bindings, Command, Control, InputDevice, Slot};
pub use controllers::{Controller, Controllers, SeatPress};
pub use corner::Corner;
pub use event::{InputEvent, Phase, Pointer, PointerId};
pub use grip::{Grip, Hand, SliderStyle, ThrottleStyle};
pub use key::Key;
pub use layout::Layout;
pub use pad::{Pad, PadControl};
pub use slider::Slider;
pub use two_keys::KEY_PAIRS;

use crate::sim::{CartInput, Device};
use aids::{Aids, Toggles};
use steady::Steadier;
use switches::Switches;

/// What the player is playing with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum InputKind {
    #[default]
    Keys,
    Pad,
    Mouse,
    Touch,
}

impl InputKind {
    /// The device whose bindings apply; `None` for the mouse and touch, which work the slider.
    pub fn device(self) -> Option<InputDevice> {
        match self {
            InputKind::Keys => Some(InputDevice::Keys),
            InputKind::Pad => Some(InputDevice::Pad),
            InputKind::Mouse | InputKind::Touch => None,
        }
    }
}

/// The player's choices about the controls.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Scheme {
    #[serde(flatten)]
    pub bindings: Bindings,
    #[serde(flatten)]
    pub slider: SliderStyle,
    #[serde(flatten)]
    pub aids: Aids,
}

#[derive(Default)]
pub struct Controls {
    pub switches: Switches,
    pub slider: Slider,
    pub layout: Layout,
    /// The kind of input in use. Prompts, the camera and a hands-off throttle all depend on it.
    pub input_kind: InputKind,
    /// Whether the last steering came from a stick; on-off controls need easing out as well as in.
    steers_by_stick: bool,
    toggles: Toggles,
    steadier: Steadier,
}

impl Controls {
    /// Drops pending taps and switches the toggles off, so that a menu does nothing to a cart.
    pub fn forget_taps(&mut self) {
        self.switches.forget_taps();
        self.toggles = Toggles::default();
    }

    /// The input for the next tick. Presses too short to span a tick are used up by this call.
    pub fn take(&mut self, scheme: &Scheme, two_handed: bool) -> CartInput {
        let exact = self.take_exact(scheme, two_handed);
        self.steadier.steady(exact)
    }

    /// What the devices ask for, with all their jitter.
    fn take_exact(&mut self, scheme: &Scheme, two_handed: bool) -> CartInput {
        let bound = |command| {
            let devices = [InputDevice::Keys, InputDevice::Pad].into_iter();
            devices.flat_map(move |device| scheme.bindings.of(device, command)).flatten()
        };
        let [push, drift, reset, use_good] =
            [Command::Push, Command::Drift, Command::Reset, Command::Use]
                .map(|command| bound(command).any(|control| self.switches.tapped(control)));
        let held = CartInput {
            drift: bound(Command::Drift).any(|control| self.switches.is_down(control)),
            ..self.switched(scheme, two_handed)
        };
        self.switches.forget_taps();

        // With two hands, the pushes are also the steering.
        let aids = Aids { toggles_push: scheme.aids.toggles_push && !two_handed, ..scheme.aids };
        let switched = self.toggles.apply(held, [push, drift], aids);
        let switches_idle = (switched.throttle, switched.steer) == (0, 0);
        let on_slider =
            self.slider.is_held() || (self.input_kind.device().is_none() && switches_idle);
        let driving = if on_slider { self.slider.input(scheme.slider) } else { switched };
        CartInput { drift: switched.drift || driving.drift, reset, use_good, ..driving }
    }

    /// What the keys and the gamepads ask for.
    fn switched(&mut self, Scheme { bindings, aids, .. }: &Scheme, two_handed: bool) -> CartInput {
        let value = |control: Option<Control>| control.map_or(0.0, |c| self.switches.value(c));
        let values = |device, command| bindings.of(device, command).map(value);
        let axis = |device, less, more| {
            let strongest = |command| values(device, command).into_iter().fold(0.0, f32::max);
            strongest(more) - strongest(less)
        };
        let driving = |device| {
            (
                axis(device, Command::Brake, Command::Push),
                axis(device, Command::Left, Command::Right),
            )
        };
        let (mut keys, pad) = (driving(InputDevice::Keys), driving(InputDevice::Pad));
        if two_handed {
            // The first keys for pushing and braking are the right hand, and the second the left.
            let [push, pull] =
                [Command::Push, Command::Brake].map(|c| values(InputDevice::Keys, c));
            let (right, left) = (push[0] - pull[0], push[1] - pull[1]);
            keys = ((left + right) / 2.0, (left - right + keys.1) / 2.0);
        }

        let steering = [Command::Left, Command::Right].map(|c| bindings.of(InputDevice::Pad, c));
        let by_stick = steering.into_iter().flatten().any(|control| {
            matches!(control, Some(Control::Pad(c)) if c.is_analogue()) && value(control) > 0.0
        });
        if keys != (0.0, 0.0) || pad.1 != 0.0 {
            self.steers_by_stick = by_stick;
        }
        let device = if self.steers_by_stick { Device::Stick } else { Device::Keys };
        CartInput::new(device, keys.0 + pad.0, keys.1 + aids.stick(pad.1))
    }
}
