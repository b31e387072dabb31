//! The podium, with a plaque under each step.

use crate::context::Context;
use crate::math::{Vec2, vec2};
use crate::play::Roster;
use crate::scene::cart_colour;
use crate::screens::{Node, Picture};
use crate::ui::Surface;
use crate::ui::palette::{INK, METALS};
use crate::ui::widgets::{column, grid, label, picture};
use crate::words::{driver_name, text};

/// After this many seconds the stage may come to rest, so that a game left here costs nothing.
pub const CEREMONY: f32 = 20.0;

/// The largest stage that leaves `room_below` units of height for the rest of the dialog.
pub fn stage_size(room_below: f32, context: &Context) -> Vec2 {
    let room = context.size() - vec2(40.0, room_below);
    let height = room.y.min(room.x / 1.8).clamp(60.0, 340.0);
    vec2(1.8 * height, height)
}

/// `standings` has each cart with its points, from first to last. The ceremony is `age` seconds in.
pub fn winners(standings: &[(usize, u32)], roster: &Roster, age: f32, height: f32) -> Node {
    let is_shown =
        |&(rank, &(cart, _)): &(usize, &(usize, u32))| rank < 3 || roster[cart].seat().is_some();
    let shown = standings.iter().enumerate().filter(is_shown);
    let drivers =
        shown.map(|(_, &(cart, _))| (roster[cart].character(), cart_colour(cart, roster)));
    let plaque = |rank: usize| {
        let Some(&(cart, points)) = standings.get(rank) else { return column([]) };
        let words = column([
            label(driver_name(cart, roster), 13.0, INK).centred().max_lines(2),
            label(text!("podium-points", points = points), 10.5, INK).centred(),
        ]);
        words.gap(0.0).padding(2.0, 2.0).justify_centre().on(Surface::Plate(METALS[rank]))
    };
    let stage = picture(Picture::Podium { drivers: drivers.collect(), age }).height(height);
    column([stage, grid(3, 5.0, [1, 0, 2].map(plaque)).unmirrored()])
}
