//! Ways from one value to another that only drawing needs.

use macroquad::color::Color;

/// Eases a `share` from 0 to 1 in and out.
pub fn smoothstep(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

pub fn mix(colour: Color, toward: Color, share: f32) -> Color {
    Color::from_vec(colour.to_vec().lerp(toward.to_vec(), share))
}
