//! Carts and their shoppers.

use macroquad::color::Color;

use super::art::{Sprite, sprites};
use super::paint::Paint;
use super::palette::{self, INK, RED, WHITE};
use super::world::SHADOW;
use crate::app::Scene;
use crate::math::{Pose, Rect, Vec2, direction, ramp, vec2};
use crate::sim::wheels;

const GROCERIES: [Sprite; 3] = [sprites::GROCERIES_A, sprites::GROCERIES_B, sprites::GROCERIES_C];
const HEADS: [Sprite; 4] = [
    sprites::SHOPPER_HEAD_A,
    sprites::SHOPPER_HEAD_B,
    sprites::SHOPPER_HEAD_C,
    sprites::SHOPPER_HEAD_D,
];

/// At speed the real lock is under 10°, which nobody could see; drawn wheels turn at least this far.
const SHOWN_LOCK: f32 = 0.6;
/// A cart in the air is nearer the eye, and larger by this share for each metre.
const GROWTH: f32 = 0.4;
/// How far the basket sways at full lean, in metres. The shopper leans the other way, into the turn.
const SWAY: f32 = 0.09;
/// The shopper runs below the first speed and rides on the cart above the second, in m/s.
const HOP_ON: (f32, f32) = (7.0, 9.0);

pub fn draw(paint: &mut Paint, scene: &Scene, view: Rect) {
    let in_view = |index: &usize| view.grown(2.0).contains(scene.pose(*index).position);
    let height = |index: usize| scene.world.carts[index].suspension.height;
    let mut visible: Vec<usize> = (0..scene.world.carts.len()).filter(in_view).collect();
    visible.sort_by_key(|&index| height(index) > 0.1);
    for &index in &visible {
        let pose = scene.pose(index);
        let shadow = Pose {
            position: pose.point(vec2(-0.05, 0.0)) + SHADOW * (0.7 + 6.0 * height(index)),
            ..pose
        };
        paint.sprite(sprites::SHADOW, shadow, vec2(2.5, 1.25), WHITE.with_alpha(0.28));
    }
    for &index in &visible {
        cart(paint, scene, index, palette::livery(index, scene.player()).colour);
    }
    if let Some(player) = scene.player() {
        marker(paint, scene.pose(player).position, scene.time());
    }
}

fn cart(paint: &mut Paint, scene: &Scene, index: usize, colour: Color) {
    let (pose, state) = (scene.pose(index), &scene.world.carts[index]);
    let speed = state.motion.speed();
    // Offset by cart, so that the field does not run in step.
    let time = scene.time() + index as f32 * 0.37;
    let nearness = 1.0 + state.suspension.height.clamp(-0.1, 2.0) * GROWTH;
    let mut layer = |sprite: Sprite, offset: Vec2, turn: f32, tint: Color| {
        let pose = Pose {
            position: pose.point(offset * nearness),
            forward: pose.forward.rotate(direction(turn)),
        };
        paint.sprite(sprite, pose, Vec2::splat(nearness), tint);
    };

    let tuning = scene.world.tuning();
    let wobble = (time * 38.0).sin() * 0.2 * ramp(speed, 0.5, 6.0);
    for (which, (mount, wheel)) in wheels::mounts(tuning).into_iter().zip(&state.wheels).enumerate()
    {
        let turn = match which {
            0 | 1 if tuning.wheels.front_grip.is_some() => state.handle * SHOWN_LOCK,
            _ => state.motion.pose.forward.angle_to(wheel.facing),
        };
        let wonky = if which == index % 2 { wobble } else { 0.0 };
        layer(sprites::WHEEL, mount * vec2(1.0, 1.1), turn + wonky, WHITE);
    }

    let running = ramp(speed, 0.1, 1.5) * ramp(speed, HOP_ON.1, HOP_ON.0);
    for side in [-1.0, 1.0] {
        let stride = (time * 19.0).sin() * side * 0.17 - 0.08;
        layer(sprites::SHOE, vec2(-0.9 + stride * running, side * 0.11), 0.0, WHITE);
    }
    layer(sprites::CART_FRAME, Vec2::ZERO, 0.0, WHITE);
    // From above, a lean or a tilt shows as the higher layers shifting over the lower.
    let sway = -state.lean * SWAY - state.suspension.tilt * 0.5;
    layer(sprites::CART_BASKET, sway, 0.0, WHITE);
    layer(GROCERIES[index % GROCERIES.len()], sway * 1.5, 0.0, WHITE);
    layer(sprites::CART_TRIM, sway, 0.0, colour);
    let (hands, twist) = (sway + vec2(0.0, -0.15 * state.lean.y), -0.3 * state.lean.y);
    layer(sprites::SHOPPER_BODY, hands, twist, colour);
    layer(HEADS[index % HEADS.len()], hands, twist, WHITE);
}

/// A pointer over the player's cart, so that it is found by shape and not only by colour.
fn marker(paint: &mut Paint, cart: Vec2, time: f32) {
    let tip = cart + vec2(0.0, -1.2 + (time * 5.0).sin() * 0.06);
    let triangle = [tip, tip + vec2(-0.33, -0.48), tip + vec2(0.33, -0.48)];
    paint.outline(&triangle, 0.24, INK);
    paint.polygon(&triangle, RED);
    paint.outline(&triangle, 0.1, WHITE);
}
