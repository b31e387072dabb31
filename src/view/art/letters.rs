//! The outlines of the typeface's letters. Most are seldom wanted, so those come in a pack.

use tiny_skia::{Path, Transform};

use super::figure::{Outline, PARTS};
use super::packs::Packs;
use super::raster;
use crate::ui::font;

static COMMON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/common.letters"));

pub struct Letters {
    outlines: Vec<Outline>,
}

impl Letters {
    pub fn new() -> Letters {
        Letters { outlines: postcard::from_bytes(COMMON).expect("the build wrote them") }
    }

    /// `None` while the letter's pack is on its way.
    pub fn outline(&mut self, letter: char, packs: &mut Packs) -> Option<&Outline> {
        let shown = font::has(letter).then_some(letter);
        let is_wanted = |outline: &Outline| outline.letter == shown;
        if !self.outlines.iter().any(is_wanted) {
            let rare: Vec<Outline> = postcard::from_bytes(packs.get("letters")?).ok()?;
            self.outlines.extend(rare);
        }
        self.outlines.iter().find(|outline| is_wanted(outline))
    }
}

impl Outline {
    /// Its path at `em` pixels to the em, with y down. A blank letter, such as a space, has none.
    pub fn path(&self, em: f32) -> Option<Path> {
        let scale = PARTS * em / font::units_per_em();
        let path = raster::path(&self.verbs, &mut self.points.iter().copied())?;
        path.transform(Transform::from_scale(scale, -scale))
    }
}
