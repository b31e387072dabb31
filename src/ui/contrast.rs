//! Keeps text readable on whatever is behind it, by the contrast ratio that WCAG defines.

use macroquad::color::Color;

use super::palette::WHITE;

/// WCAG's ratios for small text, at levels AA and AAA.
pub const LEAST_CONTRAST: f32 = 4.5;
pub const ENHANCED_CONTRAST: f32 = 7.0;

const BLACK: Color = Color::from_hex(0);
const STEPS: u8 = 20;

fn luminance(colour: Color) -> f32 {
    let linear = |channel: f32| match channel {
        ..=0.04045 => channel / 12.92,
        _ => libm::powf((channel + 0.055) / 1.055, 2.4),
    };
    0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b)
}

/// From 1 for two like colours to 21 for black and white.
pub fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

/// `colour`, made only as much darker or lighter as it takes to have `ratio` against `behind`.
pub fn legible(colour: Color, behind: Color, ratio: f32) -> Color {
    let extreme = if contrast(BLACK, behind) > contrast(WHITE, behind) { BLACK } else { WHITE };
    let mixed = |step: u8| {
        Color::from_vec(colour.to_vec().lerp(extreme.to_vec(), f32::from(step) / f32::from(STEPS)))
    };
    let found = (0..STEPS).map(mixed).find(|&mixed| contrast(mixed, behind) >= ratio);
    found.unwrap_or(extreme).with_alpha(colour.a)
}
