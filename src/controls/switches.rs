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
    pads: Vec<KnownPad>,
}

struct KnownPad {
    now: Pad,
    was_used: bool,
    /// Each pad keeps its own, so that a button held on one can still be pressed on another.
    held: [bool; PadControl::ALL.len()],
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

    /// Reads the gamepads. A control is held while it is on any of them.
    pub fn read_pads(&mut self, pads: &[Pad]) -> PadNews {
        let before = std::mem::take(&mut self.pads);
        let is_gone = |old: &KnownPad| pads.iter().all(|pad| pad.id != old.now.id);
        let unplugged = before.iter().any(|old| old.was_used && is_gone(old));
        let mut news = PadNews { unplugged, ..PadNews::default() };
        for &now in pads {
            let old = before.iter().find(|old| old.now.id == now.id);
            news.plugged_in |= old.is_none();
            let held = PadControl::ALL.map(|(control, _)| {
                let was_held = old.is_some_and(|old| old.held[control as usize]);
                let is_held = now.value(control) > if was_held { PRESS.1 } else { PRESS.0 };
                if is_held && !was_held && !news.pressed.contains(&control) {
                    news.pressed.push(control);
                }
                is_held
            });
            let in_use = PadControl::ALL.iter().any(|&(control, _)| now.value(control) > PRESS.1);
            let was_used = in_use || old.is_some_and(|old| old.was_used);
            self.pads.push(KnownPad { now, was_used, held });
        }
        for (control, _) in PadControl::ALL {
            let is_held = self.pads.iter().any(|pad| pad.held[control as usize]);
            if news.pressed.contains(&control) || !is_held {
                self.release(Control::Pad(control));
            }
            if is_held {
                self.press(Control::Pad(control));
            }
        }
        news
    }

    /// The ids of the gamepads that have been used since they were plugged in.
    pub fn used_pads(&self) -> impl Iterator<Item = usize> {
        self.pads.iter().filter(|pad| pad.was_used).map(|pad| pad.now.id)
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
        self.pads.iter().map(|pad| pad.now.value(control)).fold(0.0, f32::max)
    }
}

impl From<Key> for Control {
    fn from(key: Key) -> Control {
        Control::Key(key)
    }
}
