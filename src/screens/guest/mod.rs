//! All of one guest's choices at once, for the mouse or a finger.

use super::parts::{GuestRow, cart_card, sheet};
use super::text_entry::TextEntry;
use super::{Change, Node, Screen, push};
use crate::context::Context;
use crate::controls::Controller;
use crate::party::Guest;
use crate::scene::player_colour;
use crate::ui::palette::SLATE;
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{dotted, guest_name, text};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Step(GuestRow, isize),
    Name,
    NewGuest,
    Leave,
    Ready,
}

/// A seat's new name, as the text entry answers it.
#[derive(Clone, Debug)]
pub struct Renamed(usize, String);

impl Renamed {
    pub fn ask(seat: usize, context: &Context) -> TextEntry {
        let guest = &context.party.seats[seat].guest;
        let (name, answer) = (guest.name.as_deref(), move |name| Action::new(Renamed(seat, name)));
        TextEntry::new(name.unwrap_or_default(), Guest::MAX_NAME_CHARS, answer)
            .owned_by(guest.controller)
    }

    /// Takes the name, if that is what `action` is.
    pub fn apply(action: &Action, Context { party, settings, .. }: &mut Context) {
        if let Some(Renamed(seat, name)) = action.get() {
            party.seats[seat].guest.rename(&name);
            party.remember(&mut settings.party);
        }
    }
}

/// The seat's index.
pub struct GuestSheet(pub usize);

impl Screen for GuestSheet {
    fn name(&self) -> &'static str {
        "guest"
    }

    fn owner(&self) -> Option<Controller> {
        Some(Controller::Slider)
    }

    fn layout(&self, context: &Context) -> Node {
        let guest = &context.party.seats[self.0].guest;
        let steppers = GuestRow::of(self.0, context).into_iter().map(|row| {
            stepper(row.name(), row.reading(guest), false, move |by| Choice::Step(row, by))
        });
        let tools = even_row([
            tool(Choice::Name, text!("guest-name"), Icon::Pencil),
            tool(Choice::NewGuest, text!("guest-new"), Icon::Plus),
            tool(Choice::Leave, text!("guest-leave"), Icon::Minus),
            tool(Choice::Ready, text!("lobby-ready"), Icon::Tick).lit_if(true).default_if(true),
        ]);
        let controls = [context.controller_name(guest.controller)].into_iter();
        let controls = dotted(controls.chain(context.hints(guest.controller)));
        let body = column([
            tools,
            cart_card(guest.cart(), player_colour(guest.colour)).padding(8.0, 0.0),
            grid(if context.is_portrait() { 1 } else { 2 }, 6.0, steppers),
            label(controls, 11.5, SLATE).centred(),
        ]);
        sheet(guest_name(guest), body, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        Renamed::apply(action, context);
        let (party, night) = (&mut context.party, &mut context.settings.party);
        match action.get()? {
            Choice::Step(row, by) => row.step(self.0, by, context),
            Choice::Name => return push(Renamed::ask(self.0, context)),
            Choice::NewGuest => party.hand_over(self.0, None, night),
            Choice::Leave => {
                party.leave(self.0, night);
                return Some(Change::Pop);
            }
            Choice::Ready => {
                party.seats[self.0].is_ready = true;
                return Some(Change::Pop);
            }
        }
        None
    }
}
