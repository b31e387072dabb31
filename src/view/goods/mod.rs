//! How goods look, whether the scene, a set of rules or a page draws them.

mod lying;
mod target;

pub use lying::Lying;
pub use target::target_ring;

use macroquad::color::Color;

use crate::track::Good;
use crate::ui::palette::{ORANGE, RED, WHITE, YELLOW};
use crate::view::art::{Sprite, sprites};

/// The plain groceries, which have no use: those for show, and those of a bout in physics 1.
pub const GROCERY_SPRITES: [Sprite; 12] = [
    sprites::GROCERY_MELON,
    sprites::GROCERY_BANANAS,
    sprites::GROCERY_MILK,
    sprites::GROCERY_APPLE,
    sprites::GROCERY_BAGUETTE,
    sprites::GROCERY_CHEESE,
    sprites::GROCERY_EGGPLANT,
    sprites::GROCERY_CEREAL,
    sprites::GROCERY_CARROT,
    sprites::GROCERY_PINEAPPLE,
    sprites::GROCERY_TOILET_ROLL,
    sprites::GROCERY_FISH,
];

/// Each is about a metre across, which is larger than life so that it can be told at speed.
pub fn good_sprite(good: Good) -> Sprite {
    match good {
        Good::Banana => sprites::GOOD_BANANA,
        Good::Watermelon => sprites::GOOD_WATERMELON,
        Good::Soda => sprites::GOOD_SODA,
        Good::Pizza => sprites::GOOD_PIZZA,
        Good::Oil => sprites::GOOD_OIL,
        Good::Flour => sprites::GOOD_FLOUR,
        Good::ToiletRoll => sprites::GOOD_TOILET_ROLL,
        Good::Baguette => sprites::GOOD_BAGUETTE,
        Good::Eggs => sprites::GOOD_EGGS,
    }
}

/// The colour of what flies out when it breaks.
pub fn insides(good: Good) -> Color {
    match good {
        Good::Watermelon | Good::Pizza => RED,
        Good::Soda | Good::Baguette => ORANGE,
        Good::Banana | Good::Oil | Good::Eggs => YELLOW,
        Good::Flour | Good::ToiletRoll => WHITE,
    }
}
