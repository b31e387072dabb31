//! Drawing a line of text.

use macroquad::color::Color;

use super::paint::Paint;
use crate::math::{Pose, Vec2, vec2};
use crate::ui::font;
use crate::ui::palette::INK;

/// Glyphs are rasterised at these sizes alone, in physical pixels, so that text can swell and shrink.
const RASTER_SIZES: [u16; 7] = [14, 20, 28, 44, 72, 112, 176];
/// The height of a capital, as a share of the size.
const CAP_HEIGHT: f32 = 0.73;

/// A piece of text to draw. Its position is at the middle of its capitals' height.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    text: &'a str,
    size: f32,
    colour: Color,
    /// The share of its width that lies left of its position.
    anchor: f32,
    max_width: f32,
    outlined: bool,
    turn: f32,
}

pub fn label(text: &str, size: f32, colour: Color) -> Label<'_> {
    Label { text, size, colour, anchor: 0.0, max_width: f32::INFINITY, outlined: false, turn: 0.0 }
}

impl Label<'_> {
    pub fn centred(self) -> Self {
        Label { anchor: 0.5, ..self }
    }

    pub fn anchored(self, anchor: f32) -> Self {
        Label { anchor, ..self }
    }

    /// Shrinks the text if it is wider than this.
    pub fn within(self, max_width: f32) -> Self {
        Label { max_width, ..self }
    }

    /// Adds an outline, so that the text can be read over any background.
    pub fn outlined(self) -> Self {
        Label { outlined: true, ..self }
    }

    pub fn outlined_if(self, outlined: bool) -> Self {
        Label { outlined, ..self }
    }

    /// Turns the text clockwise about its position.
    pub fn turned(self, turn: f32) -> Self {
        Label { turn, ..self }
    }

    pub fn width(&self) -> f32 {
        font::width(self.text) * self.size
    }

    /// Returns the width drawn.
    pub fn draw(mut self, paint: &mut Paint, at: Vec2) -> f32 {
        self.size *= (self.max_width / self.width()).clamp(0.0, 1.0);
        let (width, pose) = (self.width(), Pose::new(at, self.turn));
        let em = RASTER_SIZES
            .into_iter()
            .find(|&em| f32::from(em) >= self.size / paint.pixel)
            .unwrap_or(RASTER_SIZES[6]);
        let mut write = |swell: u8, drop: f32, colour: Color| {
            let mut pen = vec2(-width * self.anchor, self.size * CAP_HEIGHT / 2.0 + drop);
            if !font::is_plain(self.text) {
                let pose = Pose { position: pose.point(pen), ..pose };
                return paint.shaped_line((self.text, em, swell), pose, self.size, colour);
            }
            for letter in self.text.chars() {
                paint.glyph(
                    (letter, em, swell),
                    Pose { position: pose.point(pen), ..pose },
                    self.size,
                    colour,
                );
                pen.x += font::advance(letter) * self.size;
            }
        };
        if self.outlined {
            let reach = 1.0 + self.size * 0.05;
            let swell = ((reach / self.size).min(0.2) * f32::from(em)).round() as u8;
            [0.0, 0.7 * reach]
                .into_iter()
                .for_each(|drop| write(swell, drop, INK.with_alpha(self.colour.a)));
        }
        write(0, 0.0, self.colour);
        width
    }
}
