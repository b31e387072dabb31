//! The typeface's letters, each rasterised when it is first wanted.
//!
//! macroquad's own text has no outlines, and keeps two copies of an atlas that only grows.

use std::collections::BTreeMap;

use macroquad::prelude::{Image, Texture2D, get_internal_gl};
use tiny_skia::{FillRule, LineJoin, Paint, Path, Pixmap, Stroke, Transform};

use super::art::letters::Letters;
use super::art::packs::Packs;
use crate::math::{Rect, Vec2, vec2};

const PAGE: u32 = 1024;
/// The most atlas pages. When they are full, the oldest is written over.
const MOST_PAGES: usize = 4;

/// A letter, its em size in pixels, and the pixels by which it is thickened to make an outline.
pub type GlyphKey = (char, u16, u8);

#[derive(Clone, Copy)]
pub struct Glyph {
    pub page: usize,
    /// `place` is its rectangle on the page, in shares of the page's side. `extent` is its
    /// rectangle about its origin on the baseline, in ems.
    pub place: Rect,
    pub extent: Rect,
}

pub struct Glyphs {
    letters: Letters,
    /// The glyphs rasterised so far; `None` for a blank one, such as a space.
    made: BTreeMap<GlyphKey, Option<Glyph>>,
    pub pages: Vec<Texture2D>,
    /// Where the next glyph goes: the page, the corner, and the bottom of the current row.
    cursor: (usize, [u32; 2], u32),
}

impl Glyphs {
    pub fn new() -> Glyphs {
        Glyphs {
            letters: Letters::new(),
            made: BTreeMap::new(),
            pages: Vec::new(),
            cursor: Default::default(),
        }
    }

    /// `None` for a blank glyph, and while the letter's outline is on its way.
    pub fn get(&mut self, key: GlyphKey, packs: &mut Packs) -> Option<Glyph> {
        if let Some(&known) = self.made.get(&key) {
            return known;
        }
        let (letter, em, swell) = key;
        let path = self.letters.outline(letter, packs)?.path(em.into());
        let raster = path.and_then(|path| Glyphs::rasterise(&path, swell));
        let glyph = raster.map(|(pixels, corner)| self.store(pixels, corner, em.into()));
        self.made.insert(key, glyph);
        glyph
    }

    /// A glyph's pixels, and their top left corner in pixels from its origin on the baseline.
    fn rasterise(path: &Path, swell: u8) -> Option<(Pixmap, Vec2)> {
        // The spare pixel keeps its neighbours on the page from bleeding in.
        let bounds =
            path.bounds().outset(f32::from(swell) + 1.0, f32::from(swell) + 1.0)?.round_out()?;
        let corner = vec2(bounds.x() as f32, bounds.y() as f32);
        let (mut pixels, mut white) =
            (Pixmap::new(bounds.width(), bounds.height())?, Paint::default());
        white.set_color_rgba8(255, 255, 255, 255);
        let placed = Transform::from_translate(-corner.x, -corner.y);
        pixels.fill_path(path, &white, FillRule::Winding, placed, None);
        if swell > 0 {
            let stroke = Stroke {
                width: 2.0 * f32::from(swell),
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            pixels.stroke_path(path, &white, &stroke, placed, None);
        }
        Some((pixels, corner))
    }

    fn store(&mut self, pixels: Pixmap, corner: Vec2, em: f32) -> Glyph {
        let (width, height) = (pixels.width(), pixels.height());
        let (mut page, [mut x, mut y], mut foot) = self.cursor;
        if x + width > PAGE {
            (x, y) = (0, foot);
        }
        if y + height > PAGE {
            (page, x, y, foot) = ((page + 1) % MOST_PAGES, 0, 0, 0);
            // SAFETY: this runs between macroquad's own calls, on its thread. The flush is needed
            // because queued draws may use the page that is about to be overwritten.
            unsafe { get_internal_gl() }.flush();
            self.made.retain(|_, glyph| glyph.is_none_or(|glyph| glyph.page != page));
        }
        if page == self.pages.len() {
            self.pages.push(Texture2D::from_rgba8(
                PAGE as u16,
                PAGE as u16,
                &vec![0; (4 * PAGE * PAGE) as usize],
            ));
        }
        let image = Image { bytes: pixels.take(), width: width as u16, height: height as u16 };
        self.pages[page].update_part(&image, x as i32, y as i32, width as i32, height as i32);
        self.cursor = (page, [x + width, y], foot.max(y + height));
        let size = vec2(width as f32, height as f32);
        Glyph {
            page,
            place: Rect::new(vec2(x as f32, y as f32) / PAGE as f32, size / PAGE as f32),
            extent: Rect::new(corner / em, size / em),
        }
    }
}
