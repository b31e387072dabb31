//! Text, and the words for times and places.

use macroquad::color::Color;

use super::paint::Paint;
use super::palette::{GREEN, INK, ORANGE, WHITE};
use crate::math::{Pose, Vec2, vec2};
use crate::sim::PhysicsVersion;
use crate::track::{Track, printable};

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

    pub fn right_aligned(self) -> Self {
        Label { anchor: 1.0, ..self }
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

    pub fn width(&self, paint: &Paint) -> f32 {
        self.text.chars().map(|letter| paint.glyphs.advance(letter)).sum::<f32>() * self.size
    }

    /// Returns the width drawn.
    pub fn draw(mut self, paint: &mut Paint, at: Vec2) -> f32 {
        self.size *= (self.max_width / self.width(paint)).clamp(0.0, 1.0);
        let (width, pose) = (self.width(paint), Pose::new(at, self.turn));
        let em = RASTER_SIZES
            .into_iter()
            .find(|&em| f32::from(em) >= self.size / paint.pixel)
            .unwrap_or(RASTER_SIZES[6]);
        let mut write = |swell: u8, drop: f32, colour: Color| {
            let mut pen = vec2(-width * self.anchor, self.size * CAP_HEIGHT / 2.0 + drop);
            for letter in self.text.chars() {
                paint.glyph(
                    (letter, em, swell),
                    Pose { position: pose.point(pen), ..pose },
                    self.size,
                    colour,
                );
                pen.x += paint.glyphs.advance(letter) * self.size;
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

/// A suffix for a time that was not set in the current physics, such as ` (physics 1)`.
pub fn physics_label(physics: PhysicsVersion) -> String {
    if physics == PhysicsVersion::CURRENT { String::new() } else { format!(" (physics {physics})") }
}

/// Minutes and seconds, rounded up so that it reads 0:00 only when the time is gone.
pub fn time_left(seconds: f64) -> String {
    let seconds = seconds.ceil().max(0.0) as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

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
