//! An online room between its matches: who is in it, and what is next. Its other sheets are here too.

mod invite;
mod layout;
mod options;
mod profile;
mod scores;

use super::lobby::Lobby;
use super::parts::{emote_for_key, is_drift_key};
use super::question::Question;
use super::room_actions::{ask_to_leave, pass_on};
use super::track_list::{Purpose, TrackList};
use super::{Change, Input, Node, Response, Screen, push};
use crate::context::{Context, cycle};
use crate::net::Invitation;
use crate::net::protocol::{MemberId, Order, Role};
use crate::rules::RulesKind;
use crate::ui::Action;
use crate::words::{member_name, text};
use invite::Invite;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Invite,
    Pick,
    Profile,
    Scores,
    Options,
    Role(isize),
    /// A press on someone's row, by their member and their place among its guests.
    Member(MemberId, #[expect(dead_code, reason = "it tells the buttons apart")] usize),
}

pub struct RoomScreen {
    invite: Invite,
}

impl RoomScreen {
    /// The game stays in its room only while a screen of this name is open.
    pub const NAME: &str = "room";

    /// For the room that the game has just begun to join.
    pub fn new(context: &Context) -> Option<RoomScreen> {
        let invite = Invite::to(&context.online.room.as_ref()?.invitation);
        Some(RoomScreen { invite })
    }

    pub fn by_link(invitation: Invitation, context: &mut Context) -> Option<RoomScreen> {
        if context.online.room.iter().any(|room| room.invitation == invitation) {
            return None;
        }
        context.join_room(invitation, true)?;
        RoomScreen::new(context)
    }
}

/// Each of a room's screens closes with the room.
fn close_with_room(context: &Context) -> Option<Change> {
    context.online.room.is_none().then_some(Change::Pop)
}

impl Screen for RoomScreen {
    fn name(&self) -> &'static str {
        RoomScreen::NAME
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(&self.invite, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        pass_on(action, context);
        let room = context.online.room.as_ref()?;
        match action.get()? {
            Choice::Invite => push(self.invite.clone()),
            Choice::Pick => push(TrackList::new(Purpose::Room(RulesKind::Dash), context)),
            Choice::Scores => push(scores::Scores::default()),
            Choice::Options => push(options::Options::of(room)),
            Choice::Member(member, _) if member != room.member => {
                let title =
                    text!("room-remove-title", name = member_name(room.view.member(member)?));
                let question = Question::new(title, text!("room-remove-body"), text!("room-keep"));
                push(question.or(Order::Remove(member), text!("room-remove")))
            }
            Choice::Profile | Choice::Member(..) if context.party.playing().is_empty() => {
                push(profile::Profile)
            }
            Choice::Profile | Choice::Member(..) => push(Lobby::in_passing(context)),
            Choice::Role(by) => {
                let has_big_screen =
                    room.view.big_screen().is_some_and(|it| it.member != room.member);
                let mut roles = vec![Role::Driver, Role::Handle, Role::Watcher];
                roles.retain(|&role| {
                    role != Role::Handle || (has_big_screen && context.party.playing().is_empty())
                });
                cycle(&mut context.online.role, by, &roles);
                None
            }
        }
    }

    fn back(&mut self, context: &mut Context) -> Option<Change> {
        match context.online.room.as_ref().and_then(|room| room.playlist.as_ref()) {
            Some(_) => ask_to_leave(context),
            None => Some(Change::Pop),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        match input {
            Input::Press { control, .. } if is_drift_key(control, context) => Response::Used,
            Input::Press { control, is_repeat: false } => {
                emote_for_key(control, context).map_or(Response::Ignored, Response::act)
            }
            _ => Response::Ignored,
        }
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        // A link to another room opens a screen of its own, over this one.
        let room =
            context.online.room.as_mut().filter(|it| it.invitation == self.invite.invitation);
        let Some(room) = room else { return Some(Change::Pop) };
        // Opening a track or a link closes a race. If that was the room's, it opens again.
        if room.feed.iter().any(|feed| feed.ending.is_none()) {
            context.online.opened_match = 0;
        }
        push(scores::Scores::finale(room.finale.take()?))
    }

    fn holds_work(&self) -> bool {
        true
    }
}
