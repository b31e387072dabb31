//! The settings, which open over the front page or a paused race.

mod layout;

use super::language::LanguageScreen;
use super::question::Question;
use super::{Change, Input, Node, Response, Screen, push};
use crate::context::{Context, Notice, Request, Setting};
use crate::controls::{Command, Control, InputDevice, Phase, Slot};
use crate::ui::Action;
use crate::words::{Text, text};

/// Seconds to wait for a new binding. It times out because a gamepad has no button to spare for
/// cancelling.
const REBIND_TIMEOUT: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Game,
    Access,
    Touch,
    Bindings(InputDevice),
    Progress,
}

#[derive(Clone, Copy, Debug)]
enum Choice {
    Tab(Tab),
    Step(Setting, isize),
    Rebind(Slot),
    Language,
    /// Restores the open tab's defaults.
    Defaults,
    ForgetBindings(InputDevice),
    Export,
    Import,
}

pub struct SettingsScreen {
    tab: Tab,
    /// The slot that the next press fills, and the seconds left to make it.
    listening: Option<(Slot, f32)>,
}

impl SettingsScreen {
    pub fn new() -> SettingsScreen {
        SettingsScreen { tab: Tab::Game, listening: None }
    }

    fn settings(&self, context: &Context) -> Vec<Setting> {
        use Setting::*;
        let fullscreen = context.window.fullscreen.map(|_| Fullscreen);
        match self.tab {
            Tab::Game => [Music, Effects, Camera, Zoom, Motion, Graphics, Speed, Rumble, Rewards]
                .into_iter()
                .chain(fullscreen)
                .collect(),
            Tab::Access => {
                vec![TextSize, Contrast, NameTags, Messages, SteeringHelp, Stick, Push, Drift]
            }
            Tab::Touch => vec![Sensitivity, Steering, Throttle, Hand],
            Tab::Bindings(_) | Tab::Progress => Vec::new(),
        }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(self, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        self.listening = None;
        match (action.get()?, self.tab) {
            (Choice::Tab(tab), _) => {
                (self.tab, context.notice) = (tab, None);
                if let Tab::Bindings(_) = tab {
                    context.catch_up_on_bindings();
                }
            }
            (Choice::Step(setting, by), _) => {
                context.settings.step(setting, by);
                if setting == Setting::Fullscreen {
                    context.request(Request::Fullscreen(context.settings.fullscreen));
                }
            }
            (Choice::Rebind(slot), _) => self.listening = Some((slot, REBIND_TIMEOUT)),
            (Choice::Defaults, Tab::Bindings(device)) => {
                context.catch_up_on_bindings();
                let mut restored = context.settings.controls.bindings.clone();
                restored.restore(device);
                if restored != context.settings.controls.bindings {
                    return push(ask_to_forget(device));
                }
            }
            (Choice::ForgetBindings(device), _) => {
                context.catch_up_on_bindings();
                context.settings.controls.bindings.restore(device)
            }
            (Choice::Defaults, _) => self
                .settings(context)
                .into_iter()
                .for_each(|setting| context.settings.restore(setting)),
            (Choice::Language, _) => return push(LanguageScreen),
            (Choice::Export, _) => context.export_progress(),
            (Choice::Import, _) => context.request(Request::Import),
        }
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        let Some((slot, _)) = self.listening else { return Response::Ignored };
        match input {
            Input::Press { is_repeat: true, .. } => return Response::Used,
            // A control of the other device cancels, and so does Esc.
            Input::Press { control, .. } => {
                let is_wanted = control != Control::ESCAPE || slot.command == Command::Pause;
                if slot.device == control.device() && is_wanted {
                    context.catch_up_on_bindings();
                    context.notice = rebind(slot, control, context);
                }
            }
            Input::Pointer { pointer, .. } if pointer.phase == Phase::Down => {}
            _ => return Response::Ignored,
        }
        self.listening = None;
        Response::Used
    }

    fn advance(&mut self, seconds: f32, _context: &mut Context) -> Option<Change> {
        self.listening.take_if(|(_, seconds_left)| {
            *seconds_left -= seconds;
            *seconds_left < 0.0
        });
        None
    }

    fn is_busy(&self, _context: &Context) -> bool {
        self.listening.is_some()
    }
}

fn ask_to_forget(device: InputDevice) -> Question {
    Question::new(text!("defaults-title"), text!("defaults-body"), text!("import-keep-settings"))
        .or(Choice::ForgetBindings(device), text!("defaults-restore"))
}

/// Returns a notice of what else changed, or of why nothing did.
fn rebind(slot: Slot, control: Control, context: &mut Context) -> Option<Notice> {
    let bindings = &mut context.settings.controls.bindings;
    let other = bindings.command(control).filter(|&other| other != slot.command);
    let outcome = bindings.bind(slot, control);
    let (name, command) = (context.control_name(control), Text::from(other?));
    Some(match outcome {
        Ok(()) => {
            let left = context.settings.controls.bindings.first(slot.device, other?)?;
            Notice::good(text!("rebind-gave-up", command = command, control = name))
                .saying(text!("rebind-now-on", control = context.control_name(left)))
        }
        Err(_) => Notice::warning(text!("rebind-refused")).saying(text!(
            "rebind-only-one",
            control = name,
            command = command
        )),
    })
}
