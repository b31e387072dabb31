//! Gamepads on Windows and macOS.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, Event, EventType, Gilrs};

use crate::context::Rumble;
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

pub struct Gamepads {
    /// `None` where the system offers no gamepads.
    gilrs: Option<Gilrs>,
    /// Each pad's latest effect, which stops if it is dropped.
    effects: BTreeMap<usize, Effect>,
}

impl Gamepads {
    pub fn new() -> Gamepads {
        Gamepads { gilrs: Gilrs::new().ok(), effects: BTreeMap::new() }
    }

    /// A pad that has no motors refuses, as every pad does on macOS; it then just keeps still.
    pub fn rumble(&mut self, Rumble { pad, strength, milliseconds }: Rumble) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let found = gilrs.gamepads().map(|(id, _)| id).find(|&id| Some(id.into()) == pad);
        let Some(id) = found else { return };
        let play_for = Ticks::from_ms(milliseconds.into());
        let [strong, weak] =
            [strength * strength, strength].map(|it| (it * f32::from(u16::MAX)) as u16);
        let scheduling = Replay { play_for, ..Replay::default() };
        let motor = |kind| BaseEffect { kind, scheduling, ..BaseEffect::default() };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: strong }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: weak }))
            .repeat(Repeat::For(play_for))
            .gamepads(&[id])
            .finish(gilrs);
        if let Ok(effect) = effect.and_then(|effect| effect.play().map(|()| effect)) {
            self.effects.insert(id.into(), effect);
        }
    }

    pub fn read(&mut self) -> Vec<Pad> {
        let Some(gilrs) = &mut self.gilrs else { return Vec::new() };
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
