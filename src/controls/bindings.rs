//! Which key or gamepad control gives which command.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Hand, Key, Layout, PadControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Pad(PadControl),
}

impl Control {
    /// Esc backs out of anything, whatever it is bound to.
    pub const ESCAPE: Control = Control::Key(Key::Escape);

    pub fn name(self) -> String {
        match self {
            Control::Key(key) => key.name(),
            Control::Pad(control) => control.name().to_owned(),
        }
    }

    pub fn device(self) -> InputDevice {
        match self {
            Control::Key(_) => InputDevice::Keys,
            Control::Pad(_) => InputDevice::Pad,
        }
    }
}

/// A device with controls that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputDevice {
    Keys,
    Pad,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Command {
    Push,
    Brake,
    Left,
    Right,
    Drift,
    Use,
    Reset,
    Restart,
    Pause,
}

impl Command {
    pub const ALL: [Command; 9] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn moves_the_cart(self) -> bool {
        matches!(self, Self::Push | Self::Brake | Self::Left | Self::Right)
    }
}

/// One of the two bindings that a command has on each device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub device: InputDevice,
    pub command: Command,
    pub is_second: bool,
}

/// The control in each slot. No control has two commands, and every command has a control on both
/// devices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Names", try_from = "Names")]
pub struct Bindings([[[Option<Control>; 2]; Command::ALL.len()]; 2]);

impl Default for Bindings {
    fn default() -> Bindings {
        use PadControl::*;
        let keys = [
            (Key::Up, Some(Key::Char('W'))),
            (Key::Down, Some(Key::Char('S'))),
            (Key::Left, Some(Key::Char('A'))),
            (Key::Right, Some(Key::Char('D'))),
            (Key::Space, None),
            (Key::Char('E'), None),
            (Key::Char('R'), None),
            (Key::Backspace, None),
            (Key::Escape, None),
        ];
        let pad = [
            (RightTrigger, Some(South)),
            (LeftTrigger, Some(East)),
            (StickLeft, Some(DpadLeft)),
            (StickRight, Some(DpadRight)),
            (RightBumper, Some(West)),
            (LeftBumper, None),
            (North, None),
            (Select, None),
            (Start, None),
        ];
        Bindings([
            keys.map(|(first, second)| [Some(Control::Key(first)), second.map(Control::Key)]),
            pad.map(|(first, second)| [Some(Control::Pad(first)), second.map(Control::Pad)]),
        ])
    }
}

impl Bindings {
    pub fn of(&self, device: InputDevice, command: Command) -> [Option<Control>; 2] {
        self.0[device as usize][command as usize]
    }

    pub fn in_slot(&self, slot: Slot) -> Option<Control> {
        self.of(slot.device, slot.command)[usize::from(slot.is_second)]
    }

    /// The control that a prompt names for the command.
    pub fn first(&self, device: InputDevice, command: Command) -> Option<Control> {
        self.of(device, command).into_iter().flatten().next()
    }

    pub fn command(&self, control: Control) -> Option<Command> {
        self.slot_of(control).map(|slot| slot.command)
    }

    /// Binds `control` to `slot`. If it is already in use, it swaps with the slot's old control. If
    /// that would leave a command unbound, nothing changes and that command is the error.
    pub fn bind(&mut self, slot: Slot, control: Control) -> Result<(), Command> {
        // Esc always pauses, so it is of no use to any other command.
        let displaced = self
            .in_slot(slot)
            .filter(|&old| old != Control::ESCAPE || self.command(control) == Some(slot.command));
        if let Some(from) = self.slot_of(control) {
            let spare = self.in_slot(Slot { is_second: !from.is_second, ..from });
            if from.command != slot.command && displaced.or(spare).is_none() {
                return Err(from.command);
            }
            self.set(from, displaced);
        }
        self.set(slot, Some(control));
        Ok(())
    }

    /// The bindings for one of two people who share the keyboard. The right half drives with each
    /// command's first key, and the left with its second; for the other commands it is the reverse.
    pub fn half(&self, side: Hand) -> Bindings {
        let mut half = Bindings(Default::default());
        for command in [
            Command::Push,
            Command::Brake,
            Command::Left,
            Command::Right,
            Command::Drift,
            Command::Use,
            Command::Reset,
        ] {
            let slot = Slot {
                device: InputDevice::Keys,
                command,
                is_second: (side == Hand::Left) == command.moves_the_cart(),
            };
            let spare = match (command, slot.is_second) {
                (Command::Drift, true) => Some(Key::Enter.into()),
                (Command::Use, true) => Some(Key::Char('.').into()),
                (Command::Reset, true) => Some(Key::Named("Right Shift").into()),
                _ => Bindings::default().in_slot(slot),
            };
            half.set(
                Slot { is_second: false, ..slot },
                self.in_slot(slot).or(spare.filter(|&key| self.command(key).is_none())),
            );
        }
        half
    }

    /// Moves each binding from the key with its marking in `layout` to that key's place, unless two
    /// would then share a key.
    pub fn move_from_markings_to_places(&mut self, layout: &Layout) {
        let mut moved = self.clone();
        for control in moved.0[InputDevice::Keys as usize].as_flattened_mut().iter_mut().flatten() {
            if let Control::Key(Key::Char(mark)) = control {
                *mark = layout.place(*mark);
            }
        }
        if let Ok(sound) = Bindings::try_from(Names::from(moved)) {
            *self = sound;
        }
    }

    pub fn restore(&mut self, device: InputDevice) {
        self.0[device as usize] = Bindings::default().0[device as usize];
    }

    /// Older saves lack Use. It gets its usual control if that is free, and otherwise the first that is.
    fn find_room_for_use(&mut self) {
        let keys = "EQFXCVZGHBNMJKLUI".chars().map(|mark| Control::Key(Key::Char(mark)));
        let buttons = PadControl::ALL.map(|(control, _)| control);
        let pad = [PadControl::LeftBumper].into_iter().chain(buttons).map(Control::Pad);
        for control in keys.chain(pad) {
            let slot = Slot { device: control.device(), command: Command::Use, is_second: false };
            if self.first(slot.device, slot.command).is_none() && self.command(control).is_none() {
                self.set(slot, Some(control));
            }
        }
    }

    fn slot_of(&self, control: Control) -> Option<Slot> {
        let device = control.device();
        let mut slots = Command::ALL
            .into_iter()
            .flat_map(|command| [false, true].map(|is_second| Slot { device, command, is_second }));
        slots.find(|&slot| self.in_slot(slot) == Some(control))
    }

    fn set(&mut self, slot: Slot, control: Option<Control>) {
        self.0[slot.device as usize][slot.command as usize][usize::from(slot.is_second)] = control;
    }
}

/// How bindings are saved.
#[derive(Serialize, Deserialize)]
struct Names {
    keys: BTreeMap<Command, [Option<String>; 2]>,
    gamepad: BTreeMap<Command, [Option<String>; 2]>,
}

impl From<Bindings> for Names {
    fn from(bindings: Bindings) -> Names {
        let [keys, gamepad] = [InputDevice::Keys, InputDevice::Pad].map(|device| {
            let named = |command| {
                (command, bindings.of(device, command).map(|slot| slot.map(Control::name)))
            };
            Command::ALL.map(named).into()
        });
        Names { keys, gamepad }
    }
}

impl TryFrom<Names> for Bindings {
    type Error = String;

    fn try_from(names: Names) -> Result<Bindings, String> {
        let mut bindings = Bindings(Default::default());
        let controls = Vec::from_iter(
            Key::all().map(Control::Key).chain(PadControl::ALL.map(|(c, _)| Control::Pad(c))),
        );
        for (device, command) in [InputDevice::Keys, InputDevice::Pad]
            .into_iter()
            .flat_map(|b| Command::ALL.map(|c| (b, c)))
        {
            let pair =
                [&names.keys, &names.gamepad][device as usize].get(&command).into_iter().flatten();
            for (is_second, name) in [false, true].into_iter().zip(pair) {
                let Some(name) = name else { continue };
                let is_it =
                    |control: &&Control| control.device() == device && control.name() == *name;
                let free = controls
                    .iter()
                    .find(is_it)
                    .filter(|control| bindings.command(**control).is_none());
                let control = *free.ok_or_else(|| format!("{name} is unknown, or bound twice"))?;
                bindings.set(Slot { device, command, is_second }, Some(control));
            }
            if bindings.of(device, command) == [None; 2] && command != Command::Use {
                return Err(format!("{command:?} has no control"));
            }
        }
        bindings.find_room_for_use();
        Ok(bindings)
    }
}
