//! The menu over an online match, which cannot be paused.

use super::parts::{dialog, emote_buttons};
use super::question::Question;
use super::room_actions::{ask_to_leave, pass_on};
use super::settings::SettingsScreen;
use super::{Change, Input, Node, Response, Screen, push};
use crate::context::Context;
use crate::controls::Command;
use crate::net::Client;
use crate::net::protocol::{Order, Role};
use crate::ui::palette::SLATE;
use crate::ui::widgets::{button, column, label};
use crate::ui::{Action, Back, Nav};
use crate::words::text;

#[derive(Clone, Copy, Debug)]
enum Choice {
    OwnView,
    Settings,
    Stop,
    Leave,
}

pub struct MatchMenu {
    pub is_driving: bool,
}

impl Screen for MatchMenu {
    fn name(&self) -> &'static str {
        "match-menu"
    }

    fn layout(&self, context: &Context) -> Node {
        let is_host = context.online.room.iter().any(Client::is_host);
        let is_handle = context.online.role == Role::Handle;
        let buttons = [
            Some(button(Back, text!("resume")).default_if(true)),
            is_handle.then(|| button(Choice::OwnView, text!("match-own-view"))),
            Some(button(Choice::Settings, text!("settings"))),
            is_host.then(|| button(Choice::Stop, text!("match-stop"))),
            Some(button(Choice::Leave, text!("room-leave"))),
        ];
        let advice =
            self.is_driving.then(|| label(text!("match-bot-drives"), 13.0, SLATE).centred());
        let body = column(advice).with([emote_buttons()]).justify_centre();
        dialog(text!("match-goes-on"), body, buttons.into_iter().flatten().collect(), context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get() {
            Some(Choice::Settings) => return push(SettingsScreen::new()),
            Some(Choice::Leave) => return ask_to_leave(context),
            Some(Choice::Stop) => {
                let (title, body) = (text!("match-stop-title"), text!("match-stop-body"));
                let question = Question::new(title, body, text!("match-play-on"));
                return push(question.or(Order::Stop, text!("match-stop")));
            }
            Some(Choice::OwnView) => context.online.role = Role::Driver,
            None => pass_on(action, context),
        }
        Some(Change::Pop)
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        let Input::Press { control, is_repeat: false } = input else { return Response::Ignored };
        let command = context.settings.controls.bindings.command(control);
        let resumes = command == Some(Command::Pause) && Nav::of(control).is_none();
        if resumes { Response::act(Back) } else { Response::Ignored }
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        let feed = context.online.room.as_ref().and_then(|room| room.feed.as_ref());
        feed.is_none_or(|feed| feed.ending.is_some()).then_some(Change::Pop)
    }
}
