//! Measuring text.
//!
//! A line that the game's typeface can set letter by letter is measured from its widths, which are
//! all here even while some outlines are on their way. That needs no font from the system and no
//! download, and is the same everywhere. Any other line goes whole to a shaper.

pub mod shaped;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod shaper;

use std::sync::LazyLock;

/// The whole typeface, for the desktop's shaper and the maps that the command line draws.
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

/// Whether the typeface alone can set `text`, with no marks to place on other letters.
pub fn is_plain(text: &str) -> bool {
    let is_mark = |letter: char| ('\u{300}'..='\u{36f}').contains(&letter);
    text.chars().all(|letter| letter <= 'ÿ' || (has(letter) && !is_mark(letter)))
}

/// In ems.
pub fn width(text: &str) -> f32 {
    if is_plain(text) { text.chars().map(advance).sum() } else { shaped::width(text) }
}
