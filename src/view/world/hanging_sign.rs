//! A sign that hangs from the ceiling, for a department or for an author's words.

use macroquad::color::Color;

use crate::math::{Pose, Rect, Vec2, vec2};
use crate::ui::palette::{CREAM, SLATE, WHITE};
use crate::view::blend::mix;
use crate::view::paint::Paint;
use crate::view::sun::SUN;
use crate::view::text::label;

/// The size of the letters on a department's sign, in metres.
pub const SIGN_LETTERS: f32 = 0.42;

/// A board with a coloured frame, whose letters are `size` metres.
pub fn hanging_sign(paint: &mut Paint, words: &str, pose: Pose, size: f32, colour: Color) {
    let (words, scale) =
        (label(words, size, CREAM).centred().turned(pose.heading()), size / SIGN_LETTERS);
    let board = Rect::centred(Vec2::ZERO, vec2(words.width() + 0.6 * scale, 0.8 * scale));
    paint.shadow(Pose { position: pose.position + SUN, ..pose }, board.size(), 0.3, 0.2);

    for (margin, radius, colour) in
        [(0.0, 0.22, mix(colour, WHITE, 0.45)), (-0.06, 0.17, mix(colour, SLATE, 0.72))]
    {
        paint.turned_rounded(pose, board.grown(margin * scale), radius * scale, colour);
    }
    words.draw(paint, pose.position);
}
