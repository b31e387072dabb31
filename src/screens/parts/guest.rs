//! What a guest can choose, for the lobby's cards and for the sheet that a click on one opens.

use strum::{IntoStaticStr, VariantArray};

use crate::context::{Context, cycle};
use crate::math::Vec2;
use crate::party::Guest;
use crate::play::{Character, Colour, Team};
use crate::screens::{Node, Picture};
use crate::sim::Model;
use crate::ui::Surface;
use crate::ui::widgets::{column, picture};
use crate::words::{Text, guest_name, text};
use macroquad::color::Color;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GuestRow {
    Cart,
    Driver,
    Colour,
    Team,
    Push,
    Steering,
    /// Hands the seat to someone who has played before.
    Swap,
}

impl GuestRow {
    /// The rows that mean something for a seat.
    pub fn of(seat: usize, Context { party, settings, .. }: &Context) -> Vec<GuestRow> {
        let applies = |row: &GuestRow| match row {
            GuestRow::Push => !party.seats[seat].controller().only_steers(),
            GuestRow::Swap => party.absent(&settings.party).next().is_some(),
            _ => true,
        };
        GuestRow::VARIANTS.iter().copied().filter(applies).collect()
    }

    pub fn name(self) -> Text {
        Text::named("guest", self.into())
    }

    pub fn reading(self, guest: &Guest) -> Text {
        let switch = |is_on: bool| if is_on { text!("guest-on") } else { text!("guest-off") };
        match self {
            GuestRow::Cart => guest.cart().into(),
            GuestRow::Driver => guest.character.into(),
            GuestRow::Colour => guest.colour.into(),
            GuestRow::Team => guest.team.map_or(text!("team-none"), Text::from),
            GuestRow::Push => switch(guest.help.push),
            GuestRow::Steering => switch(guest.help.steering),
            GuestRow::Swap => guest_name(guest),
        }
    }

    /// Moves a seat's choice on by `by`, among those that nobody else has.
    pub fn step(self, seat: usize, by: isize, context: &mut Context) {
        let carts = context.open_carts();
        let (party, night) = (&mut context.party, &mut context.settings.party);
        let (colours, characters) = (party.free_colours(seat), party.free_characters(seat));
        self.change(&mut party.seats[seat].guest, by, (&carts, &characters, &colours));
        if self == GuestRow::Swap {
            // Whoever leaves goes to the head of the list, so its tail comes round in turn.
            let absent = Vec::from_iter(party.absent(night).cloned());
            let next = if by > 0 { absent.last() } else { absent.first() };
            party.hand_over(seat, next.cloned(), night);
        }
        party.seats[seat].is_ready = false;
        party.remember(night);
    }

    /// Moves a guest's choice on by `by`, among those that are open to them.
    pub fn change(
        self,
        guest: &mut Guest,
        by: isize,
        (carts, characters, colours): (&[Model], &[Character], &[Colour]),
    ) {
        let teams = Vec::from_iter([None].into_iter().chain(Team::ALL.map(Some)));
        match self {
            GuestRow::Cart => {
                let mut cart = guest.cart();
                cycle(&mut cart, by, carts);
                guest.cart = cart.into();
            }
            GuestRow::Driver => _ = cycle(&mut guest.character, by, characters),
            GuestRow::Colour => _ = cycle(&mut guest.colour, by, colours),
            GuestRow::Team => _ = cycle(&mut guest.team, by, &teams),
            GuestRow::Push => guest.help.push ^= true,
            GuestRow::Steering => guest.help.steering ^= true,
            GuestRow::Swap => {}
        }
    }
}

/// A driver's portrait on their colour.
pub fn badge(character: Character, colour: Color, side: f32) -> Node {
    let portrait = picture(Picture::Portrait(character)).size(Vec2::splat(side - 4.0));
    column([portrait]).padding(2.0, 2.0).on(Surface::Plate(colour)).rigid()
}
