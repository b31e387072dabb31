//! Which keys and gamepad controls are down, and how far.

use super::{Control, Key, Pad, PadControl};
use crate::math::ramp;

/// The usable range of a stick. A worn one rests as far off centre as the first value, and a round
/// one reaches only the second on each axis.
const STICK_RANGE: (f32, f32) = (0.12, 0.95);
/// An analogue control is pressed once past the first value, until it falls below the second.
const PRESS: (f32, f32) = (0.6, 0.35);

#[derive(Default)]
pub struct Switches {
    held: Vec<Control>,
    /// The controls pressed since the last tick. At 240 frames a second, a whole tap can fall
    /// between two ticks.
    tapped: Vec<Control>,
    /// Each gamepad, and whether anyone has used it.
    pads: Vec<(Pad, bool)>,
}

/// What the gamepads did since they were last read.
#[derive(Default)]
pub struct PadNews {
    pub pressed: Vec<PadControl>,
    pub plugged_in: bool,
    /// Whether a gamepad that was in use has been unplugged.
    pub unplugged: bool,
}

impl Switches {
    /// Returns false for the repeats of a control that is being held.
    pub fn press(&mut self, control: Control) -> bool {
        let fresh = !self.held.contains(&control);
        if fresh {
            self.held.push(control);
        }
        if fresh && !self.tapped(control) {
            self.tapped.push(control);
        }
        fresh
    }

    pub fn release(&mut self, control: Control) {
        self.held.retain(|&held| held != control);
    }

    pub fn release_keys(&mut self) {
        self.held.retain(|held| !matches!(held, Control::Key(_)));
        self.forget_taps();
    }

    /// Reads the gamepads, treating them all as one.
    pub fn read_pads(&mut self, pads: &[Pad]) -> PadNews {
        let before = std::mem::take(&mut self.pads);
        let known = |pad: &Pad| before.iter().find(|(old, _)| old.id == pad.id);
        let gone = |old: &Pad| pads.iter().all(|pad| pad.id != old.id);
        let mut news = PadNews {
            pressed: Vec::new(),
            plugged_in: pads.iter().any(|pad| known(pad).is_none()),
            unplugged: before.iter().any(|(old, used)| *used && gone(old)),
        };
        self.pads.extend(pads.iter().map(|pad| {
            let in_use = PadControl::ALL.iter().any(|&(control, _)| pad.value(control) > PRESS.1);
            (*pad, in_use || known(pad).is_some_and(|(_, used)| *used))
        }));
        for (control, _) in PadControl::ALL {
            let value = self.farthest(control);
            if value < PRESS.1 {
                self.release(Control::Pad(control));
            } else if value > PRESS.0 && self.press(Control::Pad(control)) {
                news.pressed.push(control);
            }
        }
        news
    }

    /// How far a control is pressed, from 0 to 1.
    pub fn value(&self, control: Control) -> f32 {
        match control {
            Control::Pad(control) if control.is_analogue() => {
                ramp(self.farthest(control), STICK_RANGE.0, STICK_RANGE.1)
            }
            _ => f32::from(self.is_down(control)),
        }
    }

    pub fn is_held(&self, control: Control) -> bool {
        self.held.contains(&control)
    }

    /// Whether it is held, or has been tapped since the last tick.
    pub fn is_down(&self, control: Control) -> bool {
        self.held.contains(&control) || self.tapped(control)
    }

    pub fn tapped(&self, control: Control) -> bool {
        self.tapped.contains(&control)
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    fn farthest(&self, control: PadControl) -> f32 {
        self.pads.iter().map(|(pad, _)| pad.value(control)).fold(0.0, f32::max)
    }
}

impl From<Key> for Control {
    fn from(key: Key) -> Control {
        Control::Key(key)
    }
}
