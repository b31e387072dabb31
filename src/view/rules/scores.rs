//! A tag with each cart's score, and arrows to the carts that are out of sight.

use macroquad::color::Color;

use crate::math::{Pose, Vec2, vec2};
use crate::scene::Scene;
use crate::sorting::Arrange;
use crate::ui::palette::{INK, WHITE, YELLOW};
use crate::view::art::sprites;
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::rules::{Overlay, badges};
use crate::view::text::label;

/// From the edge of the view to an arrow's middle.
const INSET: f32 = 24.0;

/// Draws each cart's score over it; the followed cart's goes under it, out of the way ahead.
/// For a cart out of sight, the score sits at the edge of `room`,
/// clear of the `corners`, and points toward it.
pub fn draw(paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
    let Overlay { bleed, room, corners, .. } = *overlay;
    let (on_screen, leader) = (|point: Vec2| overlay.place(point), scene.rules.top_scorer());
    let (room, mut order) = (room.grown(-INSET), Vec::from_iter(0..scene.world.carts.len()));
    let own = on_screen(scene.pose(scene.followed).position).clamp(room.min + 1.0, room.max - 1.0);
    let (mut placed, own_cart) = (Vec::new(), scene.own_cart());
    order.arrange_by_key(|&cart| (Some(cart) == own_cart, scene.roster[cart].seat().is_some()));
    for cart in order {
        let (position, colour) = (scene.pose(cart).position, livery(cart, scene.roster).colour);
        // A camera that has drawn back must not leave the tag on top of its cart.
        let over = (0.9 + 15.0 * overlay.shot.size.x / bleed.size().x).max(1.8);
        let mut at =
            overlay.above(position, if Some(cart) == own_cart { -0.5 - over } else { over });
        if !bleed.contains(on_screen(position)) {
            let way = (on_screen(position) - own).normalize_or(Vec2::X);
            let edge = Vec2::select(way.cmpgt(Vec2::ZERO), room.max, room.min);
            let wanted = own + way * ((edge - own) / way).abs().min_element();
            at = *placed.push_mut(badges::place(wanted, room, corners, &placed));
            arrow(paint, Pose { position: at, forward: way }, colour);
        }
        let radius = if Some(cart) == own_cart { 14.0 } else { 12.0 };
        paint.disc(at, radius + 1.5, INK);
        paint.disc(at, radius - 0.5, colour);
        paint.disc(at, radius - 3.5, WHITE);
        label(&scene.rules.score(cart).unwrap_or(0).to_string(), radius, INK)
            .centred()
            .within(1.25 * radius)
            .draw(paint, at);
        if leader == Some(cart) {
            let over = at - vec2(0.0, radius + 6.0);
            paint.icon(sprites::ICON_CROWN, over, 1.0, INK);
            paint.icon(sprites::ICON_CROWN, over + vec2(0.0, 0.5), 0.72, YELLOW);
        }
    }
}

/// The tip that makes a round tag at `pose` a pointer.
pub fn arrow(paint: &mut Paint, pose: Pose, colour: Color) {
    let tip = [vec2(22.0, 0.0), vec2(6.0, 10.5), vec2(6.0, -10.5)].map(|corner| pose.point(corner));
    paint.outline(&tip, 4.0, INK);
    paint.polygon(&tip, colour);
}
