//! The name, cart and colour of someone who is alone at their machine in a room.

use strum::VariantArray;

use super::close_with_room;
use crate::context::Context;
use crate::party::Guest;
use crate::play::{Character, Colour};
use crate::scene::player_colour;
use crate::screens::lobby::Lobby;
use crate::screens::parts::{GuestRow, cart_card, sheet};
use crate::screens::text_entry::TextEntry;
use crate::screens::{Change, Node, Screen, push, replace};
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{guest_name, text};

#[derive(Clone, Debug)]
enum Choice {
    Step(GuestRow, isize),
    Name,
    Named(String),
    Friends,
    Done,
}

pub struct Profile;

/// The player as the room has them, and the drivers and colours that nobody else there has.
fn standing(context: &Context) -> (Guest, Vec<Character>, Vec<Colour>) {
    let (mut me, mut others, mut seat) = (context.me(), Vec::new(), None);
    if let Some(room) = &context.online.room {
        let members = room.view.members.iter().filter(|member| member.id != room.member);
        others.extend(members.flat_map(|member| &member.seated));
        seat = room.view.member(room.member).and_then(|member| member.seated.first());
    }
    // Someone who is waiting for a seat in a full room may ask for anything.
    others.retain(|_| seat.is_some());
    let mut characters = Vec::from_iter(Character::all());
    characters.retain(|&one| others.iter().all(|other| other.character != one));
    let mut colours = Colour::ALL.to_vec();
    colours.retain(|&one| others.iter().all(|other| other.colour != one));
    if let Some(seat) = seat {
        me.colour = if colours.contains(&me.colour) { me.colour } else { seat.colour };
        me.character =
            if characters.contains(&me.character) { me.character } else { seat.character };
    }
    characters.extend(characters.is_empty().then_some(me.character));
    colours.extend(colours.is_empty().then_some(me.colour));
    (me, characters, colours)
}

impl Screen for Profile {
    fn name(&self) -> &'static str {
        "profile"
    }

    fn layout(&self, context: &Context) -> Node {
        let (me, ..) = standing(context);
        let rows = GuestRow::VARIANTS.iter().copied().filter(|&row| row != GuestRow::Swap);
        let steppers = rows.map(|row| {
            stepper(row.name(), row.reading(&me), false, move |by| Choice::Step(row, by))
        });
        let tools = even_row([
            tool(Choice::Name, text!("guest-name"), Icon::Pencil),
            tool(Choice::Friends, text!("room-friends-here"), Icon::Friends),
            tool(Choice::Done, text!("done"), Icon::Tick).lit_if(true),
        ]);
        let body = column([
            tools,
            cart_card(me.cart(), player_colour(me.colour)).padding(8.0, 0.0),
            grid(if context.is_portrait() { 1 } else { 2 }, 6.0, steppers),
        ]);
        sheet(guest_name(&me), body, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let (mut me, characters, colours) = standing(context);
        match action.get()? {
            Choice::Step(row, by) => {
                row.change(&mut me, by, (&context.open_carts(), &characters, &colours))
            }
            Choice::Named(name) => me.rename(&name),
            Choice::Name => {
                let (name, answer) =
                    (me.name.unwrap_or_default(), |it| Action::new(Choice::Named(it)));
                return push(TextEntry::new(&name, Guest::MAX_NAME_CHARS, answer));
            }
            Choice::Done => return Some(Change::Pop),
            Choice::Friends => return replace(Lobby::in_passing(context)),
        }
        context.settings.online.me = Some(me);
        None
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        close_with_room(context)
    }
}
