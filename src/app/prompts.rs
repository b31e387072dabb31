//! The words for the controls, true to the device in hand and to the player's settings.

use super::{App, LabScreen};
use crate::controls::{Command, Control, Controller, InputDevice, InputKind, ThrottleStyle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Push,
    Steer,
    Drift,
}

#[derive(Debug, PartialEq)]
pub struct Prompt {
    /// The names of keys or buttons; none for the slider.
    pub caps: Vec<String>,
    pub text: &'static str,
}

impl App {
    /// The prompt for a lesson; `None` if this setup cannot do what it teaches.
    pub fn prompt(&self, lesson: Lesson) -> Option<Prompt> {
        let (slider, bindings) = (self.settings.controls.slider, &self.settings.controls.bindings);
        let (two_handed, input_kind) = (self.is_two_handed(), self.controls.input_kind);
        let (commands, text): (&[Command], _) = match (lesson, input_kind.device()) {
            (Lesson::Drift, _) if two_handed => return None,
            (Lesson::Push, Some(InputDevice::Keys)) if two_handed => {
                let hands =
                    bindings.of(InputDevice::Keys, Command::Push).into_iter().rev().flatten();
                let caps = hands.map(Control::name).collect();
                return Some(Prompt { caps, text: "Push with each hand" });
            }
            (Lesson::Push, Some(_)) => (&[Command::Push], "Push"),
            (Lesson::Steer, Some(_)) => (&[Command::Left, Command::Right], "Steer"),
            (Lesson::Drift, Some(_)) => (&[Command::Drift], "Hold in a bend to drift"),
            (Lesson::Push, None) if two_handed => (&[], "Drag up: one thumb, or two"),
            (Lesson::Push, None) if slider.throttle == ThrottleStyle::Automatic => {
                (&[], "It pushes; drag down to brake")
            }
            (Lesson::Push, None) => (&[], "Hold anywhere, drag up"),
            (Lesson::Steer, None) if self.controls.slider.held().count() > 1 => {
                (&[], "Push one side to turn")
            }
            (Lesson::Steer, None) if slider.pushes_handle => (&[], "Drag left to turn right"),
            (Lesson::Steer, None) => (&[], "Drag sideways to steer"),
            (Lesson::Drift, None) if input_kind == InputKind::Mouse => {
                (&[], "Drift: click again mid-turn")
            }
            (Lesson::Drift, None) => (&[], "Drift: re-tap mid-turn"),
        };
        Some(Prompt { caps: commands.iter().filter_map(|&c| self.bound_to(c)).collect(), text })
    }

    /// The coach's lesson, while there is a race to learn it in, and its age in seconds.
    pub fn lesson(&self) -> Option<(Lesson, f32)> {
        let is_learning = self
            .race_screen()
            .is_some_and(|race| race.player_drives() && race.controllers.is_empty());
        self.coach.lesson(self.controls.input_kind).filter(|_| is_learning)
    }

    /// The name of the command's key or button; `None` for a finger or the mouse.
    pub fn bound_to(&self, command: Command) -> Option<String> {
        Some(self.settings.controls.bindings.name(self.controls.input_kind.device()?, command))
    }

    /// As [`App::bound_to`], for one of several people if there is a `controller`.
    pub fn bound_on(&self, controller: Option<Controller>, command: Command) -> Option<String> {
        let Some(controller) = controller else { return self.bound_to(command) };
        Some(
            controller.scheme(&self.settings.controls).bindings.name(controller.device()?, command),
        )
    }

    /// What a controller drives with, such as `W A S D`.
    pub fn controller_name(&self, controller: Controller) -> String {
        match controller {
            Controller::Keys(_) => Vec::from_iter(
                [Command::Push, Command::Left, Command::Brake, Command::Right]
                    .into_iter()
                    .filter_map(|c| self.bound_on(Some(controller), c)),
            )
            .join(" "),
            Controller::Pad(_) => "Gamepad".to_owned(),
            Controller::Slider => "Drag anywhere".to_owned(),
        }
    }

    /// The hints for how a device drifts and how it resets.
    pub fn controller_hints(&self, controller: Controller) -> [String; 2] {
        let name = |command, otherwise: &str| {
            self.bound_on(Some(controller), command).unwrap_or(otherwise.to_owned())
        };
        [
            format!("{} drifts", name(Command::Drift, "A re-tap")),
            format!("{} resets", name(Command::Reset, "The round arrow")),
        ]
    }

    /// One line on how to work the Lab.
    pub fn lab_hint(&self, lab: &LabScreen) -> String {
        let hints = match (self.controls.input_kind.device(), lab.keys_on_panel) {
            (Some(InputDevice::Keys), true) => {
                return "Arrows move  ·  - and + slide  ·  Enter picks  ·  Tab drives".to_owned();
            }
            (Some(InputDevice::Pad), true) => {
                return "Stick moves  ·  LB and RB slide  ·  A picks  ·  B drives".to_owned();
            }
            (Some(InputDevice::Keys), false) => Some(("Buttons", "Tab".to_owned())),
            _ => self.bound_to(Command::Pause).map(|name| ("Buttons", name)),
        };
        let hints = self.control_list().into_iter().take(2).chain(hints);
        Vec::from_iter(hints.map(|(what, how)| format!("{what} {how}").trim_end().to_owned()))
            .join("  ·  ")
    }

    /// The pause screen's reminder: what to do, and how.
    pub fn control_list(&self) -> Vec<(&'static str, String)> {
        let bindings = &self.settings.controls.bindings;
        if let Some(race) = self.race_screen().filter(|race| !race.controllers.is_empty()) {
            let line = |&controller: &Controller| {
                format!(
                    "{}  ·  {}",
                    self.controller_name(controller),
                    self.controller_hints(controller)[0]
                )
            };
            return ["Player 1", "Player 2", "Player 3", "Player 4"]
                .into_iter()
                .zip(race.controllers.iter().map(line))
                .collect();
        }
        let Some(device) = self.controls.input_kind.device() else {
            let lessons = [Lesson::Push, Lesson::Steer, Lesson::Drift].into_iter();
            let prompts = lessons.filter_map(|lesson| self.prompt(lesson));
            return prompts.map(|prompt| (prompt.text, String::new())).collect();
        };
        let name = |command| bindings.name(device, command);
        let pair = |first, second| format!("{}  {}", name(first), name(second));
        let hand = |slot: usize| {
            let keys = [Command::Push, Command::Brake].map(|c| bindings.of(device, c)[slot]);
            Vec::from_iter(keys.into_iter().flatten().map(Control::name)).join("  ")
        };
        let mut list = match (self.is_two_handed(), device) {
            (true, InputDevice::Keys) => vec![("Left hand", hand(1)), ("Right hand", hand(0))],
            _ => vec![
                ("Push, brake", pair(Command::Push, Command::Brake)),
                ("Steer", pair(Command::Left, Command::Right)),
            ],
        };
        list.extend(
            self.prompt(Lesson::Drift).map(|_| ("Drift, then boost", name(Command::Drift))),
        );
        list.extend([Command::Reset, Command::Restart].map(|c| (c.name(), name(c))));
        list
    }
}
