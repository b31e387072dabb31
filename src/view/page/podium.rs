//! The prize-giving at the end of a cup. Each part's place follows from the time.

use std::f32::consts::PI;

use macroquad::color::Color;

use crate::math::{Pose, Rect, Vec2, direction, ramp, vec2};
use crate::play::Character;
use crate::ui::palette::{METALS, WHITE, YELLOW};
use crate::view::art::Sprite;
use crate::view::art::sprites::*;
use crate::view::livery::face;
use crate::view::paint::Paint;

/// Lengths are in the stage's units, from the middle of its bottom edge.
const FLOOR: f32 = -20.0;
/// For each place: its step, where that stands, its height, and the second at which its driver lands.
const STEPS: [(Sprite, f32, f32, f32); 3] = [
    (PODIUM_STEP_FIRST, 0.0, 58.0, 1.5),
    (PODIUM_STEP_SECOND, -76.0, 42.0, 0.95),
    (PODIUM_STEP_THIRD, 76.0, 30.0, 0.4),
];
/// Where those who are not on the steps stand.
const WINGS: [f32; 5] = [146.0, -146.0, 167.0, -167.0, 125.0];
const NECK: Vec2 = vec2(0.0, -36.0);
const SHOULDER: Vec2 = vec2(10.0, -31.0);
const ARM: f32 = 19.0;

struct Stage<'a> {
    paint: &'a mut Paint,
    origin: Vec2,
    scale: f32,
    time: f32,
}

/// With no `time`, everyone is in place and stands still.
pub fn draw(paint: &mut Paint, drivers: &[(Character, Color)], time: Option<f32>, area: Rect) {
    let size = PODIUM_STAGE.extent.size();
    let scale = (area.size() / size).min_element();
    let origin = area.centre() + vec2(0.0, size.y / 2.0 * scale);
    let mut stage = Stage { paint, origin, scale, time: time.unwrap_or(0.0) };
    stage.put(PODIUM_STAGE, Vec2::ZERO, WHITE);
    stage.spotlights();
    let (winners, others) = drivers.split_at(drivers.len().min(STEPS.len()));
    if let (Some(&(_, colour)), ..2) = (winners.first(), others.len()) {
        stage.put(PODIUM_CART, vec2(WINGS[1], FLOOR), colour);
    }
    for (rank, (&driver, (step, x, height, lands))) in winners.iter().zip(STEPS).enumerate().rev() {
        stage.put(step, vec2(x, FLOOR), WHITE);
        // Each leaps up from behind the step, third first, and then hops for joy.
        let since = time.map_or(f32::MAX, |time| time - lands);
        stage.paint.opacity = ramp(since, -0.4, -0.3);
        let hop = match time {
            Some(_) if since < 0.0 => 14.0 * (PI * since / 0.4).sin().abs(),
            Some(_) => (7.0 - 2.0 * rank as f32) * (since * 5.5).sin().abs(),
            None => 0.0,
        };
        stage.driver(driver, vec2(x, FLOOR - height - hop), Some(METALS[rank]));
        stage.paint.opacity = 1.0;
    }
    others.iter().zip(WINGS).for_each(|(&driver, x)| stage.driver(driver, vec2(x, FLOOR), None));
    stage.put(PODIUM_CROWD, vec2(0.0, -2.0), WHITE);
}

impl Stage<'_> {
    fn point(&self, at: Vec2) -> Vec2 {
        self.origin + at * self.scale
    }

    fn put(&mut self, sprite: Sprite, at: Vec2, tint: Color) {
        self.put_turned(sprite, Pose::new(at, 0.0), 1.0, tint);
    }

    fn put_turned(&mut self, sprite: Sprite, pose: Pose, size: f32, tint: Color) {
        let pose = Pose { position: self.point(pose.position), ..pose };
        self.paint.sprite(sprite, pose, Vec2::splat(self.scale * size), tint);
    }

    fn spotlights(&mut self) {
        for side in [-1.0, 1.0] {
            let aim = side * (10.0 + 45.0 * (self.time * 0.9 + side).sin());
            let beam = [
                (side * 150.0 - 5.0, -197.0),
                (side * 150.0 + 5.0, -197.0),
                (aim + 50.0, FLOOR),
                (aim - 50.0, FLOOR),
            ];
            let beam = beam.map(|(x, y)| self.point(vec2(x, y)));
            self.paint.ramp(beam, YELLOW.with_alpha(0.34), YELLOW.with_alpha(0.05));
        }
    }

    /// A driver who has a trophy of this `metal` waves it. One who has none sulks.
    fn driver(&mut self, (driver, colour): (Character, Color), feet: Vec2, metal: Option<Color>) {
        let (face, skin) = face(driver, metal.is_some());
        let wave = (self.time * 7.0 + feet.x).sin();
        for side in [-1.0, 1.0] {
            let angle = if metal.is_some() { -0.55 + 0.2 * wave * side } else { 1.25 };
            let shoulder = Pose {
                position: feet + SHOULDER * vec2(side, 1.0),
                forward: direction(angle) * vec2(side, 1.0),
            };
            let hand = shoulder.point(vec2(ARM, 0.0));
            self.put_turned(PODIUM_ARM, shoulder, 1.0, colour);
            if let (Some(metal), 1.0) = (metal, side) {
                let size = 27.0 / TROPHY.extent.size().y;
                self.put_turned(TROPHY, Pose::new(hand + vec2(3.0, -10.0), 0.25), size, metal);
            }
            self.put(PODIUM_HAND, hand, skin.colour);
        }
        self.put(PODIUM_BODY, feet, colour);
        let nod = if metal.is_some() { 0.08 * wave } else { 0.1 + 0.06 * (self.time * 1.6).sin() };
        self.put_turned(face, Pose::new(feet + NECK, nod), 1.0, WHITE);
    }
}
