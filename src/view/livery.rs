//! What tells one driver from another.

use macroquad::color::Color;

use super::art::Sprite;
use super::art::sprites::*;
use super::palette::{GREEN, ORANGE, RED, SKY, SLATE, TEAL, VIOLET, YELLOW};
use crate::ai::Rival;
use crate::play::{Driver, Roster};

#[derive(Clone, Copy)]
pub struct Livery {
    pub style: &'static str,
    pub colour: Color,
    pub head: Sprite,
    pub portrait: Sprite,
    pub hands: Sprite,
}

/// The colour, the head from above, the portrait and the hands.
fn look_of(rival: Rival) -> (Color, Sprite, Sprite, Sprite) {
    match rival {
        Rival::Penny => (SLATE, HEAD_PONYTAIL, PORTRAIT_PONYTAIL, SHOPPER_HANDS_LIGHT),
        Rival::Spike => (ORANGE, HEAD_MOHAWK, PORTRAIT_MOHAWK, SHOPPER_HANDS_LIGHT),
        Rival::Minty => (GREEN, HEAD_CURLS, PORTRAIT_CURLS, SHOPPER_HANDS_DARK),
        Rival::Sly => (YELLOW, HEAD_CAP, PORTRAIT_CAP, SHOPPER_HANDS_DARK),
        Rival::Plum => (VIOLET, HEAD_BALD, PORTRAIT_BALD, SHOPPER_HANDS_TAN),
        Rival::Gran => (TEAL, HEAD_BUN, PORTRAIT_BUN, SHOPPER_HANDS_LIGHT),
        Rival::Dozy => (SKY, HEAD_BEANIE, PORTRAIT_BEANIE, SHOPPER_HANDS_TAN),
    }
}

/// Each seat's colour, and the colour that a rival wears instead if it usually has that one.
const SEATS: [(Color, Color); 4] = [(RED, RED), (SKY, SKY), (GREEN, TEAL), (YELLOW, VIOLET)];

pub fn livery(cart: usize, roster: &Roster) -> Livery {
    let players = roster.iter().filter(|entrant| entrant.seat().is_some()).count();
    match roster[cart].driver {
        Driver::Player(seat) => seat_livery(seat),
        Driver::Rival(rival) => {
            let (colour, head, portrait, hands) = look_of(rival);
            let taken = SEATS.iter().take(players).find(|seat| seat.0 == colour);
            Livery {
                style: rival.profile().style,
                colour: taken.map_or(colour, |seat| seat.1),
                head,
                portrait,
                hands,
            }
        }
    }
}

/// Players are the only ones in helmets.
pub fn seat_livery(seat: usize) -> Livery {
    let (head, portrait, hands) = (HEAD_HELMET, PORTRAIT_HELMET, SHOPPER_HANDS_LIGHT);
    Livery { style: "", colour: SEATS[seat % SEATS.len()].0, head, portrait, hands }
}

/// Whether the cart is the only player's, and has no name of its own.
pub fn is_you(cart: usize, roster: &Roster) -> bool {
    roster[cart].name.is_none() && roster.players() == [cart]
}

pub fn driver_name(cart: usize, roster: &Roster) -> String {
    if is_you(cart, roster) { "You".to_owned() } else { roster[cart].name() }
}
