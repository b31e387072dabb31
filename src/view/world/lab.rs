//! The Handling Lab's part of the scene: signs on the floor, and arrows on the wheels.

use std::f32::consts::TAU;

use crate::math::{Pose, Vec2, direction};
use crate::scene::Scene;
use crate::screens::WHEEL_ARROWS;
use crate::sim::wheels::{self, Wheel};
use crate::ui::palette::SLATE;
use crate::view::camera::Shot;
use crate::view::paint::Paint;
use crate::view::text::label;

/// The velocity and its two parts share a scale, so that the parts visibly add up.
const METRES_PER_SPEED: f32 = 0.28;
const METRES_PER_NEWTON: f32 = 0.008;

/// In the order of [`WHEEL_ARROWS`]: rolling, velocity, force and sliding.
const VECTORS: [fn(&Wheel) -> Vec2; 4] = [
    |wheel| wheel.rolling() * METRES_PER_SPEED,
    |wheel| wheel.velocity * METRES_PER_SPEED,
    |wheel| (wheel.force() * METRES_PER_NEWTON).clamp_length_max(5.0),
    |wheel| wheel.sliding() * METRES_PER_SPEED,
];

pub fn signs(paint: &mut Paint, scene: &Scene, shot: Shot) {
    for (name, at) in scene.signs.iter().filter(|(_, at)| shot.bounds().grown(4.0).contains(*at)) {
        let name = paint.words.get(name);
        label(&name, 0.7, SLATE.with_alpha(0.8)).centred().turned(shot.turn).draw(paint, *at);
    }
}

pub fn arrows(paint: &mut Paint, scene: &Scene) {
    let (cart, pose) = (&scene.world.carts[scene.followed], scene.pose(scene.followed));
    for (layer, ((_, colour, tip), vector)) in WHEEL_ARROWS.into_iter().zip(VECTORS).enumerate() {
        // The rolling part is the widest, since the velocity often lies right on it, and so needs no tip.
        let (width, tip_radius) = if layer == 0 { (0.15, 0.0) } else { (0.07, 0.17) };
        for (mount, wheel) in wheels::mounts(scene.world.tuning()).into_iter().zip(&cart.wheels) {
            let (forward, length) = vector(wheel).normalize_and_length();
            let from = Pose { position: pose.point(mount), forward };
            if length > 0.05 {
                let radius = f32::min(tip_radius, length / 2.0);
                let middle = Vec2::X * (length - radius);
                let corners = corners_of(tip).map(|corner| from.point(middle + corner * radius));
                paint.line(&[from.position, from.point(middle)], width, colour);
                paint.polygon(&Vec::from_iter(corners), colour);
            }
        }
    }
}

/// The shape of a tip's mark in the legend, on a circle of radius 1.
fn corners_of(tip: char) -> impl Iterator<Item = Vec2> {
    let count: u8 = match tip {
        '▶' => 3,
        '◆' => 4,
        _ => 12,
    };
    (0..count).map(move |corner| direction(TAU * f32::from(corner) / f32::from(count)))
}
