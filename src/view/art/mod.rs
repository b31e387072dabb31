//! The drawings that `build/art/` made from `assets/`, as textures fine enough for the screen.
//!
//! A sheet is rasterised when it is first drawn from, and again if the screen's scale changes.

mod figure;
pub(super) mod letters;
pub(super) mod packs;
pub(super) mod raster;
pub(super) mod ration;
mod solid;

use macroquad::miniquad::date::now;
use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, TextureAccess, TextureParams, TextureSource, TextureWrap,
};
use macroquad::prelude::{Color, Texture2D, get_internal_gl};

use crate::math::{Rect, vec2};
use crate::words::PackSource;
use packs::Packs;
use ration::Ration;
pub use solid::Solid;

/// Texels to a pixel. A little over one keeps a turned sprite sharp without shimmering.
const OVERSAMPLING: f32 = 1.3;
const MAX_TEXTURE_SIDE: f32 = 2048.0;
/// A change of scale by less than this factor is not worth rasterising again.
const TOLERANCE: f32 = 1.25;
/// The side of a landmark's sheet, in texels, while it is shown only on buttons.
const THUMBNAIL: f32 = 250.0;
/// A scene that uses more sheets than this gets coarser landmarks, which bounds their memory.
const FINE_SHEETS: f32 = 8.0;

pub(super) static SHEETS: &[Sheet] = &include!(concat!(env!("OUT_DIR"), "/sheets.rs"));

/// One constant for each file in the folders of `assets/sprites/`, `assets/themes/` and
/// `assets/screen/`, and a list of tiers for each landmark.
pub mod sprites {
    use super::{Solid, Sprite};
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}

/// One constant for each file in `assets/floors/`.
pub mod patterns {
    use super::Pattern;
    include!(concat!(env!("OUT_DIR"), "/patterns.rs"));
}

pub(super) struct Sheet {
    pub kind: Kind,
    /// The side of the sheet, in SVG units.
    pub side: f32,
    /// The pack that holds it, and the byte at which it starts there.
    pack: &'static str,
    start: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    World,
    Landmark,
    Screen,
    Floor,
    /// A floor with hardly any contrast, as the ground and most roads are.
    FaintFloor,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub sheet: usize,
    /// The sprite's rectangle on its sheet, in shares of the sheet's side.
    pub place: Rect,
    /// Its rectangle about its pivot, with x forward: in metres, or in layout units for screen art.
    pub extent: Rect,
    pub solid: &'static Solid,
}

impl Sprite {
    const fn new(sheet: usize, place: [f32; 4], extent: [f32; 4], solid: &'static Solid) -> Sprite {
        const fn rect([x, y, width, height]: [f32; 4]) -> Rect {
            Rect { min: vec2(x, y), max: vec2(x + width, y + height) }
        }
        Sprite { sheet, place: rect(place), extent: rect(extent), solid }
    }
}

/// The number of a sheet that repeats every [`Pattern::SIZE`] metres.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern(pub usize);

impl Pattern {
    pub const SIZE: f32 = 2.0;
}

#[derive(Clone)]
pub struct Raster {
    pub texture: Texture2D,
    /// The share of the texture's side that the sheet covers.
    pub used: f32,
    /// The colour of one typical texel.
    tone: Color,
    /// Pixels to an SVG unit, on the screen that it was made for.
    made_for: f32,
}

pub struct Art {
    pub packs: Packs,
    pub ration: Ration,
    rasters: Vec<Option<Raster>>,
    /// The sheets that were dropped as stale. They skip the ration, or they would blink.
    was_stale: Vec<bool>,
    /// The sheets that the scene uses, each with the largest scale that it is drawn at.
    in_scene: Vec<(usize, f32)>,
    /// Pixels to an SVG unit, for the world's art and the screen's.
    detail: (f32, f32),
    /// Layout units to the metre at which the carts and props are also shown on the screen, or 0.
    pub close_up: f32,
}

impl Art {
    pub fn new(source: PackSource) -> Art {
        let (packs, rasters) = (Packs::new(source), vec![None; SHEETS.len()]);
        Art {
            packs,
            rasters,
            was_stale: vec![false; SHEETS.len()],
            ration: Ration::default(),
            in_scene: Vec::new(),
            detail: (1.0, 1.0),
            close_up: 0.0,
        }
    }

    /// Call before a frame's first drawing, with the physical pixels in a metre and a layout unit.
    pub fn set_scale(&mut self, metre: f32, layout_unit: f32) {
        self.detail = (metre / 100.0, layout_unit);
        for index in 0..SHEETS.len() {
            let wanted = self.detail_of(index);
            let is_stale = |old: &mut Raster| (old.made_for / wanted).ln().abs() > TOLERANCE.ln();
            if let Some(old) = self.rasters[index].take_if(is_stale) {
                super::gpu::discard(&old.texture);
                self.was_stale[index] = true;
            }
        }
    }

    /// Rasterises the sheets that a scene may call for, or the first spark would stall a frame.
    pub fn prepare(&mut self, sheets: &[(usize, f32)]) {
        sheets.clone_into(&mut self.in_scene);
        sheets.iter().for_each(|&(sheet, _)| _ = self.raster(sheet));
    }

    /// `None` while the sheet's pack is on its way, or the frame has no time left for it.
    pub fn raster(&mut self, sheet: usize) -> Option<&Raster> {
        if self.rasters[sheet].is_none() {
            let (detail, figures) = (self.detail_of(sheet), self.packs.figures(&SHEETS[sheet])?);
            // A floor is small, and its absence would be a hole in the picture.
            let is_floor = matches!(SHEETS[sheet].kind, Kind::Floor | Kind::FaintFloor);
            let is_due =
                is_floor || std::mem::take(&mut self.was_stale[sheet]) || self.ration.allows(now());
            self.rasters[sheet] = is_due.then(|| SHEETS[sheet].raster(figures, detail));
        }
        self.rasters[sheet].as_ref()
    }

    /// A floor's colour from afar.
    pub fn tone(&mut self, pattern: Pattern) -> Color {
        self.raster(pattern.0).map_or_else(Color::default, |raster| raster.tone)
    }

    fn detail_of(&self, sheet: usize) -> f32 {
        let (world, screen) = self.detail;
        match SHEETS[sheet].kind {
            Kind::Screen => screen,
            // The HUD shows a good 40 layout units across.
            _ if sheet == sprites::GOOD_EGGS.sheet => world.max(screen * 0.3),
            _ if sheet == sprites::CART_FRAME.sheet || sheet == sprites::CAN.sheet => {
                world.max(screen * self.close_up / 100.0)
            }
            // The editor's palette shows scenery sprites too, at a much smaller size.
            Kind::World => world.max(screen * self.close_up / 300.0),
            Kind::Landmark => {
                let used = self.in_scene.iter().find(|(used, _)| *used == sheet);
                let fair_share = (FINE_SHEETS / self.in_scene.len().max(1) as f32).min(1.0);
                let texels_to_detail = |texels: f32| texels / OVERSAMPLING / SHEETS[sheet].side;
                let most = texels_to_detail(MAX_TEXTURE_SIDE * fair_share);
                used.map_or(texels_to_detail(THUMBNAIL), |(_, scale)| (world * scale).min(most))
            }
            Kind::Floor | Kind::FaintFloor => world,
        }
    }
}

impl Sheet {
    fn raster(&self, figures: &[u8], detail: f32) -> Raster {
        let wanted = (self.side * detail * OVERSAMPLING).clamp(32.0, MAX_TEXTURE_SIDE);
        // In WebGL 1, a texture that repeats or has mipmaps must be a power of two across. A floor
        // must also fill its texture, so it takes the nearest one, not the next.
        let power_of_two = |least: f32| (least as u32).next_power_of_two();
        let (side, used) = match self.kind {
            Kind::Floor | Kind::FaintFloor => (power_of_two(0.65 * wanted), None),
            Kind::Screen => {
                // The oversampling is not worth a texture of four times the size.
                let side = power_of_two(wanted / OVERSAMPLING);
                (side, Some(wanted.min(side as f32)))
            }
            Kind::World | Kind::Landmark => (wanted as u32, None),
        };
        let used = used.unwrap_or(side as f32);
        let pixels = raster::rasterise(figures, side, used / self.side).take();
        let off_the_joints = (side * (side + 1) / 4) as usize;
        Raster {
            tone: pixels.as_chunks::<4>().0[off_the_joints].into(),
            texture: upload(&pixels, side, self.kind),
            used: used / side as f32,
            made_for: detail,
        }
    }
}

fn upload(pixels: &[u8], side: u32, kind: Kind) -> Texture2D {
    // The world's art is drawn at about its own size, and mipmaps cost a software renderer dearly.
    let allocate_mipmaps = kind == Kind::Screen;
    let repeats = matches!(kind, Kind::Floor | Kind::FaintFloor);
    let wrap = if repeats { TextureWrap::Repeat } else { TextureWrap::Clamp };
    // Faint floors fill most of the screen, and smoothing them would cost much and show little.
    let filter = if kind == Kind::FaintFloor { FilterMode::Nearest } else { FilterMode::Linear };
    let params = TextureParams {
        width: side,
        height: side,
        wrap,
        min_filter: filter,
        mag_filter: filter,
        allocate_mipmaps,
        ..TextureParams::default()
    };
    // SAFETY: the context is used only between macroquad's own calls, on its thread.
    // macroquad's safe textures can neither repeat nor have mipmaps.
    let context = unsafe { get_internal_gl() }.quad_context;
    let id = context.new_texture(TextureAccess::Static, TextureSource::Bytes(pixels), params);
    if allocate_mipmaps {
        context.texture_generate_mipmaps(id);
        context.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
    }
    Texture2D::from_miniquad_texture(id)
}
