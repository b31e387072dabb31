//! Gamepads on Windows and macOS.

use gilrs::{Axis, Button, Gilrs};

use crate::controls::Pad;

/// In the order of [`Pad::buttons`].
const BUTTONS: [Button; Pad::BUTTONS] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];
/// Each axis with its sign, since gilrs has y running up.
const AXES: [(Axis, f32); 4] = [
    (Axis::LeftStickX, 1.0),
    (Axis::LeftStickY, -1.0),
    (Axis::RightStickX, 1.0),
    (Axis::RightStickY, -1.0),
];

/// Empty where the system offers no gamepads.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn new() -> Gamepads {
        Gamepads(Gilrs::new().ok())
    }

    pub fn read(&mut self) -> Vec<Pad> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        // Taking the events is what brings the state up to date.
        while gilrs.next_event().is_some() {}
        let pads = gilrs.gamepads().map(|(id, pad)| Pad {
            id: id.into(),
            buttons: BUTTONS.map(|button| pad.button_data(button).map_or(0.0, |data| data.value())),
            axes: AXES.map(|(axis, sign)| pad.value(axis) * sign),
        });
        pads.collect()
    }
}
