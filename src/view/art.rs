//! The pictures that `build.rs` made from `assets/`.

use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, TextureAccess, TextureParams, TextureSource, TextureWrap,
};
use macroquad::prelude::{Image, ImageFormat, Texture2D, get_internal_gl};

use crate::math::{Rect, vec2};
use crate::track::Floor;

#[derive(Clone, Copy)]
pub struct Sprite {
    /// In texture coordinates.
    pub in_atlas: Rect,
    /// In metres from the pivot, with x forward.
    pub extent: Rect,
}

impl Sprite {
    const fn new(in_atlas: [f32; 4], extent: [f32; 4]) -> Sprite {
        const fn rect([x, y, width, height]: [f32; 4]) -> Rect {
            Rect { min: vec2(x, y), max: vec2(x + width, y + height) }
        }
        Sprite { in_atlas: rect(in_atlas), extent: rect(extent) }
    }
}

/// One constant for each file in `assets/sprites/`.
pub mod sprites {
    use super::Sprite;
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}

/// Declares the patterns together with their files in `assets/floors/`.
macro_rules! patterns {
    ($($name:ident = $stem:literal),* $(,)?) => {
        /// A floor texture. It repeats every [`Pattern::SIZE`] metres.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Pattern { $($name),* }

        const PATTERN_FILES: &[&[u8]] =
            &[$(include_bytes!(concat!(env!("OUT_DIR"), "/floor_", $stem, ".png"))),*];
    };
}

patterns! {
    Backdrop = "backdrop",
    CarParkBackdrop = "backdrop_car_park",
    WarehouseBackdrop = "backdrop_warehouse",
    Concrete = "concrete",
    Tile = "tile",
    Carpet = "carpet",
    Asphalt = "asphalt",
    Wet = "wet",
    Ice = "ice",
    Spill = "spill",
    Bumps = "bumps",
    Boost = "boost",
    Belt = "belt",
    Ramp = "ramp",
    Slope = "slope",
}

impl Pattern {
    pub const SIZE: f32 = 2.0;
}

impl From<Floor> for Pattern {
    fn from(floor: Floor) -> Pattern {
        match floor {
            Floor::Tile => Pattern::Tile,
            Floor::Carpet => Pattern::Carpet,
            Floor::Asphalt => Pattern::Asphalt,
            Floor::Wet => Pattern::Wet,
            Floor::Ice => Pattern::Ice,
            Floor::Spill => Pattern::Spill,
            Floor::Bumps => Pattern::Bumps,
            Floor::Boost => Pattern::Boost,
        }
    }
}

pub fn atlas() -> Texture2D {
    texture(include_bytes!(concat!(env!("OUT_DIR"), "/atlas.png")))
}

/// In the order of [`Pattern`].
pub fn patterns() -> Vec<Texture2D> {
    PATTERN_FILES.iter().map(|png| texture(png)).collect()
}

fn texture(png: &[u8]) -> Texture2D {
    let image =
        Image::from_file_with_format(png, Some(ImageFormat::Png)).expect("build.rs wrote it");
    let params = TextureParams {
        width: image.width.into(),
        height: image.height.into(),
        wrap: TextureWrap::Repeat,
        allocate_mipmaps: true,
        ..TextureParams::default()
    };
    // SAFETY: the context is used only here, between macroquad's own calls, on its thread.
    // macroquad's safe textures can neither repeat nor have mipmaps.
    let context = unsafe { get_internal_gl() }.quad_context;
    let id = context.new_texture(TextureAccess::Static, TextureSource::Bytes(&image.bytes), params);
    context.texture_generate_mipmaps(id);
    context.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
    Texture2D::from_miniquad_texture(id)
}
