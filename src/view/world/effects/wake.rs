//! What a cart throws up as it goes.

use macroquad::color::Color;

use super::{DROP, Effects, PUFF, SLIPSTREAM, SPARK, spot_of};
use crate::math::{Vec2, ramp, vec2};
use crate::scene::Scene;
use crate::sim::wheels;
use crate::track::Floor;
use crate::ui::palette::{DRIFT_STEPS, SLATE, WHITE, YELLOW};
use crate::view::blend::mix;
use crate::view::world::districts::Districts;
use crate::view::world::particles::Spray;

impl Effects {
    /// What streams from a cart for as long as it drifts, drafts or boosts.
    pub(super) fn trail(&mut self, index: usize, scene: &Scene, seconds: f32) {
        let (cart, pose, tuning) =
            (&scene.world.carts[index], scene.pose(index), scene.world.tuning_of(index));
        let at = |local: Vec2| spot_of(scene, index, pose.point(local));
        let carried = cart.motion.velocity * 0.4;
        if cart.drift.held && !cart.suspension.airborne {
            // Smoke until the first step is earned; then sparks that grow and change colour.
            let (style, rate) = match cart.drift.step(tuning) {
                0 => (Spray { scale: Vec2::splat(0.8), scatter: 1.5, ..PUFF }, 22.0),
                step => {
                    let scale = Vec2::splat(1.15 + 0.3 * step as f32);
                    (Spray { scale, scatter: 6.0, life: 0.4, ..SPARK }, 30.0 + 12.0 * step as f32)
                }
            };
            let style = Spray { colour: DRIFT_STEPS[cart.drift.step(tuning)], ..style };
            // Dark smoke takes over as the drift wears out and drags.
            let (worn, soot) =
                (cart.drift.worn(tuning), Spray { colour: SLATE, scatter: 1.5, ..PUFF });
            for &mount in &wheels::mounts(tuning)[2..] {
                self.trails.spray(
                    style,
                    at(mount),
                    carried * 0.3,
                    seconds * rate * (1.0 - 0.6 * worn),
                );
                self.trails.spray(soot, at(mount), carried * 0.3, seconds * 30.0 * worn);
            }
        }
        for side in [-1.0, 1.0] {
            let from = at(vec2(1.3, side * (0.55 + 0.35 * self.random.f32())));
            self.trails.spray(SLIPSTREAM, from, carried, seconds * 11.0 * cart.draft.strength);
        }
        if cart.boost > 0.0 {
            let smoke = Spray { colour: YELLOW, scale: Vec2::splat(0.8), scatter: 2.0, ..PUFF };
            self.trails.spray(smoke, at(vec2(-1.4, 0.0)), carried * 0.5, seconds * 25.0);
        }
    }

    pub(super) fn splash(
        &mut self,
        index: usize,
        scene: &Scene,
        districts: &Districts,
        seconds: f32,
    ) {
        let (cart, pose) = (&scene.world.carts[index], scene.pose(index));
        let vigour =
            if cart.suspension.airborne { 0.0 } else { ramp(cart.motion.speed(), 2.0, 10.0) };
        for mount in wheels::mounts(scene.world.tuning()) {
            let (wheel, outward) = (pose.point(mount), pose.right() * mount.y.signum());
            let (style, rate) = match scene.floor_at(cart.levels.own, wheel) {
                Floor::Ice => (Spray { colour: WHITE, scatter: 2.0, ..SPARK }, 8.0),
                floor => match districts.at(wheel).liquid(floor) {
                    Some(colour) => (Spray { colour: lighter(colour), ..DROP }, 34.0),
                    None => continue,
                },
            };
            let velocity = cart.motion.velocity * 0.45 + outward * 5.0;
            self.trails.spray(
                style,
                spot_of(scene, index, wheel),
                velocity,
                seconds * rate * vigour,
            );
        }
    }
}

/// Lightens a colour, so that a drop shows against its own puddle.
fn lighter(colour: Color) -> Color {
    mix(colour, WHITE, 0.55)
}
