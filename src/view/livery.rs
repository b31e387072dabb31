//! What tells one driver from another.

use macroquad::color::Color;

use super::art::Sprite;
use super::art::sprites::*;
use crate::ai::Rival;
use crate::play::{Character, Flag, Roster};
use crate::scene::cart_colour;

#[derive(Clone, Copy)]
pub struct Livery {
    pub colour: Color,
    /// The head from above.
    pub head: Sprite,
    pub skin: Skin,
    pub flag: Option<Sprite>,
}

#[derive(Clone, Copy)]
pub struct Skin {
    pub colour: Color,
    /// On the handle, and in the air.
    pub hands: Sprite,
    pub fists: Sprite,
}

const fn skin(colour: u32, hands: Sprite, fists: Sprite) -> Skin {
    Skin { colour: Color::from_hex(colour), hands, fists }
}

const LIGHT: Skin = skin(0xffd3b0, SHOPPER_HANDS_LIGHT, SHOPPER_FISTS_LIGHT);
const TAN: Skin = skin(0xdea06b, SHOPPER_HANDS_TAN, SHOPPER_FISTS_TAN);
const DARK: Skin = skin(0x9a6240, SHOPPER_HANDS_DARK, SHOPPER_FISTS_DARK);

/// The head from above, the portrait, the glad face and the glum one; and the skin.
fn look_of(character: Character) -> ([Sprite; 4], Skin) {
    let Character::Rival(rival) = character else {
        return ([HEAD_HELMET, PORTRAIT_HELMET, FACE_HELMET_GLAD, FACE_HELMET_GLUM], LIGHT);
    };
    match rival {
        Rival::Penny => {
            ([HEAD_PONYTAIL, PORTRAIT_PONYTAIL, FACE_PONYTAIL_GLAD, FACE_PONYTAIL_GLUM], LIGHT)
        }
        Rival::Spike => ([HEAD_MOHAWK, PORTRAIT_MOHAWK, FACE_MOHAWK_GLAD, FACE_MOHAWK_GLUM], LIGHT),
        Rival::Minty => ([HEAD_CURLS, PORTRAIT_CURLS, FACE_CURLS_GLAD, FACE_CURLS_GLUM], DARK),
        Rival::Sly => ([HEAD_CAP, PORTRAIT_CAP, FACE_CAP_GLAD, FACE_CAP_GLUM], DARK),
        Rival::Plum => ([HEAD_BALD, PORTRAIT_BALD, FACE_BALD_GLAD, FACE_BALD_GLUM], TAN),
        Rival::Gran => ([HEAD_BUN, PORTRAIT_BUN, FACE_BUN_GLAD, FACE_BUN_GLUM], LIGHT),
        Rival::Dozy => ([HEAD_BEANIE, PORTRAIT_BEANIE, FACE_BEANIE_GLAD, FACE_BEANIE_GLUM], TAN),
    }
}

pub fn livery(cart: usize, roster: &Roster) -> Livery {
    let ([head, ..], skin) = look_of(roster[cart].character());
    Livery {
        colour: cart_colour(cart, roster),
        head,
        skin,
        flag: roster[cart].outfit.flag.map(flag),
    }
}

pub fn flag(flag: Flag) -> Sprite {
    match flag {
        Flag::Chequered => FLAG_CHEQUERED,
        Flag::Carrot => FLAG_CARROT,
        Flag::Parking => FLAG_PARKING,
        Flag::Hazard => FLAG_HAZARD,
        Flag::Rainbow => FLAG_RAINBOW,
        Flag::Windsock => FLAG_WINDSOCK,
        Flag::Koi => FLAG_KOI,
        Flag::Pirate => FLAG_PIRATE,
    }
}

pub fn portrait(character: Character) -> Sprite {
    look_of(character).0[1]
}

/// A driver's face from the front, and their skin.
pub fn face(character: Character, is_glad: bool) -> (Sprite, Skin) {
    let ([.., glad, glum], skin) = look_of(character);
    (if is_glad { glad } else { glum }, skin)
}
