//! The typeface, for measuring text and for drawing it.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub static FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));

pub static FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(FILE, 0).expect("the font is built in"));

pub fn glyph(letter: char) -> GlyphId {
    FACE.glyph_index(letter).unwrap_or_default()
}

pub fn has(letter: char) -> bool {
    FACE.glyph_index(letter).is_some()
}

/// How far a letter advances the pen, in ems.
pub fn advance(letter: char) -> f32 {
    fn look_up(letter: char) -> f32 {
        f32::from(FACE.glyph_hor_advance(glyph(letter)).unwrap_or(0))
            / f32::from(FACE.units_per_em())
    }
    // Every frame measures its text several times, and most of that is Latin.
    static LATIN: LazyLock<Vec<f32>> = LazyLock::new(|| ('\0'..='ÿ').map(look_up).collect());
    LATIN.get(letter as usize).copied().unwrap_or_else(|| look_up(letter))
}

/// In ems.
pub fn width(text: &str) -> f32 {
    text.chars().map(advance).sum()
}
