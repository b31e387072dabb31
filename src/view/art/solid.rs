//! A sprite's third dimension, from the `data-` attributes of its drawing.

use crate::math::{Vec2, vec2};

/// What begins this many metres up clears a shopper's head, and is drawn over the carts.
const HEADROOM: f32 = 2.2;

pub struct Solid {
    /// The heights of its top, and of the foot of its sides, in metres.
    pub height: f32,
    pub base: f32,
    /// The number of lines along its sides.
    pub bands: u8,
    /// How fast it turns, in rad/s, and how far it swings, in radians.
    pub spin: f32,
    pub sway: f32,
    /// The colours of its sides, of the pole that it stands on, and of the light that it gives.
    pub side: Option<[u8; 4]>,
    pub pole: Option<[u8; 4]>,
    pub glow: Option<[u8; 4]>,
    /// The convex outline of its sides, clockwise, in centimetres from the pivot.
    pub(super) hull: &'static [[i16; 2]],
}

impl Solid {
    pub const FLAT: Solid = Solid {
        height: 0.0,
        base: 0.0,
        bands: 0,
        spin: 0.0,
        sway: 0.0,
        side: None,
        pole: None,
        glow: None,
        hull: &[],
    };

    pub fn is_overhead(&self) -> bool {
        self.base >= HEADROOM
    }

    /// The outline of its sides, in metres from the pivot.
    pub fn outline(&self) -> impl Iterator<Item = Vec2> {
        self.hull.iter().map(|&[x, y]| vec2(x.into(), y.into()) / 100.0)
    }
}
