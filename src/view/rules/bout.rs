//! What a bout adds to the scene: each cart's score.

use super::{Overlay, RulesView, scores};
use crate::math::Vec2;
use crate::rules::Bout;
use crate::scene::Scene;
use crate::ui::palette::TEAL;
use crate::view::paint::Paint;

/// The view is wider on an open floor, because attacks come from all sides.
pub const VIEW_SCALE: f32 = 1.12;

impl RulesView for Bout {
    fn view_scale(&self) -> f32 {
        VIEW_SCALE
    }

    fn draw_on_map(&self, paint: &mut Paint, scene: &Scene, to_map: &dyn Fn(Vec2) -> Vec2) {
        scene
            .world
            .groceries
            .loose
            .iter()
            .for_each(|loose| paint.disc(to_map(loose.position), 1.4, TEAL));
    }

    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        scores::draw(paint, scene, overlay);
    }
}
