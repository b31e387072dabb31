//! The room's page: its people, the next round, and the way to everything else.

use super::Choice;
use super::invite::Invite;
use crate::context::{Context, Entry};
use crate::net::Client;
use crate::net::protocol::{MemberView, Order, Playlist, Role};
use crate::party::Guest;
use crate::scene::player_colour;
use crate::screens::evening::title_of;
use crate::screens::parts::{badge, dialog, emote_buttons, team_picture, wide_sheet};
use crate::screens::{Node, Picture};
use crate::ui::palette::{INK, ORANGE, SLATE, TEAL, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Back, Icon, Surface, TARGET};
use crate::words::{Text, dotted, guest_name, member_name, text};

/// From this width there is room for the invitation beside the rest.
const WIDE: f32 = 860.0;

pub fn page(invite: &Invite, context: &Context) -> Node {
    let room = context.online.room.as_ref();
    let Some((room, playlist)) = room.and_then(|room| Some((room, room.playlist.as_ref()?))) else {
        let server = label(Text::user(invite.invitation.server.host()), 14.0, SLATE).centred();
        let (body, cancel) = (column([server]).justify_centre(), button(Back, text!("cancel")));
        return dialog(text!("room-joining"), body, vec![cancel], context);
    };
    let is_wide = context.size().x >= WIDE && context.is_roomy();
    let rows = room.view.members.iter().flat_map(|member| {
        let guests = member.seated.iter().map(Some).chain(member.seated.is_empty().then_some(None));
        guests.enumerate().map(move |guest| person(room, playlist, member, guest))
    });
    let people = column([grid(2, 4.0, rows).grow(), emote_buttons()]);
    let role = Text::named("role", context.online.role.into());
    let role = stepper(text!("room-role"), role, false, Choice::Role);
    let plans = column([next_round(room, playlist, context), tools(room, playlist), role]);
    let body = match context.is_portrait() {
        true => column([plans, people]),
        false => row(is_wide.then(|| invite.panel(context).width(190.0)))
            .with([people.fill().min_width(0.0), plans.width(225.0)])
            .gap(10.0),
    };
    let title = match room.is_cut_off() {
        true => label(text!("room-cut-off"), 17.0, ORANGE),
        false => {
            label(text!("room-title", code = Text::user(&room.invitation.code.spaced())), 22.0, INK)
        }
    };
    let width = if context.is_portrait() { 440.0 } else { 900.0 };
    wide_sheet(title.centred().max_lines(2), body, width, context)
}

/// A guest's row, after their place among the member's; or with none, the member's own.
fn person(
    room: &Client,
    playlist: &Playlist,
    member: &MemberView,
    (index, guest): (usize, Option<&Guest>),
) -> Node {
    let is_own = member.id == room.member;
    let tags = [
        (member.is_away, text!("room-tag-away")),
        (is_own, text!("room-tag-you")),
        (member.id == room.view.host && index == 0, text!("room-tag-host")),
        (member.role == Role::Handle, text!("controller-phone")),
        (member.role == Role::Watcher, text!("room-tag-watching")),
        (member.role != Role::Watcher && guest.is_none(), text!("room-tag-no-seat")),
    ];
    let tags = dotted(tags.into_iter().filter(|tag| tag.0).map(|tag| tag.1));
    let line = match room.emotes.iter().find(|said| said.0 == member.id && index == 0) {
        Some(&(_, emote, _)) => label(emote.into(), 12.5, TEAL),
        None => label(tags, 10.5, if member.is_away { ORANGE } else { SLATE }),
    };
    let name = guest.map_or_else(|| member_name(member), guest_name);
    let words = column([label(name.clone(), 14.0, INK).one_line(), line.max_lines(3)]).gap(0.0);
    let points = guest.and_then(|guest| playlist.evening.points_of(guest.id));
    let content = row(guest.map(|it| badge(it.character, player_colour(it.colour), 30.0)))
        .with([words.fill().min_width(0.0)])
        .with(guest.and_then(|guest| guest.team).map(|team| team_picture(team, 16.0)))
        .with(points.map(|points| label(Text::figure(points), 15.0, INK).one_line().rigid()));
    let content = content.gap(4.0).align_centre().padding(5.0, 3.0).min_height(TARGET);
    match is_own || room.is_host() {
        true => content.pressable(Choice::Member(member.id, index), name),
        false => content.on(Surface::Plate(WHITE.with_alpha(0.7))),
    }
}

fn next_round(room: &Client, Playlist { evening, pickers }: &Playlist, context: &Context) -> Node {
    let name_of = |member| room.view.member(member).map(member_name);
    let (order, call, facts) = match evening.round() {
        None => {
            let over = label(text!("room-evening-over"), 13.0, SLATE).centred();
            (Order::NewEvening, text!("room-new-evening"), column([over]))
        }
        Some(round) => {
            let track = Entry::built_in(&round.track).and_then(|it| it.inspection.track);
            let height = if context.is_roomy() { 84.0 } else { 40.0 };
            let (number, rounds) = (evening.played + 1, evening.playlist.len());
            let picker = pickers.get(evening.played).copied().flatten().and_then(name_of);
            let about = [text!("evening-round", round = number, rounds = rounds)].into_iter();
            let about =
                dotted(about.chain(picker.map(|name| text!("room-picked-by", name = name))));
            let facts = column(track.map(|track| picture(Picture::Track(track)).height(height)))
                .with([
                    label(dotted(title_of(round)), 13.0, INK).centred().max_lines(2),
                    label(about, 10.5, INK).centred().max_lines(2),
                ]);
            (Order::Start, text!("room-start"), facts)
        }
    };
    let heading = match name_of(room.view.host) {
        _ if room.view.is_playing => label(text!("room-starting"), 20.0, INK),
        Some(host) if !room.is_host() => label(text!("room-waiting", name = host), 14.0, TEAL),
        _ => label(call.clone(), 20.0, INK),
    };
    let content = facts.with([heading.centred().max_lines(2)]).gap(1.0).padding(6.0, 6.0);
    match room.is_host() {
        true => content.min_height(TARGET).pressable(order, call).lit_if(true).default_if(true),
        false => content.on(Surface::Plate(WHITE.with_alpha(0.7))),
    }
}

fn tools(room: &Client, Playlist { evening, .. }: &Playlist) -> Node {
    let tools = [
        tool(Choice::Invite, text!("room-invite"), Icon::Share),
        tool(Choice::Pick, text!("room-pick"), Icon::Flag),
        tool(Choice::Profile, text!("room-me"), Icon::Cart),
        tool(Choice::Scores, text!("room-rounds"), Icon::Podium),
        tool(Order::Skip(evening.played), text!("evening-skip"), Icon::Step),
        tool(Choice::Options, text!("room-options"), Icon::Sliders),
    ];
    let (shown, columns) = if room.is_host() { (6, 3) } else { (4, 2) };
    grid(columns, 4.0, tools.into_iter().take(shown))
}
