//! What a bout adds to the scene: each cart's score.

use super::{Overlay, RulesView, scores};
use crate::rules::Bout;
use crate::scene::Scene;
use crate::ui::palette::TEAL;
use crate::view::page::minimap::Minimap;
use crate::view::paint::Paint;

/// The view is wider on an open floor, because attacks come from all sides.
pub const VIEW_SCALE: f32 = 1.12;

impl RulesView for Bout {
    fn view_scale(&self) -> f32 {
        VIEW_SCALE
    }

    fn draw_on_map(&self, paint: &mut Paint, scene: &Scene, map: &Minimap) {
        scene
            .world
            .groceries
            .loose
            .iter()
            .for_each(|loose| paint.disc(map.place(loose.position), 1.4, TEAL));
    }

    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        scores::draw(paint, scene, overlay);
    }
}
