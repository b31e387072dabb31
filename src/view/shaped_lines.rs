//! A texture for each line that a shaper has set, kept for as long as there is room.

use std::collections::BTreeMap;

use macroquad::prelude::{Texture2D, get_internal_gl};

use super::gpu;
use crate::math::{Rect, vec2};
use crate::ui::font;

/// Every device has textures this wide. A longer line is rasterised smaller.
const WIDEST: f32 = 2000.0;
const MOST_PIXELS: u32 = 4 << 20;

#[derive(Default)]
pub struct ShapedLines {
    /// By the text, its em size and its swell in pixels: the picture, and its rectangle about the
    /// line's left end on the baseline, in ems.
    made: BTreeMap<(String, u16, u8), (Texture2D, Rect)>,
    pixels: u32,
}

impl ShapedLines {
    pub fn get(&mut self, line: &str, em: u16, swell: u8) -> (Texture2D, Rect) {
        let key = (line.to_owned(), em, swell);
        if let Some(known) = self.made.get(&key) {
            return known.clone();
        }
        if self.pixels > MOST_PIXELS {
            self.clear();
        }
        let scale = (WIDEST / (f32::from(em) * (font::width(line) + 1.0))).min(1.0);
        let (canvas, rgba) =
            font::shaped::rasterise(line, scale * f32::from(em), scale * f32::from(swell));
        let [width, height] = canvas.size;
        self.pixels += width * height;
        let extent =
            Rect::new(-canvas.origin / canvas.em, vec2(width as f32, height as f32) / canvas.em);
        // SAFETY: this runs between macroquad's own calls, on its thread.
        let texture = unsafe { get_internal_gl() }.quad_context.new_texture_from_rgba8(
            width as u16,
            height as u16,
            &rgba,
        );
        self.made.entry(key).or_insert((Texture2D::from_miniquad_texture(texture), extent)).clone()
    }

    pub fn clear(&mut self) {
        // SAFETY: as above. The flush is needed because queued draws may use these textures.
        unsafe { get_internal_gl() }.flush();
        std::mem::take(self).made.values().for_each(|(texture, _)| gpu::discard(texture));
    }
}
