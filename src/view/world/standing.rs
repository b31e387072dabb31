//! Draws anything that has height: its shadow, its sides and its top.
//!
//! Many things are drawn in three passes, one for each part, since each change between plain and
//! textured drawing costs a draw call.

use macroquad::color::Color;

use super::Frame;
use super::lean::Lean;
use super::light::Pool;
use crate::context::Quality;
use crate::math::{Pose, Vec2, direction, lerp, sides};
use crate::ui::palette::{INK, WHITE};
use crate::view::art::{Solid, Sprite};
use crate::view::paint::Paint;
use crate::view::sun::SUN;

const SHADOW_DARKNESS: f32 = 0.24;
/// The radians a second of a sway's cycle.
const SWAY_RATE: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Standing {
    pub sprite: Sprite,
    pub pose: Pose,
    pub scale: Vec2,
    /// A multiplier for its heights.
    pub rise: f32,
    /// How far it is rocked: the shift of a point that is a metre up.
    pub tip: Vec2,
    pub tint: Color,
}

impl Standing {
    pub fn new(sprite: Sprite, pose: Pose) -> Standing {
        Standing { sprite, pose, scale: Vec2::ONE, rise: 1.0, tip: Vec2::ZERO, tint: WHITE }
    }

    pub fn scaled(self, scale: f32) -> Standing {
        Standing { scale: Vec2::splat(scale), rise: scale.sqrt(), ..self }
    }

    /// Turned as far as it has spun or swayed by `time`.
    pub fn animated(self, time: f32) -> Standing {
        let (Solid { spin, sway, .. }, Pose { position, forward }) = (self.sprite.solid, self.pose);
        if *spin == 0.0 && *sway == 0.0 {
            return self;
        }
        let turn = spin * time + sway * (SWAY_RATE * time + position.element_sum()).sin();
        Standing { pose: Pose { position, forward: forward.rotate(direction(turn)) }, ..self }
    }

    /// The light that it gives in the dark.
    pub fn glow(&self, lean: Lean) -> Option<Pool> {
        let (colour, extent) = (self.sprite.solid.glow?.into(), self.sprite.extent);
        let middle = self.pose.point(extent.centre() * self.scale);
        let radius = (extent.size() * self.scale).max_element() * 0.6 + 1.2 + 0.7 * self.height();
        Some(Pool { centre: self.raised(lean, middle, self.height() / 2.0), radius, colour })
    }

    /// All three parts at once, for something that stands alone.
    pub fn draw(&self, paint: &mut Paint, frame: &Frame) {
        draw_shadows(paint, frame, &[*self]);
        self.draw_sides(paint, frame);
        self.draw_top(paint, frame.lean);
    }

    pub fn draw_sides(&self, paint: &mut Paint, frame: &Frame) {
        let (solid, lean) = (self.sprite.solid, frame.lean);
        // A thing whose theme has not arrived would be sides with no top.
        if paint.art.raster(self.sprite.sheet).is_none() {
            return;
        }
        if let Some(colour) = solid.pole {
            let foot = self.pose.position;
            let ends = [foot, self.raised(lean, foot, self.height())];
            paint.line(&ends, 0.16 * self.rise, colour.into());
        }
        let Some(colour) = solid.side else { return };
        let colour = Color::from_vec(Color::from(colour).to_vec() * self.tint.to_vec());
        let bands = if frame.quality == Quality::Full { solid.bands } else { 0 };
        let heights = [solid.base * self.rise, self.height()];
        for edge in self.edges().into_iter().filter(|&edge| lean.shows(edge)) {
            let [low, high] = heights.map(|height| edge.map(|at| self.raised(lean, at, height)));
            draw_side(paint, low, high, colour, bands);
            paint.line(&low, 0.04, dimmed(colour, 0.55));
        }
    }

    pub fn draw_top(&self, paint: &mut Paint, lean: Lean) {
        let position = self.raised(lean, self.pose.position, self.height());
        let scale = self.scale * lean.growth(self.height());
        paint.sprite(self.sprite, Pose { position, ..self.pose }, scale, self.tint);
    }

    pub fn height(&self) -> f32 {
        self.sprite.solid.height * self.rise
    }

    fn raised(&self, lean: Lean, foot: Vec2, height: f32) -> Vec2 {
        lean.raised(foot + self.tip * height, height)
    }

    fn edges(&self) -> Vec<[Vec2; 2]> {
        let outline = self.sprite.solid.outline().map(|at| self.pose.point(at * self.scale));
        sides(&Vec::from_iter(outline)).map(<[Vec2; 2]>::from).collect()
    }

    /// Whether its sides reach the floor, so that its shadow begins at their foot.
    fn is_grounded(&self) -> bool {
        self.sprite.solid.side.is_some() && self.sprite.solid.base < 0.5
    }
}

pub fn draw_shadows(paint: &mut Paint, frame: &Frame, things: &[Standing]) {
    let tall = things.iter().filter(|it| frame.shadows > 0.0 && it.height() > 0.1);
    for thing in tall.clone().filter(|it| it.is_grounded()) {
        if paint.art.raster(thing.sprite.sheet).is_some() {
            let throw = (SUN + thing.tip) * thing.height();
            thing
                .edges()
                .into_iter()
                .for_each(|edge| draw_edge_shadow(paint, edge, throw, frame.shadows));
        }
    }
    for thing in tall.filter(|it| !it.is_grounded()) {
        // What has no sides may be a person or a heap, whose shadow must stay by its feet.
        let Solid { base, height, .. } = thing.sprite.solid;
        let position = thing.pose.position + SUN * lerp(*base, *height, 0.35) * thing.rise;
        let pose = Pose { position, ..thing.pose };
        paint.sprite(
            thing.sprite,
            pose,
            thing.scale,
            INK.with_alpha(0.7 * SHADOW_DARKNESS * frame.shadows),
        );
    }
}

/// The shadow of one side of a clockwise outline, if that side faces away from the light.
pub fn draw_edge_shadow(paint: &mut Paint, edge: [Vec2; 2], throw: Vec2, strength: f32) {
    if strength > 0.0 && (edge[1] - edge[0]).perp_dot(throw) < 0.0 {
        paint.cast_shadow(edge, throw, SHADOW_DARKNESS * strength);
    }
}

/// One upright side, between the ends of its `low` and `high` edges as they are drawn.
pub fn draw_side(paint: &mut Paint, low: [Vec2; 2], high: [Vec2; 2], colour: Color, bands: u8) {
    let facing = -(low[1] - low[0]).perp().normalize_or_zero();
    let lit = 0.92 - 0.13 * facing.dot(SUN.normalize());
    paint.ramp([low[0], low[1], high[1], high[0]], dimmed(colour, 0.82 * lit), dimmed(colour, lit));
    let depth = (high[0] - low[0]).dot(facing).abs();
    // Lines that crowd together would only flicker, so they fade in as the side opens.
    let clarity = (depth / paint.pixel / f32::from(bands + 1) / 3.0 - 0.5).clamp(0.0, 1.0);
    for band in (1..=bands).filter(|_| clarity > 0.0) {
        let share = f32::from(band) / f32::from(bands + 1);
        let ends = [0, 1].map(|end| low[end].lerp(high[end], share));
        paint.line(&ends, 0.035, dimmed(colour, 0.62 * lit).with_alpha(colour.a * clarity));
    }
}

pub fn dimmed(colour: Color, share: f32) -> Color {
    Color::new(colour.r * share, colour.g * share, colour.b * share, colour.a)
}
