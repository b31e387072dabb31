//! Several people at one machine, each with a device to themselves.

use super::{Board, Command, Control, Controls, Hand, InputEvent, Pad, Scheme};
use crate::sim::CartInput;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rig {
    Keys(Hand),
    /// A gamepad, by its id.
    Pad(usize),
    /// The mouse or a finger.
    Slider,
}

impl Rig {
    pub fn board(self) -> Option<Board> {
        match self {
            Rig::Keys(_) => Some(Board::Keys),
            Rig::Pad(_) => Some(Board::Pad),
            Rig::Slider => None,
        }
    }

    /// The part of the player's scheme that this device uses.
    pub fn scheme(self, whole: &Scheme) -> Scheme {
        let bindings = if let Rig::Keys(side) = self {
            whole.bindings.half(side)
        } else {
            whole.bindings.clone()
        };
        Scheme { bindings, slider: whole.slider }
    }
}

/// Separate input state for each half of the keyboard and each gamepad.
pub struct Rigs(Vec<(Rig, Controls)>);

impl Default for Rigs {
    fn default() -> Rigs {
        Rigs([Hand::Left, Hand::Right].map(|side| (Rig::Keys(side), Controls::default())).into())
    }
}

impl Rigs {
    /// Handles a keyboard event. Returns any newly pressed command, with its half of the keyboard.
    pub fn hear(&mut self, event: InputEvent, scheme: &Scheme) -> Option<(Rig, Command)> {
        let mut pressed = None;
        for (rig, Controls { switches, .. }) in
            self.0.iter_mut().filter(|(rig, _)| matches!(rig, Rig::Keys(_)))
        {
            match event {
                InputEvent::KeyDown(key) if switches.press(key.into()) => {
                    pressed = pressed.or(rig
                        .scheme(scheme)
                        .bindings
                        .command(key.into())
                        .map(|command| (*rig, command)));
                }
                InputEvent::KeyUp(key) => switches.release(key.into()),
                InputEvent::FocusLost => switches.release_keys(),
                _ => {}
            }
        }
        pressed
    }

    /// Reads each gamepad separately, and returns the newly pressed commands.
    pub fn read_pads(&mut self, pads: &[Pad], scheme: &Scheme) -> Vec<(Rig, Command)> {
        self.0.retain(
            |(rig, _)| !matches!(rig, Rig::Pad(id) if pads.iter().all(|pad| pad.id != *id)),
        );
        let mut pressed = Vec::new();
        for pad in pads {
            let rig = Rig::Pad(pad.id);
            if !self.has(rig) {
                self.0.push((rig, Controls::default()));
            }
            let news = self
                .controls(rig)
                .map(|controls| controls.switches.read_pads(&[*pad]))
                .unwrap_or_default();
            pressed.extend(news.pressed.into_iter().filter_map(|control| {
                Some((rig, scheme.bindings.command(Control::Pad(control))?))
            }));
        }
        pressed
    }

    pub fn has(&self, rig: Rig) -> bool {
        self.0.iter().any(|(known, _)| *known == rig)
    }

    fn controls(&mut self, rig: Rig) -> Option<&mut Controls> {
        self.0.iter_mut().find(|(known, _)| *known == rig).map(|(_, controls)| controls)
    }

    /// As [`Controls::take`]. A pad that has been unplugged does nothing.
    pub fn take(&mut self, rig: Rig, scheme: &Scheme) -> CartInput {
        self.controls(rig)
            .map(|controls| controls.take(&rig.scheme(scheme), false))
            .unwrap_or_default()
    }

    pub fn forget_taps(&mut self) {
        self.0.iter_mut().for_each(|(_, controls)| controls.switches.forget_taps());
    }
}
