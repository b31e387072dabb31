//! Several people at one machine, each with a device to themselves.

use super::{Command, Control, Controls, Hand, InputDevice, InputEvent, Pad, Scheme};
use crate::sim::CartInput;

/// What one player drives with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    Keys(Hand),
    /// A gamepad, by its id.
    Pad(usize),
    /// The mouse or a finger.
    Slider,
}

impl Controller {
    pub fn device(self) -> Option<InputDevice> {
        match self {
            Controller::Keys(_) => Some(InputDevice::Keys),
            Controller::Pad(_) => Some(InputDevice::Pad),
            Controller::Slider => None,
        }
    }

    /// The part of the player's scheme that this device uses.
    pub fn scheme(self, whole: &Scheme) -> Scheme {
        let bindings = if let Controller::Keys(side) = self {
            whole.bindings.half(side)
        } else {
            whole.bindings.clone()
        };
        Scheme { bindings, slider: whole.slider }
    }
}

/// Separate input state for each half of the keyboard and each gamepad.
pub struct Controllers(Vec<(Controller, Controls)>);

impl Default for Controllers {
    fn default() -> Controllers {
        Controllers(
            [Hand::Left, Hand::Right]
                .map(|side| (Controller::Keys(side), Controls::default()))
                .into(),
        )
    }
}

impl Controllers {
    /// Handles a keyboard event. Returns any newly pressed command, with its half of the keyboard.
    pub fn handle_event(
        &mut self,
        event: InputEvent,
        scheme: &Scheme,
    ) -> Option<(Controller, Command)> {
        let mut pressed = None;
        for (controller, Controls { switches, .. }) in
            self.0.iter_mut().filter(|(controller, _)| matches!(controller, Controller::Keys(_)))
        {
            match event {
                InputEvent::KeyDown(key) if switches.press(key.into()) => {
                    pressed = pressed.or(controller
                        .scheme(scheme)
                        .bindings
                        .command(key.into())
                        .map(|command| (*controller, command)));
                }
                InputEvent::KeyUp(key) => switches.release(key.into()),
                InputEvent::FocusLost => switches.release_keys(),
                _ => {}
            }
        }
        pressed
    }

    /// Reads each gamepad separately, and returns the newly pressed commands.
    pub fn read_pads(&mut self, pads: &[Pad], scheme: &Scheme) -> Vec<(Controller, Command)> {
        self.0.retain(
            |(controller, _)| !matches!(controller, Controller::Pad(id) if pads.iter().all(|pad| pad.id != *id)),
        );
        let mut pressed = Vec::new();
        for pad in pads {
            let controller = Controller::Pad(pad.id);
            if !self.has(controller) {
                self.0.push((controller, Controls::default()));
            }
            let news = self
                .controls(controller)
                .map(|controls| controls.switches.read_pads(&[*pad]))
                .unwrap_or_default();
            pressed.extend(news.pressed.into_iter().filter_map(|control| {
                Some((controller, scheme.bindings.command(Control::Pad(control))?))
            }));
        }
        pressed
    }

    pub fn has(&self, controller: Controller) -> bool {
        self.0.iter().any(|(known, _)| *known == controller)
    }

    fn controls(&mut self, controller: Controller) -> Option<&mut Controls> {
        self.0.iter_mut().find(|(known, _)| *known == controller).map(|(_, controls)| controls)
    }

    /// As [`Controls::take`]. A pad that has been unplugged does nothing.
    pub fn take(&mut self, controller: Controller, scheme: &Scheme) -> CartInput {
        self.controls(controller)
            .map(|controls| controls.take(&controller.scheme(scheme), false))
            .unwrap_or_default()
    }

    pub fn forget_taps(&mut self) {
        self.0.iter_mut().for_each(|(_, controls)| controls.switches.forget_taps());
    }
}
