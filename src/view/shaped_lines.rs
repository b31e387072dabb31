//! A texture for each line that a shaper has set, kept while it shows or there is room.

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
    /// By the text, and its em size and its swell in pixels.
    made: BTreeMap<(String, u16, u8), Line>,
}

#[derive(Clone)]
pub struct Line {
    pub texture: Texture2D,
    /// Its rectangle about its left end on the baseline, in ems.
    pub extent: Rect,
    pixels: u32,
    /// Whether it has been drawn since the last tidying.
    is_in_use: bool,
}

impl ShapedLines {
    pub fn get(&mut self, line: &str, em: u16, swell: u8) -> Line {
        let key = (line.to_owned(), em, swell);
        if let Some(known) = self.made.get_mut(&key) {
            known.is_in_use = true;
            return known.clone();
        }
        let scale = (WIDEST / (f32::from(em) * (font::width(line) + 1.0))).min(1.0);
        let (canvas, rgba) =
            font::shaped::rasterise(line, scale * f32::from(em), scale * f32::from(swell));
        let [width, height] = canvas.size;

        let extent =
            Rect::new(-canvas.origin / canvas.em, vec2(width as f32, height as f32) / canvas.em);
        // SAFETY: this runs between macroquad's own calls, on its thread.
        let texture = unsafe { get_internal_gl() }.quad_context.new_texture_from_rgba8(
            width as u16,
            height as u16,
            &rgba,
        );
        let texture = Texture2D::from_miniquad_texture(texture);
        self.made
            .entry(key)
            .or_insert(Line { texture, extent, pixels: width * height, is_in_use: true })
            .clone()
    }

    /// Call before each frame. If they `are_stale`, none is kept, as the same text may now differ.
    pub fn tidy(&mut self, are_stale: bool) {
        let is_full = self.made.values().map(|line| line.pixels).sum::<u32>() > MOST_PIXELS;
        self.made.retain(|_, line| {
            let is_kept = (std::mem::take(&mut line.is_in_use) || !is_full) && !are_stale;
            if !is_kept {
                gpu::discard(&line.texture);
            }
            is_kept
        });
    }
}
