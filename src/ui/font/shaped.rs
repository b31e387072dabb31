//! Lines that need shaping, or fonts that the game lacks. `cosmic-text` sets them with the system's
//! fonts on the desktop, and the browser's canvas on the web.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::shaper;
use crate::math::{Vec2, vec2};
use crate::words::Language;

/// The room over and under the baseline, and beside the line, in ems. Marks can stack high.
const ASCENT: f32 = 1.3;
const DESCENT: f32 = 0.6;
const OVERHANG: f32 = 0.15;
const MOST_REMEMBERED: usize = 20_000;

#[derive(Default)]
struct State {
    /// Chinese and Japanese draw some of the same characters differently.
    language: Language,
    /// Every frame measures its text several times, and shaping is slow.
    widths: BTreeMap<String, f32>,
}

thread_local!(static STATE: RefCell<State> = RefCell::default());

/// What a shaper is asked to draw. Lengths are in pixels.
pub struct Canvas {
    pub em: f32,
    /// How much the letters are thickened, to make an outline.
    pub swell: f32,
    /// Where the line's left end is, on its baseline.
    pub origin: Vec2,
    pub size: [u32; 2],
}

pub fn set_language(language: Language) {
    if STATE.with_borrow(|state| state.language != language) {
        STATE.set(State { language, widths: BTreeMap::new() });
    }
}

/// In ems.
pub(super) fn width(line: &str) -> f32 {
    STATE.with_borrow_mut(|State { language, widths }| {
        if let Some(&known) = widths.get(line) {
            return known;
        }
        if widths.len() > MOST_REMEMBERED {
            widths.clear();
        }
        *widths
            .entry(line.to_owned())
            .or_insert(shaper::width(&directed(line, *language), *language))
    })
}

/// A line in white, as RGBA with premultiplied alpha.
pub fn rasterise(line: &str, em: f32, swell: f32) -> (Canvas, Vec<u8>) {
    let margin = (OVERHANG * em + swell).ceil();
    let origin = vec2(margin, (ASCENT * em + swell).ceil());
    let size = origin + vec2(width(line) * em + margin, DESCENT * em + swell);
    let canvas = Canvas { em, swell, origin, size: [size.x.ceil() as u32, size.y.ceil() as u32] };
    let language = STATE.with_borrow(|state| state.language);
    let pixels = shaper::draw(&directed(line, language), language, &canvas);
    (canvas, pixels)
}

/// A shaper takes a line's direction from its first letter, which may be that of somebody's name.
fn directed(line: &str, language: Language) -> String {
    let mark = if language.is_right_to_left() { '\u{200f}' } else { '\u{200e}' };
    // It takes only one paragraph.
    format!("{mark}{}", line.replace('\n', " "))
}
