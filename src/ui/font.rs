//! The typeface's measurements, which are all here even while some of its outlines are on their way.

use std::sync::LazyLock;

/// The whole typeface, for the maps that the command line draws.
#[cfg(not(target_arch = "wasm32"))]
pub static FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));

static METRICS: Metrics = include!(concat!(env!("OUT_DIR"), "/metrics.rs"));

/// Lengths are in the font's own units.
struct Metrics {
    em: u16,
    /// The letters in order, and how far each advances the pen.
    letters: &'static [char],
    advances: &'static [u16],
    /// The advance of the box that stands for any other letter.
    missing: u16,
}

pub fn units_per_em() -> f32 {
    METRICS.em.into()
}

pub fn has(letter: char) -> bool {
    METRICS.letters.binary_search(&letter).is_ok()
}

/// How far a letter advances the pen, in ems.
pub fn advance(letter: char) -> f32 {
    fn look_up(letter: char) -> f32 {
        let found = METRICS.letters.binary_search(&letter);
        f32::from(found.map_or(METRICS.missing, |index| METRICS.advances[index])) / units_per_em()
    }
    // Every frame measures its text several times, and most of that is Latin.
    static LATIN: LazyLock<Vec<f32>> = LazyLock::new(|| ('\0'..='ÿ').map(look_up).collect());
    LATIN.get(letter as usize).copied().unwrap_or_else(|| look_up(letter))
}

/// In ems.
pub fn width(text: &str) -> f32 {
    text.chars().map(advance).sum()
}
