//! Each person's share of the screen.

use super::App;
use super::layout::{Page, is_portrait};
use crate::controls::{Controller, InputKind};
use crate::math::{Rect, Vec2, vec2};

/// A pane's HUD is laid out for at least this shorter side, and shrunk to fit.
const SMALLEST_HUD: f32 = 400.0;

#[derive(Clone, Copy)]
pub struct Pane {
    pub cart: usize,
    /// The player's device; `None` for someone playing alone, who has every device.
    pub controller: Option<Controller>,
    /// The pane's area, in the screen's layout units.
    pub area: Rect,
    /// The room for its HUD, and the whole pane, both in the pane's own layout units.
    pub page: Page,
    pub bleed: Rect,
    pub rotates: bool,
}

impl App {
    pub fn panes(&self) -> Vec<Pane> {
        let (scene, whole) = (self.scene(), self.display.bleed());
        let controllers = self.race_screen().map_or(&[][..], |race| &race.controllers);
        if controllers.is_empty() {
            return vec![Pane {
                cart: scene.followed,
                controller: None,
                area: whole,
                page: self.page(),
                bleed: whole,
                rotates: self.camera_rotates(),
            }];
        }
        let pane = |((cart, &controller), area): ((usize, &Controller), Rect)| {
            let safe = Rect { min: area.min.max(Vec2::ZERO), max: area.max.min(self.size()) };
            let scale = (SMALLEST_HUD / safe.size().min_element()).max(1.0);
            let is_touch =
                controller == Controller::Slider && self.launch.input_kind == InputKind::Touch;
            Pane {
                cart,
                controller: Some(controller),
                area,
                page: Page { size: safe.size() * scale, left_handed: false },
                bleed: Rect::new((area.min - safe.min) * scale, area.size() * scale),
                rotates: self.settings.camera.rotates(if is_touch {
                    InputKind::Touch
                } else {
                    InputKind::Keys
                }),
            }
        };
        scene
            .roster
            .players()
            .into_iter()
            .zip(controllers)
            .zip(self.shares(controllers.len()))
            .map(pane)
            .collect()
    }

    /// With three playing, the quarter that is left over.
    pub fn spare_pane(&self) -> Option<Rect> {
        self.shares(3)
            .nth(3)
            .filter(|_| self.race_screen().is_some_and(|race| race.controllers.len() == 3))
    }

    fn shares(&self, people: usize) -> impl Iterator<Item = Rect> + use<> {
        let (whole, middle) = (self.display.bleed(), self.size() / 2.0);
        let halves = |split: bool, low: f32, middle: f32, high: f32| {
            if split { vec![(low, middle), (middle, high)] } else { vec![(low, high)] }
        };
        let upright = is_portrait(self.size());
        let columns = halves(people > 2 || !upright, whole.min.x, middle.x, whole.max.x);
        let rows = halves(people > 2 || upright, whole.min.y, middle.y, whole.max.y);
        rows.into_iter().flat_map(move |(top, bottom)| {
            columns
                .clone()
                .into_iter()
                .map(move |(left, right)| Rect { min: vec2(left, top), max: vec2(right, bottom) })
        })
    }
}
