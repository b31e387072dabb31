//! Each person's share of the screen.

use super::Scene;
use crate::controls::Controller;
use crate::math::{Rect, Vec2, vec2};
use crate::ui::{Display, is_portrait};

#[derive(Clone, Copy)]
pub struct Pane {
    /// In a view that everyone shares, the cart that matters most.
    pub cart: usize,
    /// The player's device; `None` in a view of the whole screen.
    pub controller: Option<Controller>,
    /// The whole pane, and the part of it that no notch covers, in layout units.
    pub area: Rect,
    pub safe: Rect,
    /// Whether its camera turns with the cart.
    pub rotates: bool,
}

impl Pane {
    /// One for each seat, in their order, unless one view serves everyone.
    pub fn all(scene: &Scene, display: Display) -> Vec<Pane> {
        let pane = |cart, controller, area| Pane {
            cart,
            controller,
            area,
            safe: safe(area, display),
            rotates: false,
        };
        if !scene.is_split() {
            return vec![pane(scene.followed, None, display.bleed())];
        }
        let players = scene.roster.players().into_iter().zip(scene.controllers);
        let placed = players.zip(deal(scene.controllers, display));
        placed.map(|((cart, &controller), area)| pane(cart, Some(controller), area)).collect()
    }

    /// With an odd number playing, the cell that is left over: all of it, and its safe part.
    pub fn spare(scene: &Scene, display: Display) -> Option<(Rect, Rect)> {
        let cells = scene.is_split().then(|| deal(scene.controllers, display))?;
        cells.get(scene.controllers.len()).map(|&area| (area, safe(area, display)))
    }
}

fn safe(area: Rect, display: Display) -> Rect {
    Rect { min: area.min.max(Vec2::ZERO), max: area.max.min(display.size()) }
}

/// Each controller's cell, and then any spare. Whoever has a corner gets the cell that holds it.
fn deal(controllers: &[Controller], display: Display) -> Vec<Rect> {
    let mut free = cells(controllers.len(), display);
    let claims = Vec::from_iter(controllers.iter().map(|&controller| {
        let Controller::Corner(corner) = controller else { return None };
        let index =
            free.iter().position(|cell| cell.contains(corner.area(display.size()).centre()));
        Some(free.remove(index?))
    }));
    let mut free = free.into_iter();
    let dealt =
        Vec::from_iter(claims.into_iter().filter_map(|claim| claim.or_else(|| free.next())));
    dealt.into_iter().chain(free).collect()
}

/// Two lines of cells along the screen, which keeps each near square. A cart may head any way.
fn cells(people: usize, display: Display) -> Vec<Rect> {
    let (whole, size) = (display.bleed(), display.size());
    let (along, across) = if people > 2 { (people.div_ceil(2), 2) } else { (2, 1) };
    let (columns, rows) = if is_portrait(size) { (across, along) } else { (along, across) };
    let counts = vec2(columns as f32, rows as f32);
    // The outermost cells reach under any notch.
    let corner = |index: Vec2| {
        let inner = Vec2::select(index.cmpeq(counts), whole.max, size * index / counts);
        Vec2::select(index.cmpeq(Vec2::ZERO), whole.min, inner)
    };
    let indices = (0..rows * columns).map(|at| vec2((at % columns) as f32, (at / columns) as f32));
    indices.map(|index| Rect { min: corner(index), max: corner(index + 1.0) }).collect()
}
