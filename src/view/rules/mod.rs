//! What each set of rules adds to the picture. The rest of `view` asks [`of`], and never which
//! rules are in play.

pub(super) mod badges;
mod bout;
mod bout_v1;
mod job;
mod knockout;
mod list;
mod names;
mod race;
mod scores;
mod takings;

pub use names::draw as draw_names;
pub use takings::draw as draw_takings;

use super::camera::Shot;
use super::paint::Paint;
use crate::context::Settings;
use crate::math::{Rect, Vec2, direction};
use crate::rules::{Dash, RulesState};
use crate::scene::Scene;
use crate::track::Level;

/// Where things over the scene may go, in layout units.
pub struct Overlay<'a> {
    pub shot: Shot,
    /// The whole of the shot, and the part that is fit for tags.
    pub bleed: Rect,
    pub room: Rect,
    /// The HUD's panels and buttons.
    pub corners: &'a [Rect],
    pub settings: &'a Settings,
}

impl Overlay<'_> {
    /// Where a point of the floor shows.
    fn place(&self, point: Vec2) -> Vec2 {
        self.bleed.min + self.bleed.size() * self.shot.share(point)
    }

    /// Where a point shows that is `metres` up the screen from `point`.
    fn above(&self, point: Vec2, metres: f32) -> Vec2 {
        self.place(point - direction(self.shot.turn).perp() * metres)
    }
}

pub trait RulesView {
    /// How much more floor than usual the camera shows.
    fn view_scale(&self) -> f32 {
        1.0
    }

    /// Draws what is painted on the floor of one level, under the props.
    fn draw_paint(&self, _paint: &mut Paint, _scene: &Scene, _shot: Shot, _level: Level) {}

    /// Draws the rules' own objects under the carts, in metres. `draw_air` draws those over them.
    fn draw_floor(&self, _paint: &mut Paint, _scene: &Scene, _view: Rect) {}
    fn draw_air(&self, _paint: &mut Paint, _scene: &Scene, _view: Rect) {}

    /// Draws over every storey and its light, in metres.
    fn draw_top(&self, _paint: &mut Paint, _scene: &Scene, _shot: Shot) {}

    /// Marks the minimap. `to_map` says where a point of the floor is on it.
    fn draw_on_map(&self, _paint: &mut Paint, _scene: &Scene, _to_map: &dyn Fn(Vec2) -> Vec2) {}

    /// Labels on the carts.
    fn draw_tags(&self, _paint: &mut Paint, _scene: &Scene, _overlay: &Overlay) {}
}

struct Plain;

impl RulesView for Plain {}

pub fn of(rules: &RulesState) -> &dyn RulesView {
    match rules {
        RulesState::Race(race) | RulesState::Dash(Dash { race, .. }) => race,
        RulesState::Job(job) => job,
        RulesState::Knockout(knockout) => knockout,
        RulesState::List(list) => list,
        RulesState::BoutV1(bout) => bout,
        RulesState::Bout(bout) => bout,
        RulesState::Practice(_) => &Plain,
    }
}
