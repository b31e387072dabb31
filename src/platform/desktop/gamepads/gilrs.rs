//! Gamepads on Windows and macOS.

use std::collections::BTreeMap;

use gilrs::{Axis, Button, Event, EventType, Gilrs};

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
        let mut presses = BTreeMap::<usize, Pad>::new();
        while let Some(Event { id, event, .. }) = gilrs.next_event() {
            if let EventType::ButtonChanged(button, value, _) = event
                && let Some(at) = BUTTONS.iter().position(|&known| known == button)
            {
                let farthest = &mut presses.entry(id.into()).or_default().buttons[at];
                *farthest = farthest.max(value);
            }
        }
        let pads = gilrs.gamepads().map(|(id, pad)| {
            let buttons =
                BUTTONS.map(|button| pad.button_data(button).map_or(0.0, |data| data.value()));
            let axes = AXES.map(|(axis, sign)| pad.value(axis) * sign);
            Pad { id: id.into(), buttons, axes }
                .with_presses(&presses.remove(&id.into()).unwrap_or_default())
        });
        pads.collect()
    }
}
