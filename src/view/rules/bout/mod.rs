//! What a bout adds to the scene: its groceries and bottles, and each cart's score.

mod floor;
mod tags;

use super::{Overlay, RulesView};
use crate::math::Rect;
use crate::rules::{Bout, Referee};
use crate::scene::Scene;
use crate::ui::palette::TEAL;
use crate::view::page::minimap::Minimap;
use crate::view::paint::Paint;

impl RulesView for Bout {
    /// The view is wider in a bout, because attacks come from all sides.
    fn view_scale(&self) -> f32 {
        1.12
    }

    fn draw_floor(&self, paint: &mut Paint, scene: &Scene, view: Rect) {
        floor::draw_floor(paint, scene, self, view);
    }

    fn draw_air(&self, paint: &mut Paint, scene: &Scene, view: Rect) {
        floor::draw_air(paint, scene, self, view);
    }

    fn is_faint(&self, cart: usize) -> bool {
        self.shoppers[cart].safe_for > 0 && !self.is_over()
    }

    fn draw_on_map(&self, paint: &mut Paint, map: &Minimap) {
        self.stock
            .loose
            .iter()
            .for_each(|grocery| paint.disc(map.place(grocery.position), 1.4, TEAL));
    }

    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        tags::draw(paint, scene, self, overlay);
    }
}
