//! The goods that are in play: on stands, on the floor, in the air and in baskets.

mod air;
mod floor;
mod lying;
mod pile;
mod snatches;

pub use air::{draw as draw_air, target_ring};
pub use floor::draw as draw_floor;
pub use lying::Lying;
pub use pile::pile;
pub use snatches::Snatches;

use macroquad::color::Color;

use crate::track::Good;
use crate::ui::palette::{ORANGE, RED, WHITE, YELLOW};
use crate::view::art::{Sprite, sprites};

/// Each is about a metre across, which is larger than life so that it can be told at speed.
pub fn sprite(good: Good) -> Sprite {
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
