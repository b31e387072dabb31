//! The pointers over the players' carts. A cart stands out by itself, so one who plays alone has a
//! pointer only on the grid and under cover.

use macroquad::color::Color;

use super::Frame;
use crate::math::{Pose, Vec2, ramp, vec2};
use crate::scene::cart_colour;
use crate::ui::palette::{INK, RED, WHITE};
use crate::view::paint::{Paint, Peephole};

/// The pointer fades out between these seconds after the start signal.
const FADING: (f32, f32) = (1.2, 1.8);

pub fn draw(paint: &mut Paint, frame: &Frame, peepholes: &[Peephole]) {
    let (scene, marked) = (frame.scene, frame.scene.marked());
    let at_start = ramp(scene.world.time() as f32, FADING.1, FADING.0);
    let when_needed = peepholes.iter().map(|hole| hole.strength).fold(at_start, f32::max);
    // A camera that has drawn back must not lose the pointers.
    let scale = (frame.shot.size.min_element() / 20.0).max(1.0);
    // In a bout, a cart shows its score over it instead.
    for cart in
        marked.into_iter().filter(|&it| scene.track.file.bout.is_none() && !scene.rules.is_out(it))
    {
        paint.opacity = match () {
            _ if scene.is_shared() => 1.0,
            _ if cart == scene.followed => when_needed,
            // On the grid, friends' pointers would cover the carts and hide which is whose.
            _ => 1.0 - at_start,
        };
        let colour = scene.roster[cart].seat().map_or(RED, |_| cart_colour(cart, scene.roster));
        marker(
            paint,
            frame.shot.upright(scene.pose(cart).position),
            scale,
            colour,
            frame.ambient_time,
        );
    }
    paint.opacity = 1.0;
}

/// `over` is at the cart, and upright on the screen.
fn marker(paint: &mut Paint, over: Pose, scale: f32, colour: Color, time: f32) {
    let tip = vec2(0.0, -1.45 + (time * 5.0).sin() * 0.06);
    let triangle =
        [Vec2::ZERO, vec2(-0.3, -0.42), vec2(0.3, -0.42)].map(|p| over.point(tip + p * scale));
    paint.outline(&triangle, 0.18 * scale, INK);
    paint.polygon(&triangle, colour);
    paint.outline(&triangle, 0.04 * scale, WHITE);
}
