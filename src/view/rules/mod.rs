//! What each set of rules adds to the picture. The rest of `view` asks [`of`], and never which
//! rules are in play.

mod bout;
mod race;

use super::camera::Shot;
use super::paint::Paint;
use super::screen::announcements::Announcements;
use super::screen::minimap::Minimap;
use crate::app::{Finish, RaceScreen, Scene};
use crate::math::Rect;
use crate::rules::{Rules, RulesState};

/// The interface's text for one set of rules.
pub struct Words {
    /// The buttons for the same track again, and for the next.
    pub again: &'static str,
    pub next: &'static str,
    /// The announcement when a cart finishes.
    pub finish: &'static str,
    /// The goal, shown at the start; `None` if it needs no explaining.
    pub aim: Option<&'static str>,
    /// How to play, for a track's sheet when that has no times to show.
    pub how_to_play: Vec<String>,
}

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

    /// The HUD's corner for the followed cart. `backing` is how solid its panel is, from 0 to 1.
    fn draw_standing(&self, _paint: &mut Paint, _scene: &Scene, _area: Rect, _backing: f32) {}

    /// Draws announcements across the middle of the screen, after the start.
    fn draw_announcements(&self, _paint: &mut Paint, _calls: &Announcements) {}

    fn draw_results(
        &self,
        _paint: &mut Paint,
        _screen: &RaceScreen,
        _finish: &Finish,
        _body: Rect,
    ) {
    }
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

pub fn words(rules: Rules) -> Words {
    match rules {
        Rules::Race { .. } | Rules::Practice => race::words(),
        Rules::Bout { seconds } => bout::words(seconds),
    }
}
