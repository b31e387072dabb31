//! The colour that each driver wears.

use macroquad::color::Color;

use crate::ai::Rival;
use crate::play::{Driver, Paint, Roster};
use crate::ui::palette::{GREEN, ORANGE, RED, SKY, SLATE, TEAL, VIOLET, YELLOW};

/// Each seat's colour, and the colour that a rival wears instead if it usually has that one.
const SEATS: [(Color, Color); 4] = [(RED, RED), (SKY, SKY), (GREEN, TEAL), (YELLOW, VIOLET)];

pub fn seat_colour(seat: usize) -> Color {
    SEATS[seat % SEATS.len()].0
}

/// No paint is a rival's colour. Without any, a lone player wears the first seat's.
pub fn paint_colour(paint: Option<Paint>) -> Color {
    let Some(paint) = paint else { return seat_colour(0) };
    Color::from_hex(match paint {
        Paint::Bubblegum => 0xff9fd6,
        Paint::Lime => 0xb5e61d,
        Paint::Cocoa => 0x9c5f38,
        Paint::Navy => 0x3550d6,
        Paint::Milk => 0xfdfaf2,
        Paint::Beetroot => 0xb01e7a,
        Paint::Liquorice => 0x454859,
        Paint::Gold => 0xe0a800,
    })
}

pub fn cart_colour(cart: usize, roster: &Roster) -> Color {
    let usual = match roster[cart].driver {
        _ if roster[cart].outfit.paint.is_some() => return paint_colour(roster[cart].outfit.paint),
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
