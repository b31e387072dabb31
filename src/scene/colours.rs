//! The colour that each driver wears.

use macroquad::color::Color;

use crate::ai::Rival;
use crate::play::{Driver, Roster};
use crate::ui::palette::{GREEN, ORANGE, RED, SKY, SLATE, TEAL, VIOLET, YELLOW};

/// Each seat's colour, and the colour that a rival wears instead if it usually has that one.
const SEATS: [(Color, Color); 4] = [(RED, RED), (SKY, SKY), (GREEN, TEAL), (YELLOW, VIOLET)];

pub fn seat_colour(seat: usize) -> Color {
    SEATS[seat % SEATS.len()].0
}

pub fn cart_colour(cart: usize, roster: &Roster) -> Color {
    let usual = match roster[cart].driver {
        Driver::Player(seat) => return seat_colour(seat),
        Driver::Rival(Rival::Penny) => SLATE,
        Driver::Rival(Rival::Spike) => ORANGE,
        Driver::Rival(Rival::Minty) => GREEN,
        Driver::Rival(Rival::Sly) => YELLOW,
        Driver::Rival(Rival::Plum) => VIOLET,
        Driver::Rival(Rival::Gran) => TEAL,
        Driver::Rival(Rival::Dozy) => SKY,
    };
    let players = roster.iter().filter(|entrant| entrant.seat().is_some()).count();
    SEATS.iter().take(players).find(|seat| seat.0 == usual).map_or(usual, |seat| seat.1)
}
