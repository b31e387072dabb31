//! The colour that each driver wears.

use macroquad::color::Color;

use crate::ai::Rival;
use crate::play::{Colour, Entrant, Paint, Roster};
use crate::ui::palette::{GREEN, ORANGE, RED, SKY, SLATE, TEAL, VIOLET, YELLOW};

const PINK: Color = Color::from_hex(0xffa8dc);
const MILK: Color = Color::from_hex(0xfdfaf2);
/// What a rival may wear if a player has its own colour, the least like any player's first.
const SPARES: [Color; 9] = [SLATE, TEAL, VIOLET, ORANGE, YELLOW, GREEN, SKY, PINK, MILK];

pub fn player_colour(colour: Colour) -> Color {
    match colour {
        Colour::Red => RED,
        Colour::Blue => SKY,
        Colour::Green => GREEN,
        Colour::Yellow => YELLOW,
        Colour::Purple => VIOLET,
        Colour::Orange => ORANGE,
        Colour::Pink => PINK,
        Colour::White => MILK,
    }
}

/// No paint is a rival's colour. Without any, a lone player wears red.
pub fn paint_colour(paint: Option<Paint>) -> Color {
    let Some(paint) = paint else { return RED };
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

fn usual_colour(entrant: &Entrant) -> Color {
    match entrant.rival() {
        _ if entrant.outfit.paint.is_some() => paint_colour(entrant.outfit.paint),
        None => entrant.player_colour().map_or(RED, player_colour),
        Some(Rival::Penny) => SLATE,
        Some(Rival::Spike) => ORANGE,
        Some(Rival::Minty) => GREEN,
        Some(Rival::Sly) => YELLOW,
        Some(Rival::Plum) => VIOLET,
        Some(Rival::Gran) => TEAL,
        Some(Rival::Dozy) => SKY,
    }
}

pub fn cart_colour(cart: usize, roster: &Roster) -> Color {
    let is_displaced = |entrant: &Entrant| {
        let mut players = roster.iter().filter(|other| other.seat().is_some());
        entrant.seat().is_none() && players.any(|it| usual_colour(it) == usual_colour(entrant))
    };
    if !is_displaced(&roster[cart]) {
        return usual_colour(&roster[cart]);
    }
    let earlier = roster[..cart].iter().filter(|entrant| is_displaced(entrant)).count();
    let is_unworn = |&spare: &Color| roster.iter().all(|entrant| usual_colour(entrant) != spare);
    SPARES.into_iter().filter(is_unworn).nth(earlier).unwrap_or(SLATE)
}
