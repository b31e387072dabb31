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

/// The colours of drift sparks and gauges: before any boost is earned, and at each step.
pub const DRIFT_STEPS: [Color; 4] = [STEEL, SKY, ORANGE, Color::from_hex(0xe040fb)];

/// For confetti and the like.
pub const PARTY: [Color; 6] = [RED, YELLOW, GREEN, SKY, VIOLET, ORANGE];

/// Gold, silver and bronze.
pub const METALS: [Color; 3] = [YELLOW, Color::from_hex(0xdde5ee), Color::from_hex(0xe0935a)];
