//! Pits: a hole whose sides fall away into the dark, inside a hazard stripe.

use macroquad::color::Color;

use super::floor::triangulate;
use super::walls::stripes;
use crate::math::{Rect, Vec2};
use crate::scene::Stencil;
use crate::ui::palette::{INK, YELLOW};
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;

/// Each step down a pit's side: how far it is shifted, in carts' shadows, and its colour.
const DEPTHS: [(f32, Color); 4] = [
    (0.0, Color::from_hex(0x6b7090)),
    (2.2, Color::from_hex(0x454a66)),
    (3.8, Color::from_hex(0x262840)),
    (5.4, Color::from_hex(0x11121f)),
];
/// The same for a pit that is full of water.
const SHALLOWS: [u32; DEPTHS.len()] = [0x6f5b49, 0x4f86a0, 0x3b7092, 0x2f5f84];
const STRIPE: f32 = 0.4;
const EDGE: f32 = 0.26;

pub struct Pit {
    depths: [(Vec<Vec2>, Color); DEPTHS.len()],
    dark_stripes: Vec<Vec<Vec2>>,
}

impl Pit {
    pub fn new(edges: &[Vec<Vec2>], is_water: bool) -> Pit {
        let mouth = Stencil::of(edges);
        let depth = |step: usize| {
            let (shift, dry) = DEPTHS[step];
            let colour = if is_water { Color::from_hex(SHALLOWS[step]) } else { dry };
            let moved = |edge: &Vec<Vec2>| edge.iter().map(|&at| at + SHADOW * shift).collect();
            let lower = Stencil::of(&Vec::from_iter(edges.iter().map(moved)));
            (triangulate(&mouth.within(&lower).loops()), colour)
        };
        let striped = |edge: &Vec<Vec2>| {
            stripes(&[&edge[..], &edge[..1]].concat(), STRIPE).into_iter().step_by(2)
        };
        Pit {
            depths: std::array::from_fn(depth),
            dark_stripes: edges.iter().flat_map(striped).collect(),
        }
    }

    pub fn draw(&self, paint: &mut Paint, edges: &[Vec<Vec2>], view: Rect) {
        self.depths.iter().for_each(|(triangles, colour)| paint.triangles(triangles, *colour));
        for (width, colour) in [(EDGE + 0.1, INK), (EDGE, YELLOW)] {
            edges.iter().for_each(|edge| paint.outline(edge, width, colour));
        }
        let in_view = self.dark_stripes.iter().filter(|it| view.grown(1.0).contains(it[0]));
        in_view.for_each(|stripe| paint.line(stripe, EDGE, INK));
    }
}
