//! What tells one driver from another, and one model of cart from another.

use macroquad::color::Color;

use super::art::Sprite;
use super::art::sprites::*;
use super::palette::{GREEN, ORANGE, RED, SKY, SLATE, TEAL, VIOLET, YELLOW};
use crate::ai::{RIVALS, rival_in};
use crate::app::{Cast, Party};
use crate::sim::Model;

#[derive(Clone, Copy)]
pub struct Livery {
    pub name: &'static str,
    pub style: &'static str,
    pub colour: Color,
    pub head: Sprite,
    pub portrait: Sprite,
    pub hands: Sprite,
}

type Look = (Color, Sprite, Sprite, Sprite);

/// The only one in a helmet.
const PLAYER: Look = (RED, HEAD_HELMET, PORTRAIT_HELMET, SHOPPER_HANDS_LIGHT);
/// In the order of [`RIVALS`].
const LOOKS: [Look; RIVALS.len()] = [
    (SLATE, HEAD_PONYTAIL, PORTRAIT_PONYTAIL, SHOPPER_HANDS_LIGHT),
    (ORANGE, HEAD_MOHAWK, PORTRAIT_MOHAWK, SHOPPER_HANDS_LIGHT),
    (GREEN, HEAD_CURLS, PORTRAIT_CURLS, SHOPPER_HANDS_DARK),
    (YELLOW, HEAD_CAP, PORTRAIT_CAP, SHOPPER_HANDS_DARK),
    (VIOLET, HEAD_BALD, PORTRAIT_BALD, SHOPPER_HANDS_TAN),
    (TEAL, HEAD_BUN, PORTRAIT_BUN, SHOPPER_HANDS_LIGHT),
    (SKY, HEAD_BEANIE, PORTRAIT_BEANIE, SHOPPER_HANDS_TAN),
];

/// Each person's name and colour; and the colour that a rival who had that one wears instead.
const SEATS: [(&str, Color, Color); Party::SEATS] = [
    ("Player 1", RED, RED),
    ("Player 2", SKY, SKY),
    ("Player 3", GREEN, TEAL),
    ("Player 4", YELLOW, VIOLET),
];

pub fn livery(cart: usize, cast: Cast) -> Livery {
    let rival = rival_in(cart, cast.carts).filter(|_| cast.seat_of(cart).is_none());
    let (colour, head, portrait, hands) = rival.map_or(PLAYER, |rival| LOOKS[rival]);
    let (name, style, colour) = match (rival, cast.seat_of(cart)) {
        (Some(rival), _) => {
            let taken = SEATS.iter().take(cast.people).find(|seat| seat.1 == colour);
            (RIVALS[rival].name, RIVALS[rival].style, taken.map_or(colour, |seat| seat.2))
        }
        (None, Some(seat)) => (SEATS[seat].0, "", SEATS[seat].1),
        (None, None) => ("You", "", colour),
    };
    Livery { name, style, colour, head, portrait, hands }
}

pub struct Bodywork {
    pub title: &'static str,
    pub pitch: &'static str,
    /// Under the groceries, over them, and in the driver's colour.
    pub base: Sprite,
    pub rim: Sprite,
    pub trim: Sprite,
    /// The front right wheel, which wobbles, and the other three.
    pub wheels: (Sprite, Sprite),
}

pub fn bodywork(model: Model) -> Bodywork {
    let (plain, fat) = ((WHEEL, WHEEL), (WHEEL_FAT, WHEEL_FAT));
    let (title, pitch, [base, rim, trim], wheels) = match model {
        Model::Classic => {
            ("Classic", "Good at everything", [CART_BASKET, CART_RIM, CART_TRIM], plain)
        }
        Model::Basket => {
            ("Basket", "Light: loves tight turns", [BASKET_BASE, BASKET_RIM, BASKET_TRIM], plain)
        }
        Model::Flatbed => (
            "Flatbed",
            "Heavy: rules the straights",
            [FLATBED_BASE, FLATBED_RIM, FLATBED_TRIM],
            fat,
        ),
        Model::Wonky => (
            "Old Wonky",
            "Wanders, but what a drift",
            [WONKY_BASE, WONKY_RIM, WONKY_TRIM],
            (WHEEL_BENT, WHEEL),
        ),
        Model::Kiddie => {
            ("Kiddie Car", "Grips on ice and wet", [KIDDIE_BASE, KIDDIE_RIM, KIDDIE_TRIM], plain)
        }
        Model::Garden => {
            ("Barrow", "Shrugs off carpet and spills", [GARDEN_BASE, GARDEN_RIM, GARDEN_TRIM], fat)
        }
    };
    Bodywork { title, pitch, base, rim, trim, wheels }
}
