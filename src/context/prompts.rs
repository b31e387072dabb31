//! The names of the controls, true to the device in hand and to the player's bindings.

use super::Context;
use crate::controls::{Command, Control, Controller, KEY_PAIRS, Key};
use crate::ui::font;
use crate::words::{Text, name_of_control, text};

impl Context {
    /// The command's key or button; `None` for a finger or the mouse. Someone playing alone has no
    /// `controller`.
    pub fn control_for(&self, controller: Option<Controller>, command: Command) -> Option<Text> {
        let scheme = &self.settings.controls;
        let bound: Option<Control> = match controller {
            None => scheme.bindings.first(self.controls.input_kind.device()?, command),
            Some(Controller::TwoKeys(pair)) => {
                let keys = KEY_PAIRS[pair].map(|key| self.control_name(key.into()));
                return match command {
                    Command::Left => Some(keys[0].clone()),
                    Command::Right => Some(keys[1].clone()),
                    Command::Use => Some(Text::joined("+", keys)),
                    Command::Reset => {
                        Some(text!("control-held", control = Text::joined("+", keys)))
                    }
                    _ => None,
                };
            }
            Some(Controller::Corner(_)) if command == Command::Reset => {
                return Some(text!("control-both-arrows"));
            }
            Some(one) => one.scheme(scheme).bindings.first(one.device()?, command),
        };
        bound.map(|control| self.control_name(control))
    }

    /// What is written on the player's own key or button. A keyboard in a script that the font
    /// lacks has the Latin letters on it too.
    pub fn control_name(&self, control: Control) -> Text {
        let Control::Key(Key::Char(place)) = control else { return name_of_control(control) };
        let marking = Some(self.controls.layout.marking(place)).filter(|&mark| font::has(mark));
        name_of_control(Key::Char(marking.unwrap_or(place)).into())
    }

    /// What a controller drives with, such as `W A S D`.
    pub fn controller_name(&self, controller: Controller) -> Text {
        let driving = [Command::Push, Command::Left, Command::Brake, Command::Right].into_iter();
        let keys = driving.filter_map(|command| self.control_for(Some(controller), command));
        match controller {
            Controller::Keys(_) => Text::joined(" ", keys),
            Controller::TwoKeys(_) => Text::joined("/", keys),
            Controller::Corner(corner) => Text::named("corner", corner.into()),
            Controller::Pad(_) => text!("controller-pad"),
            Controller::Slider => text!("controller-slider"),
            Controller::Phone => text!("controller-phone"),
        }
    }

    /// How a controller uses a good, and then how it drifts if it can, and how it resets.
    pub fn hints(&self, controller: Controller) -> Vec<Text> {
        let control = |command| self.control_for(Some(controller), command);
        let using = match (control(Command::Use), controller) {
            (Some(control), _) => text!("hint-use", control = control),
            (None, Controller::Corner(_)) => text!("hint-use-corner"),
            (None, _) => text!("hint-use-touch"),
        };
        let drift = control(Command::Drift)
            .map_or(text!("hint-drift-touch"), |control| text!("hint-drift", control = control));
        let reset = control(Command::Reset)
            .map_or(text!("hint-reset-touch"), |control| text!("hint-reset", control = control));
        [Some(using), (!controller.only_steers()).then_some(drift), Some(reset)]
            .into_iter()
            .flatten()
            .collect()
    }
}
