//! The pause menu, which reminds the player of the controls. The race under it acts on its answer.

use std::rc::Rc;

use super::checking::{Checking, Purpose};
use super::parts::dialog;
use super::session::RaceAction;
use super::settings::SettingsScreen;
use super::{Change, Input, Node, Response, Screen, answer, push};
use crate::context::Context;
use crate::controls::Command;
use crate::play::Recording;
use crate::ui::palette::{INK, SLATE};
use crate::ui::widgets::{button, column, label, row};
use crate::ui::{Action, Nav};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Settings,
    WatchGhost,
}

/// What to do, and with which keys if any.
pub type Reminder = (Text, Option<Text>);
pub type ControlList = Box<dyn Fn(&Context) -> Vec<Reminder>>;

pub struct Pause {
    pub controls: ControlList,
    pub ghost_run: Option<Rc<Recording>>,
    /// Whether it closes when the window loses the focus, so that an author can see each save.
    pub can_reveal_track: bool,
    pub is_from_editor: bool,
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn layout(&self, context: &Context) -> Node {
        let lines = (self.controls)(context).into_iter().map(|(what, how)| match how {
            Some(how) => {
                row([label(what, 13.5, SLATE).grow(), label(how, 13.5, INK).right_aligned()])
            }
            None => label(what, 14.0, SLATE).centred(),
        });
        let leave = if self.is_from_editor { text!("front-editor") } else { text!("leave-race") };
        let buttons = [
            Some(button(RaceAction::Resume, text!("resume"))),
            Some(button(RaceAction::Restart, text!("command-restart"))),
            self.ghost_run.as_ref().map(|_| button(Choice::WatchGhost, text!("watch-ghost"))),
            Some(button(Choice::Settings, text!("settings"))),
            Some(button(RaceAction::Leave, leave)),
        ];
        let body = column(lines).gap(4.0).justify_centre().padding(4.0, 0.0);
        dialog(text!("paused"), body, buttons.into_iter().flatten().collect(), context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get() {
            None => Some(Change::Answer(action.clone())),
            Some(Choice::Settings) => push(SettingsScreen::new()),
            Some(Choice::WatchGhost) => {
                let run = Recording::clone(self.ghost_run.as_ref()?);
                push(Checking::new(text!("watch-ghost"), run, Purpose::Watch, context)?)
            }
        }
    }

    fn back(&mut self, _context: &mut Context) -> Option<Change> {
        answer(RaceAction::Resume)
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        match input {
            // A menu's own keys come before the bindings, so that no binding can make it unusable.
            Input::Press { control, is_repeat: false } if Nav::of(control).is_none() => {
                match context.settings.controls.bindings.command(control) {
                    Some(Command::Pause) => Response::act(RaceAction::Resume),
                    Some(Command::Restart) if context.party.playing().is_empty() => {
                        Response::act(RaceAction::Restart)
                    }
                    _ => Response::Ignored,
                }
            }
            Input::FocusLost if self.can_reveal_track => Response::Change(Change::Pop),
            _ => Response::Ignored,
        }
    }
}
