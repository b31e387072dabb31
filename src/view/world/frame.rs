//! What every layer is told as one storey is drawn in one pane.

use super::districts::Districts;
use super::lean::Lean;
use super::movers::Sighting;
use crate::math::{Rect, Vec2};
use crate::scene::Scene;
use crate::track::Level;
use crate::view::camera::Shot;
use crate::view::quality::Quality;

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub scene: &'a Scene<'a>,
    pub shot: Shot,
    /// The shot's bounds.
    pub view: Rect,
    pub lean: Lean,
    pub quality: Quality,
    /// How dark the scenery's shadows are, from 0 to 1. At night there are none.
    pub shadows: f32,
    /// The storey being drawn.
    pub level: Level,
    /// The time for what moves only for show. With reduced motion it stays at zero.
    pub ambient_time: f32,
    pub districts: &'a Districts,
    /// The movers in view, on every level.
    pub movers: &'a [Sighting<'a>],
}

impl Frame<'_> {
    /// Whether something that is on `level` is drawn with this storey.
    pub fn shows(&self, level: Level, position: Vec2) -> bool {
        self.scene.shown_on(level, position) == self.level
    }

    /// A warning light's brightness, from 0 to 1. With reduced motion it stays on.
    pub fn blink(&self) -> f32 {
        0.5 + 0.5 * (self.ambient_time * 15.0).cos()
    }
}
