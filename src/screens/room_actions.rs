//! The actions that an online room and the menu over its match share. It is no screen itself.

use super::question::Question;
use super::{Change, push};
use crate::context::Context;
use crate::net::protocol::ToServer;
use crate::ui::Action;
use crate::words::{Text, text};

/// The answer to [`ask_to_leave`].
#[derive(Clone, Copy, Debug)]
struct Leave;

pub fn ask_to_leave(context: &Context) -> Option<Change> {
    let hosting = context.online.hosting.as_ref().map(|_| text!("room-leave-hosting"));
    let body = Text::joined(" ", [text!("room-leave-body")].into_iter().chain(hosting));
    let question = Question::new(text!("room-leave-title"), body, text!("room-stay"));
    push(question.or(Leave, text!("room-leave")))
}

/// Carries out the actions that any of a room's screens may have: orders, emotes and leaving.
pub fn pass_on(action: &Action, context: &mut Context) {
    let message = action.get().map(ToServer::Order).or(action.get().map(ToServer::Emote));
    if let Some((room, message)) = context.online.room.as_mut().zip(message) {
        room.send(&message);
    }
    if let Some(Leave) = action.get() {
        context.leave_room();
    }
}
