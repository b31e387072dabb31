//! Text, and the words for times and places.

use macroquad::miniquad::window::dpi_scale;
use macroquad::prelude::{
    Color, Font, TextParams, draw_text_ex, load_ttf_font_from_bytes, measure_text,
};

use super::paint::Paint;
use super::palette::{GREEN, INK, ORANGE, WHITE};
use crate::math::{Vec2, direction, vec2};
use crate::track::{Track, printable};

/// Glyphs are rasterised at these sizes alone, in physical pixels: the atlas never shrinks.
const RASTER_SIZES: [f32; 5] = [18.0, 28.0, 44.0, 72.0, 144.0];
/// The height of a capital, as a share of the size.
const CAP_HEIGHT: f32 = 0.73;

pub struct Typeface(Font);

impl Typeface {
    pub fn load() -> Typeface {
        let font = load_ttf_font_from_bytes(ttf_inter::REGULAR).expect("the font is built in");
        // If the atlas grows in mid-frame, macroquad draws from the texture that it has just
        // deleted. Filling it now leaves it with room to spare.
        let usual: Vec<char> = (' '..='~').chain("·…↑↓←→²".chars()).collect();
        for raster in RASTER_SIZES {
            font.populate_font_cache(&usual, (logical_size(raster) * dpi_scale()).ceil() as u16);
        }
        Typeface(font)
    }
}

/// macroquad multiplies a font size by the pixel ratio; this undoes that.
fn logical_size(raster: f32) -> f32 {
    (raster / dpi_scale()).ceil()
}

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

    pub fn right_aligned(self) -> Self {
        Label { anchor: 1.0, ..self }
    }

    /// Shrinks the text if it is wider than this.
    pub fn within(self, max_width: f32) -> Self {
        Label { max_width, ..self }
    }

    /// For text that must read over anything.
    pub fn outlined(self) -> Self {
        Label { outlined: true, ..self }
    }

    /// Clockwise, about its position.
    pub fn turned(self, turn: f32) -> Self {
        Label { turn, ..self }
    }

    pub fn width(&self, paint: &Paint) -> f32 {
        let params = self.params(paint);
        measure_text(self.text, params.font, params.font_size, params.font_scale).width
    }

    /// Returns the width drawn.
    pub fn draw(mut self, paint: &Paint, at: Vec2) -> f32 {
        self.size *= (self.max_width / self.width(paint)).min(1.0);
        let width = self.width(paint);
        let start = vec2(-width * self.anchor, self.size * CAP_HEIGHT / 2.0);
        self.colour.a *= paint.opacity;
        let stamp = |offset: Vec2, color: Color| {
            let at = at + direction(self.turn).rotate(start + offset);
            let params = TextParams { color, rotation: self.turn, ..self.params(paint) };
            draw_text_ex(self.text, at.x, at.y, params);
        };
        if self.outlined {
            let (reach, ink) = (1.0 + self.size * 0.05, INK.with_alpha(self.colour.a.powi(4)));
            // Enough stamps that the scallops between them are too small to see.
            let stamps = (3.0 * reach / paint.pixel).clamp(8.0, 64.0) as u32;
            let ring = (0..stamps)
                .map(|step| direction(step as f32 * std::f32::consts::TAU / stamps as f32) * reach);
            ring.for_each(|offset| stamp(offset + vec2(0.0, offset.y.max(0.0) * 0.7), ink));
        }
        stamp(Vec2::ZERO, self.colour);
        width
    }

    fn params<'p>(&self, paint: &'p Paint) -> TextParams<'p> {
        let wanted = self.size / paint.pixel;
        let raster =
            RASTER_SIZES.into_iter().find(|&size| size >= wanted).unwrap_or(RASTER_SIZES[4]);
        let font_size = logical_size(raster);
        let (font, font_scale) = (Some(&paint.typeface.0), self.size / font_size);
        TextParams { font, font_size: font_size as u16, font_scale, ..TextParams::default() }
    }
}

/// Such as `, by Ada`; empty for a track without an author.
pub fn byline(track: &Track) -> String {
    let author = track.file.author.as_ref();
    author.map(|author| format!(", by {}", printable(author.trim()))).unwrap_or_default()
}

/// Such as `1:07.25`.
pub fn clock_time(seconds: f64) -> String {
    let hundredths = (seconds.max(0.0) * 100.0).round() as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// Such as `1:07.254`, for times that are compared with a ghost's.
pub fn fine_time(seconds: f64) -> String {
    let parts = (seconds.max(0.0) * 1000.0).round() as u64;
    format!("{}:{:02}.{:03}", parts / 60_000, parts / 1000 % 60, parts % 1000)
}

/// Such as `+0.25`, and its colour on a dark ground: green for ahead.
pub fn gap(seconds: f64, decimals: usize) -> (String, Color) {
    let text = format!("{seconds:+.decimals$}");
    match text.parse() {
        Ok(0.0_f64) => (text[1..].to_owned(), WHITE),
        _ => (text, if seconds < 0.0 { GREEN } else { ORANGE }),
    }
}

/// Such as `2nd`.
pub fn ordinal(number: usize) -> String {
    format!("{number}{}", ordinal_suffix(number))
}

/// The `nd` of `2nd`.
pub fn ordinal_suffix(number: usize) -> &'static str {
    match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_round_as_a_whole() {
        assert_eq!([67.254, 59.999, -1.0].map(clock_time), ["1:07.25", "1:00.00", "0:00.00"]);
    }

    #[test]
    fn a_gap_too_small_to_show_has_no_sign() {
        assert_eq!(
            [-0.001, -0.25, 1.0].map(|seconds| gap(seconds, 2).0),
            ["0.00", "-0.25", "+1.00"]
        );
    }

    #[test]
    fn the_teens_are_irregular() {
        assert_eq!(
            [1, 2, 3, 4, 12, 22, 111].map(ordinal_suffix),
            ["st", "nd", "rd", "th", "th", "nd", "th"]
        );
    }
}
