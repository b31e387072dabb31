//! What each set of rules adds to the picture. The rest of `view` asks [`of`], and never which
//! rules are in play.

mod bout;
mod race;

use super::camera::Shot;
use super::page::minimap::Minimap;
use super::paint::Paint;
use crate::math::Rect;
use crate::rules::RulesState;
use crate::scene::Scene;

/// Where things over the scene may go, in layout units.
pub struct Overlay<'a> {
    pub shot: Shot,
    /// The whole of the shot, and the part that is fit for tags.
    pub bleed: Rect,
    pub room: Rect,
    /// The HUD's panels and buttons.
    pub corners: &'a [Rect],
}

pub trait RulesView {
    /// How much more floor than usual the camera shows.
    fn view_scale(&self) -> f32 {
        1.0
    }

    /// Draws the rules' own objects under the carts, in metres. `draw_air` draws those over them.
    fn draw_floor(&self, _paint: &mut Paint, _scene: &Scene, _view: Rect) {}
    fn draw_air(&self, _paint: &mut Paint, _scene: &Scene, _view: Rect) {}

    /// Whether a cart is drawn faintly, because others pass through it.
    fn is_faint(&self, _cart: usize) -> bool {
        false
    }

    fn draw_on_map(&self, _paint: &mut Paint, _map: &Minimap) {}

    /// Labels on the carts.
    fn draw_tags(&self, _paint: &mut Paint, _scene: &Scene, _overlay: &Overlay) {}
}

struct Plain;

impl RulesView for Plain {}

pub fn of(rules: &RulesState) -> &dyn RulesView {
    match rules {
        RulesState::Race(race) => race,
        RulesState::Bout(bout) => bout,
        RulesState::Practice(_) => &Plain,
    }
}
