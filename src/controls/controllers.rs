//! Several people at one machine, each with a device to themselves.

use serde::{Deserialize, Serialize};

use super::two_keys::TwoKeys;
use super::{
    Command, Control, Controls, Corner, Hand, InputDevice, InputEvent, KEY_PAIRS, Key, Pad,
    PadControl, Phase, Pointer, PointerId, Scheme,
};
use crate::math::Vec2;
use crate::sim::CartInput;

const HALVES: [Controller; 2] = [Controller::Keys(Hand::Left), Controller::Keys(Hand::Right)];

/// What one player drives with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Controller {
    /// Half of the keyboard.
    Keys(Hand),
    /// One of the [`KEY_PAIRS`].
    TwoKeys(usize),
    /// A gamepad, by its id.
    Pad(usize),
    /// The mouse, or the only finger.
    Slider,
    Corner(Corner),
    /// A phone in an online room that is only a handle, and whose view this screen shows.
    Phone,
}

/// What a press on one person's device means in the lobby.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeatPress {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
    Other,
}

impl Controller {
    /// The device whose bindings it follows, if it has any.
    pub fn device(self) -> Option<InputDevice> {
        match self {
            Controller::Keys(_) => Some(InputDevice::Keys),
            Controller::Pad(_) => Some(InputDevice::Pad),
            Controller::TwoKeys(_)
            | Controller::Slider
            | Controller::Corner(_)
            | Controller::Phone => None,
        }
    }

    pub fn is_pointer(self) -> bool {
        matches!(self, Controller::Slider | Controller::Corner(_))
    }

    /// Whether it has no throttle, so that its cart must push by itself.
    pub fn only_steers(self) -> bool {
        matches!(self, Controller::TwoKeys(_) | Controller::Corner(_))
    }

    /// The part of the player's scheme that this device uses.
    pub fn scheme(self, whole: &Scheme) -> Scheme {
        let bindings = if let Controller::Keys(side) = self {
            whole.bindings.half(side)
        } else {
            whole.bindings.clone()
        };
        Scheme { bindings, ..*whole }
    }

    /// The seats that the keyboard offers. A pair of keys is left out if the player has bound either.
    pub fn on_keyboard(scheme: &Scheme) -> impl Iterator<Item = Controller> {
        let is_free = |&pair: &usize| {
            KEY_PAIRS[pair].iter().all(|&key| scheme.bindings.command(key.into()).is_none())
        };
        let pairs = (0..KEY_PAIRS.len()).filter(is_free).map(Controller::TwoKeys);
        HALVES.into_iter().chain(pairs)
    }

    /// `None` for a key that is not one of this controller's.
    fn meaning_of_key(self, key: Key, scheme: &Scheme) -> Option<SeatPress> {
        if let Controller::TwoKeys(pair) = self {
            let side = KEY_PAIRS[pair].iter().position(|&own| own == key)?;
            return Some([SeatPress::Down, SeatPress::Right][side]);
        }
        Some(match self.scheme(scheme).bindings.command(key.into())? {
            Command::Push => SeatPress::Up,
            Command::Brake => SeatPress::Down,
            Command::Left => SeatPress::Left,
            Command::Right => SeatPress::Right,
            Command::Reset => SeatPress::Back,
            _ => SeatPress::Choose,
        })
    }
}

fn meaning_on_pad(control: PadControl) -> SeatPress {
    use PadControl::*;
    match control {
        DpadUp | StickUp => SeatPress::Up,
        DpadDown | StickDown => SeatPress::Down,
        DpadLeft | StickLeft => SeatPress::Left,
        DpadRight | StickRight => SeatPress::Right,
        South | Start | RightTrigger => SeatPress::Choose,
        East => SeatPress::Back,
        _ => SeatPress::Other,
    }
}

/// One controller's own state.
struct Station {
    controller: Controller,
    controls: Controls,
    two_keys: TwoKeys,
}

#[derive(Default)]
pub struct Controllers {
    stations: Vec<Station>,
    /// Each finger that is down on a corner, with the button that it is on.
    fingers: Vec<(PointerId, Corner, Key)>,
}

impl Controllers {
    /// Handles a keyboard event. Returns any new press, with whose it is.
    pub fn handle_event(
        &mut self,
        event: InputEvent,
        scheme: &Scheme,
    ) -> Option<(Controller, SeatPress)> {
        let mut pressed = None;
        // A pair that has a seat keeps working, even if one of its keys has since been bound.
        let pairs = (0..KEY_PAIRS.len()).map(Controller::TwoKeys);
        for controller in HALVES.into_iter().chain(pairs) {
            let switches = &mut self.station(controller).controls.switches;
            match event {
                InputEvent::KeyDown(key) if switches.press(key.into()) => {
                    let meaning = controller.meaning_of_key(key, scheme);
                    pressed = pressed.or(meaning.map(|press| (controller, press)));
                }
                InputEvent::KeyUp(key) => switches.release(key.into()),
                InputEvent::FocusLost => switches.release_keys(),
                _ => {}
            }
        }
        pressed
    }

    /// Reads each gamepad separately, and returns the new presses.
    pub fn read_pads(&mut self, pads: &[Pad]) -> Vec<(Controller, SeatPress)> {
        let is_gone = |id: usize| pads.iter().all(|pad| pad.id != id);
        self.stations.retain(|it| !matches!(it.controller, Controller::Pad(id) if is_gone(id)));
        let mut pressed = Vec::new();
        for pad in pads {
            let controller = Controller::Pad(pad.id);
            let news = self.station(controller).controls.switches.read_pads(&[*pad]);
            pressed.extend(news.pressed.into_iter().map(|it| (controller, meaning_on_pad(it))));
        }
        pressed
    }

    /// Gives a finger that has just landed to a corner, on a screen of `size`.
    pub fn land(&mut self, pointer: Pointer, corner: Corner, size: Vec2) {
        self.fingers.retain(|finger| finger.0 != pointer.id);
        self.fingers.push((pointer.id, corner, corner.key_at(pointer.position, size)));
        self.press_corners();
    }

    pub fn follow(&mut self, pointer: Pointer, size: Vec2) {
        if self.fingers.iter().all(|finger| finger.0 != pointer.id) {
            return;
        }
        self.fingers.retain_mut(|(id, corner, key)| {
            if *id == pointer.id {
                // A finger that slides from left to right must not use a good on the way.
                let under = corner.key_at(pointer.position, size);
                *key = if under == Key::Space { *key } else { under };
            }
            *id != pointer.id || pointer.phase == Phase::Moved
        });
        self.press_corners();
    }

    pub fn lift_fingers(&mut self) {
        self.fingers.clear();
        self.press_corners();
    }

    pub fn is_pressed(&self, corner: Corner, key: Key) -> bool {
        self.fingers.iter().any(|finger| (finger.1, finger.2) == (corner, key))
    }

    fn press_corners(&mut self) {
        for corner in Corner::ALL {
            for key in Corner::KEYS {
                let is_pressed = self.is_pressed(corner, key);
                let switches = &mut self.station(Controller::Corner(corner)).controls.switches;
                if is_pressed {
                    _ = switches.press(key.into())
                } else {
                    switches.release(key.into())
                }
            }
        }
    }

    pub fn is_unplugged(&self, controller: Controller) -> bool {
        matches!(controller, Controller::Pad(_))
            && self.stations.iter().all(|station| station.controller != controller)
    }

    fn station(&mut self, controller: Controller) -> &mut Station {
        let known = self.stations.iter().position(|station| station.controller == controller);
        let index = known.unwrap_or_else(|| {
            let (controls, two_keys) = Default::default();
            self.stations.push(Station { controller, controls, two_keys });
            self.stations.len() - 1
        });
        &mut self.stations[index]
    }

    /// As [`Controls::take`]. A pad that has been unplugged does nothing.
    pub fn take(&mut self, controller: Controller, scheme: &Scheme) -> CartInput {
        if self.is_unplugged(controller) {
            return CartInput::default();
        }
        let Station { controls, two_keys, .. } = self.station(controller);
        let (pair, middle) = match controller {
            Controller::TwoKeys(pair) => (KEY_PAIRS[pair], None),
            Controller::Corner(_) => ([Key::Left, Key::Right], Some(Control::Key(Key::Space))),
            _ => return controls.take(&controller.scheme(scheme), false),
        };
        let [left, right] = pair.map(|key| controls.switches.is_down(key.into()));
        let mut input = two_keys.input(left, right);
        input.use_good |= middle.is_some_and(|button| controls.switches.tapped(button));
        controls.switches.forget_taps();
        input
    }

    pub fn forget_taps(&mut self) {
        self.stations.iter_mut().for_each(|station| station.controls.forget_taps());
    }
}
