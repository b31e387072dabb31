//! The typeface's outlines, stored as a drawing's paths are. A font's unit is one of their parts.

use ttf_parser::{Face, OutlineBuilder};

use super::figure::{Outline, Verb};
use crate::{Result, font};

/// What the game's own text uses beyond Latin-1. Any other letter only comes a moment later.
const SYMBOLS: &str = "–—‘’“”„‡•…←↑→↓−⌫␣▶◆●";

/// The outlines that are part of the program everywhere, and those that are left to a pack.
pub fn outlines() -> Result<(Vec<Outline>, Vec<Outline>)> {
    let face = Face::parse(ttf_inter::REGULAR, 0)?;
    let trace = |letter: Option<char>| {
        let outline = Outline { letter, verbs: Vec::new(), points: Vec::new() };
        let mut pen = Pen { outline, at: [0; 2] };
        face.outline_glyph(
            letter.and_then(|it| face.glyph_index(it)).unwrap_or_default(),
            &mut pen,
        );
        pen.outline
    };
    let is_common = |letter: char| letter <= 'ÿ' || SYMBOLS.contains(letter);
    let all = font::letters(&face).map(Some).chain([None]).map(trace);
    Ok(all.partition(|outline| outline.letter.is_none_or(is_common)))
}

struct Pen {
    outline: Outline,
    at: [i32; 2],
}

impl Pen {
    fn add(&mut self, verb: Verb, points: &[[f32; 2]]) {
        self.outline.verbs.push(verb);
        for point in points {
            let [x, y] = point.map(|units| units.round() as i32);
            self.outline.points.push([x - self.at[0], y - self.at[1]]);
            self.at = [x, y];
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add(Verb::Move, &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(Verb::Line, &[[x, y]]);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.add(Verb::Quadratic, &[[ax, ay], [x, y]]);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.add(Verb::Cubic, &[[ax, ay], [bx, by], [x, y]]);
    }

    fn close(&mut self) {
        self.add(Verb::Close, &[]);
    }
}
