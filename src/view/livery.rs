//! What tells one cart from another.

use macroquad::color::Color;

use super::art::Sprite;
use super::art::sprites::*;
use super::palette::{GREEN, ORANGE, RED, SKY, SLATE, TEAL, VIOLET, YELLOW};

#[derive(Clone, Copy)]
pub struct Livery {
    pub name: &'static str,
    pub colour: Color,
    pub head: Sprite,
    pub hands: Sprite,
}

const fn dressed(name: &'static str, colour: Color, head: Sprite, hands: Sprite) -> Livery {
    Livery { name, colour, head, hands }
}

/// The only one in a helmet.
const PLAYER: Livery = dressed("You", RED, HEAD_HELMET, SHOPPER_HANDS_LIGHT);
const RIVALS: [Livery; 7] = [
    dressed("Blueberry", TEAL, HEAD_BUN, SHOPPER_HANDS_LIGHT),
    dressed("Lemon", YELLOW, HEAD_CAP, SHOPPER_HANDS_DARK),
    dressed("Mint", GREEN, HEAD_CURLS, SHOPPER_HANDS_DARK),
    dressed("Plum", VIOLET, HEAD_BALD, SHOPPER_HANDS_TAN),
    dressed("Carrot", ORANGE, HEAD_MOHAWK, SHOPPER_HANDS_LIGHT),
    dressed("Sorbet", SKY, HEAD_BEANIE, SHOPPER_HANDS_TAN),
    dressed("Pepper", SLATE, HEAD_PONYTAIL, SHOPPER_HANDS_LIGHT),
];

pub fn livery(cart: usize, player: Option<usize>) -> Livery {
    if Some(cart) == player { PLAYER } else { RIVALS[cart % RIVALS.len()] }
}
