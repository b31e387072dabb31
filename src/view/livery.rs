//! What tells one driver from another.

use macroquad::color::Color;

use super::art::Sprite;
use super::art::sprites::*;
use crate::ai::Rival;
use crate::play::{Driver, Roster};
use crate::scene::cart_colour;

#[derive(Clone, Copy)]
pub struct Livery {
    pub colour: Color,
    pub head: Sprite,
    pub hands: Sprite,
}

/// The head from above, the portrait and the hands. Players are the only ones in helmets.
fn look_of(driver: Driver) -> (Sprite, Sprite, Sprite) {
    match driver {
        Driver::Player(_) => (HEAD_HELMET, PORTRAIT_HELMET, SHOPPER_HANDS_LIGHT),
        Driver::Rival(Rival::Penny) => (HEAD_PONYTAIL, PORTRAIT_PONYTAIL, SHOPPER_HANDS_LIGHT),
        Driver::Rival(Rival::Spike) => (HEAD_MOHAWK, PORTRAIT_MOHAWK, SHOPPER_HANDS_LIGHT),
        Driver::Rival(Rival::Minty) => (HEAD_CURLS, PORTRAIT_CURLS, SHOPPER_HANDS_DARK),
        Driver::Rival(Rival::Sly) => (HEAD_CAP, PORTRAIT_CAP, SHOPPER_HANDS_DARK),
        Driver::Rival(Rival::Plum) => (HEAD_BALD, PORTRAIT_BALD, SHOPPER_HANDS_TAN),
        Driver::Rival(Rival::Gran) => (HEAD_BUN, PORTRAIT_BUN, SHOPPER_HANDS_LIGHT),
        Driver::Rival(Rival::Dozy) => (HEAD_BEANIE, PORTRAIT_BEANIE, SHOPPER_HANDS_TAN),
    }
}

pub fn livery(cart: usize, roster: &Roster) -> Livery {
    let (head, _, hands) = look_of(roster[cart].driver);
    Livery { colour: cart_colour(cart, roster), head, hands }
}

pub fn portrait(driver: Driver) -> Sprite {
    look_of(driver).1
}
