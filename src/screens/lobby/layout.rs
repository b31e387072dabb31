//! The lobby's cards: one for each seat, and then the invitation to join.

use super::{Choice, Lobby, Stop, can_join_by_pointer};
use crate::context::Context;
use crate::controls::{Command, Controller};
use crate::party::{Party, Seat};
use crate::scene::player_colour;
use crate::screens::Node;
use crate::screens::parts::{badge, cart_statistics, team_picture, wide_sheet};
use crate::ui::palette::{GREEN, INK, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::ui::{Icon, Surface};
use crate::words::{Text, dotted, guest_name, text};

/// The height that a card needs for its cart's statistics, and that the rest of the page takes.
const FULL_CARD: f32 = 180.0;
const ROUND_CARDS: f32 = 160.0;

pub fn page(lobby: &Lobby, context: &Context) -> Node {
    let (people, size) = (context.party.seats.len(), context.size());
    let columns = if context.is_portrait() { 2 } else { 4 };
    let slots = if context.is_roomy() { Party::SEATS } else { Party::SEATS.min(people + 1) };
    let is_full = (size.y - ROUND_CARDS) / slots.div_ceil(columns) as f32 >= FULL_CARD;
    let cards = (0..slots).map(|seat| {
        let card = match context.party.seats.get(seat) {
            Some(_) => card(lobby, seat, is_full, context),
            None if seat == people => invitation(is_full, context),
            None => column([]).on(Surface::Plate(INK.with_alpha(0.08))),
        };
        card.when(is_full, |card| card.min_height(FULL_CARD))
    });
    let way_out = |choice: Choice, stop: Stop, name: Text| {
        let is_pointed_at = (0..people).any(|seat| lobby.cursor(seat, context) == stop);
        button(choice, name).lit_if(is_pointed_at)
    };
    let ways_out = even_row([
        way_out(Choice::PlayAlone, Stop::PlayAlone, text!("lobby-alone")),
        way_out(Choice::Done, Stop::Done, text!("done")),
    ]);
    let title = label(text!("lobby-title"), 24.0, INK).centred().max_lines(2);
    wide_sheet(title, column([grid(columns, 6.0, cards), ways_out]), 920.0, context)
}

fn invitation(is_full: bool, context: &Context) -> Node {
    let keys = Controller::on_keyboard(&context.settings.controls);
    let keys = Vec::from_iter(keys.filter(|&it| context.party.seat_of(it).is_none()));
    let names = |only_steers: bool| {
        let alike = keys.iter().filter(|it| it.only_steers() == only_steers);
        let names = Vec::from_iter(alike.map(|&it| context.controller_name(it)));
        (!names.is_empty()).then(|| dotted(names))
    };
    let here = match context.party.pointers() {
        0 => text!("lobby-join-here"),
        _ => text!("lobby-join-corner"),
    };
    let ways = [
        Some(text!("lobby-join-pad")),
        names(false),
        names(true).map(|keys| text!("lobby-join-two-keys", keys = keys)),
        can_join_by_pointer(context).then_some(here),
    ];
    let (size, gap) = if is_full { (13.0, 5.0) } else { (10.0, 0.0) };
    let content = column([label(text!("lobby-join"), size, TEAL).centred()])
        .with(ways.into_iter().flatten().map(|way| label(way, size, INK).centred()));
    button_of(Choice::Join, text!("lobby-join"), content.gap(gap).justify_centre())
        .padding(6.0, 6.0)
}

fn card(lobby: &Lobby, index: usize, is_full: bool, context: &Context) -> Node {
    let seat @ Seat { guest, .. } = &context.party.seats[index];
    let colour = player_colour(guest.colour);
    let device = match guest.controller {
        Controller::Keys(_) | Controller::TwoKeys(_) => Icon::Keyboard,
        Controller::Pad(_) => Icon::Gamepad,
        Controller::Slider => Icon::Mouse,
        Controller::Phone => Icon::Phone,
        Controller::Corner(_) => Icon::Fullscreen,
    };
    let banner = row([
        badge(guest.character, colour, 28.0),
        label(guest_name(guest), 15.0, INK).one_line().fill().min_width(0.0),
    ])
    .with(guest.team.map(|team| team_picture(team, 18.0)))
    .with([row([icon(device, 18.0, INK)]).padding(3.0, 0.0)]);
    let content = column([banner.gap(2.0).align_centre().on(Surface::Plate(colour))])
        .with(is_full.then(|| cart_statistics(guest.cart(), colour)))
        .with([chooser(lobby, index, context).grow()])
        .with(is_full.then(|| label(advice(seat, context), 10.0, SLATE).centred().max_lines(3)));
    button_of(Choice::Seat(index), guest_name(guest), content.gap(3.0)).padding(6.0, 6.0)
}

/// What the seat's cursor is on, over a mark for each of its stops.
fn chooser(lobby: &Lobby, index: usize, context: &Context) -> Node {
    let (seat, stop) = (&context.party.seats[index], lobby.cursor(index, context));
    let has_cursor = !seat.controller().is_pointer();
    let (name, reading) = match stop {
        Stop::Ready | Stop::Row(_) if seat.is_ready => (None, text!("lobby-ready")),
        _ if !has_cursor => (None, seat.guest.cart().into()),
        Stop::Row(row) => (Some(row.name()), row.reading(&seat.guest)),
        Stop::Ready => (None, text!("lobby-ready-ask")),
        Stop::Name => (None, text!("guest-name")),
        Stop::NewGuest => (None, text!("guest-new")),
        Stop::Leave => (None, text!("guest-leave")),
        Stop::PlayAlone | Stop::Done => (None, Text::figure("↓")),
    };
    let arrow = |mark: &str| name.as_ref().map(|_| label(Text::figure(mark), 13.0, TEAL).rigid());
    let words = column(name.clone().map(|name| label(name, 10.0, SLATE).centred().one_line()))
        .with([label(reading, 14.0, INK).centred().max_lines(2)]);
    let line = row(arrow("←")).with([words.gap(0.0).fill().min_width(0.0)]).with(arrow("→"));
    let marks = Stop::all(index, context).into_iter().map(|other| {
        let colour = if other == stop { INK } else { INK.with_alpha(0.18) };
        column([]).height(3.0).fill().on(Surface::Plate(colour))
    });
    let line = line.gap(2.0).align_centre().min_height(30.0).grow().unmirrored();
    column([line.when(seat.is_ready, |line| line.on(Surface::Plate(GREEN)))])
        .with(has_cursor.then(|| row(marks).gap(2.0)))
        .gap(2.0)
}

fn advice(seat: &Seat, context: &Context) -> Text {
    let controller = seat.controller();
    let control =
        |command| context.control_for(Some(controller), command).unwrap_or(Text::figure(""));
    match controller {
        Controller::Pad(_) => text!("lobby-advice-pad"),
        Controller::Keys(_) => text!(
            "lobby-advice-keys",
            up = control(Command::Push),
            down = control(Command::Brake),
            ready = control(Command::Drift)
        ),
        Controller::TwoKeys(_) => {
            text!(
                "lobby-advice-two-keys",
                next = control(Command::Left),
                pick = control(Command::Right)
            )
        }
        Controller::Slider | Controller::Corner(_) | Controller::Phone => {
            dotted([context.controller_name(controller), text!("lobby-advice-pointer")])
        }
    }
}
