//! The game's colours; the art in `assets/` uses the same ones.

use macroquad::color::Color;

pub const INK: Color = Color::from_hex(0x2b2d42);
pub const SLATE: Color = Color::from_hex(0x6b7090);
pub const CREAM: Color = Color::from_hex(0xf6efe0);
pub const WHITE: Color = Color::from_hex(0xffffff);
pub const RED: Color = Color::from_hex(0xef476f);
pub const ORANGE: Color = Color::from_hex(0xff8c42);
pub const YELLOW: Color = Color::from_hex(0xffd166);
pub const GREEN: Color = Color::from_hex(0x06d6a0);
pub const TEAL: Color = Color::from_hex(0x118ab2);
pub const SKY: Color = Color::from_hex(0x4cc9f0);
pub const VIOLET: Color = Color::from_hex(0x9b7ede);
pub const STEEL: Color = Color::from_hex(0xc9d3de);

/// Sparks and gauges, for no boost yet and for each step of it.
pub const DRIFT_STEPS: [Color; 4] = [STEEL, SKY, ORANGE, Color::from_hex(0xe040fb)];

/// What tells one cart from another.
#[derive(Clone, Copy)]
pub struct Livery {
    pub name: &'static str,
    pub colour: Color,
}

const RIVALS: [Livery; 7] = [
    Livery { name: "Blueberry", colour: TEAL },
    Livery { name: "Lemon", colour: YELLOW },
    Livery { name: "Mint", colour: GREEN },
    Livery { name: "Plum", colour: VIOLET },
    Livery { name: "Carrot", colour: ORANGE },
    Livery { name: "Sorbet", colour: SKY },
    Livery { name: "Pepper", colour: SLATE },
];

pub fn livery(cart: usize, player: Option<usize>) -> Livery {
    if Some(cart) == player {
        Livery { name: "You", colour: RED }
    } else {
        RIVALS[cart % RIVALS.len()]
    }
}
