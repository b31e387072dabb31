//! Each person's share of the screen.

use super::Scene;
use crate::controls::Controller;
use crate::math::{Rect, Vec2, vec2};
use crate::ui::{Display, is_portrait};

#[derive(Clone, Copy)]
pub struct Pane {
    pub cart: usize,
    /// The player's device; `None` for someone playing alone, who has every device.
    pub controller: Option<Controller>,
    /// The whole pane, and the part of it that no notch covers, in layout units.
    pub area: Rect,
    pub safe: Rect,
    /// Whether its camera turns with the cart.
    pub rotates: bool,
}

impl Pane {
    pub fn all(scene: &Scene, display: Display) -> Vec<Pane> {
        let pane = |cart, controller, area| Pane {
            cart,
            controller,
            area,
            safe: safe(area, display),
            rotates: false,
        };
        if scene.controllers.is_empty() {
            return vec![pane(scene.followed, None, display.bleed())];
        }
        let players = scene.roster.players().into_iter().zip(scene.controllers);
        let placed = players.zip(shares(scene.controllers.len(), display));
        placed.map(|((cart, &controller), area)| pane(cart, Some(controller), area)).collect()
    }

    /// With three playing, the quarter that is left over: all of it, and its safe part.
    pub fn spare(scene: &Scene, display: Display) -> Option<(Rect, Rect)> {
        let people = scene.controllers.len();
        shares(people, display)
            .nth(people)
            .filter(|_| people > 2)
            .map(|area| (area, safe(area, display)))
    }

    /// Whether the mouse or a finger drives this pane's cart.
    pub fn has_slider(&self) -> bool {
        self.controller.is_none_or(|controller| controller == Controller::Slider)
    }
}

fn safe(area: Rect, display: Display) -> Rect {
    Rect { min: area.min.max(Vec2::ZERO), max: area.max.min(display.size()) }
}

fn shares(people: usize, display: Display) -> impl Iterator<Item = Rect> {
    let (whole, middle) = (display.bleed(), display.size() / 2.0);
    let halves = |split: bool, low: f32, middle: f32, high: f32| {
        if split { vec![(low, middle), (middle, high)] } else { vec![(low, high)] }
    };
    let upright = is_portrait(display.size());
    let columns = halves(people > 2 || !upright, whole.min.x, middle.x, whole.max.x);
    let rows = halves(people > 2 || upright, whole.min.y, middle.y, whole.max.y);
    rows.into_iter().flat_map(move |(top, bottom)| {
        let cell = move |(left, right)| Rect { min: vec2(left, top), max: vec2(right, bottom) };
        columns.clone().into_iter().map(cell)
    })
}
