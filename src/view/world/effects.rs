//! Particles, marks and shake. They have their own random numbers, and never affect the race.

use macroquad::color::Color;

use super::goods::{self, Snatches};
use super::groceries::Groceries;
use super::marks::Marks;
use super::particles::{Particles, Spray};
use crate::math::{Vec2, ramp, vec2};
use crate::scene::Scene;
use crate::sim::{Event, wheels};
use crate::track::{Floor, Good};
use crate::ui::palette::{DRIFT_STEPS, GREEN, ORANGE, SKY, SLATE, STEEL, WHITE, YELLOW};
use crate::view::art::sprites;
use crate::view::camera::Shot;
use crate::view::theme_art::liquid;

const fn spray(
    sprite: crate::view::art::Sprite,
    colour: Color,
    scatter: f32,
    scale: f32,
    life: f32,
) -> Spray {
    Spray { sprite, colour, scatter, scale: vec2(scale, scale), life }
}

const SPARK: Spray = spray(sprites::SPARK, ORANGE, 8.0, 1.3, 0.3);
const STAR: Spray = spray(sprites::STAR, YELLOW, 9.0, 1.5, 0.55);
const PUFF: Spray = spray(sprites::PUFF, WHITE, 5.0, 1.7, 0.5);
const DROP: Spray = spray(sprites::DROP, WHITE, 5.0, 1.15, 0.5);
const FIZZ: Spray = spray(sprites::PUFF, ORANGE, 22.0, 1.6, 0.6);
const SLIPSTREAM: Spray =
    Spray { scale: vec2(3.2, 0.45), ..spray(sprites::SPARK, SKY, 0.3, 1.0, 0.3) };
const CARDBOARD: Color = Color::from_hex(0xdca564);

/// The hardest shake, in metres, and how fast one dies away, in 1/s.
const MAX_SHAKE: f32 = 0.22;
const SHAKE_DECAY: f32 = 9.0;

pub struct Effects {
    pub marks: Marks,
    /// Particles that trail under the carts, and particles that burst over them.
    pub trails: Particles,
    pub bursts: Particles,
    pub groceries: Groceries,
    pub snatches: Snatches,
    /// How far the camera trembles, in metres.
    shake: f32,
    random: fastrand::Rng,
}

impl Effects {
    pub fn new() -> Effects {
        Effects {
            marks: Marks::default(),
            trails: Particles::new(),
            bursts: Particles::new(),
            groceries: Groceries::default(),
            snatches: Snatches::default(),
            shake: 0.0,
            random: fastrand::Rng::with_seed(0),
        }
    }

    pub fn advance(&mut self, scene: &Scene, shots: &[Shot], seconds: f32) {
        self.marks.advance(scene, seconds);
        self.trails.advance(seconds);
        self.bursts.advance(seconds);
        self.groceries.advance(scene, &mut self.random, seconds);
        self.snatches.advance(scene, seconds);
        self.shake *= (-SHAKE_DECAY * seconds).exp();
        scene.events.iter().for_each(|&event| self.react(event, scene));
        for cart in 0..scene.world.carts.len() {
            if shots.iter().any(|shot| shot.bounds().grown(3.0).contains(scene.pose(cart).position))
            {
                self.trail(cart, scene, seconds);
                self.splash(cart, scene, seconds);
            }
        }
    }

    pub fn shake(&self, time: f32) -> Vec2 {
        vec2((time * 71.0).sin(), (time * 59.0).cos()) * self.shake
    }

    fn react(&mut self, event: Event, scene: &Scene) {
        let still = Vec2::ZERO;
        match event {
            Event::Fell { .. }
            | Event::TrackChanging
            | Event::DoorWarned { .. }
            | Event::DoorSlid { .. }
            | Event::MoverWarned { .. }
            | Event::Dived { .. } => {}
            Event::Hit { cart, at, strength, .. } => {
                self.bursts.spray(SPARK, at, still, (strength * 1.5).min(10.0));
                self.bursts.spray(STAR, at, still, 5.0 * ramp(strength, 1.8, 7.0));
                self.jolt(scene.player() == Some(cart), ramp(strength, 1.5, 9.0));
            }
            Event::Rescued { cart } => {
                self.bursts.spray(PUFF, scene.pose(cart).position, still, 14.0)
            }
            Event::Smashed { at } => {
                self.bursts.spray(Spray { colour: CARDBOARD, ..PUFF }, at, still, 7.0)
            }
            Event::Burst { at, .. } | Event::Broke { good: Good::Soda, at } => {
                for colour in [ORANGE, YELLOW, WHITE] {
                    self.bursts.spray(Spray { colour, ..FIZZ }, at, still, 22.0);
                }
                self.marks.splat(at, ORANGE.with_alpha(0.4));
                let distance = scene.pose(scene.followed).position.distance(at);
                self.jolt(scene.is_player, ramp(distance, 10.0, 2.0));
            }
            Event::Landed { cart } => {
                self.trails.spray(
                    Spray { colour: STEEL, ..PUFF },
                    scene.pose(cart).position,
                    still,
                    10.0,
                );
                self.jolt(scene.player() == Some(cart), 0.35);
            }
            Event::Clatter { at, .. } => {
                self.bursts.spray(Spray { colour: WHITE, ..SPARK }, at, still, 0.7)
            }
            Event::Spilled { cart, count } => {
                self.bursts.spray(
                    STAR,
                    scene.pose(cart).position,
                    still,
                    4.0 + 2.0 * f32::from(count),
                );
                self.jolt(scene.player() == Some(cart), 1.0);
            }
            Event::Broke { good, at } => {
                let colour = goods::insides(good);
                self.bursts.spray(
                    Spray { colour, scatter: 12.0, scale: Vec2::splat(1.7), ..DROP },
                    at,
                    still,
                    16.0,
                );
                self.marks.splat(at, colour.with_alpha(0.25));
            }
            Event::Bounced { at, .. } => {
                self.bursts.spray(Spray { colour: WHITE, ..SPARK }, at, still, 6.0)
            }
            Event::Struck { cart, .. } => {
                self.bursts.spray(
                    Spray { scale: Vec2::splat(2.2), ..STAR },
                    scene.pose(cart).position,
                    still,
                    8.0,
                );
                self.jolt(scene.player() == Some(cart), 1.0);
            }
            Event::Blocked { cart } => {
                self.bursts.spray(
                    Spray { scatter: 12.0, ..PUFF },
                    scene.pose(cart).position,
                    still,
                    16.0,
                );
                self.jolt(scene.player() == Some(cart), 0.4);
            }
            Event::RungUp { cart, worth, .. } => {
                let (at, carried) =
                    (scene.pose(cart).position, scene.world.carts[cart].motion.velocity);
                for colour in [GREEN, YELLOW] {
                    self.bursts.spray(
                        Spray { colour, scatter: 13.0, life: 0.7, ..STAR },
                        at,
                        carried,
                        (2 + worth / 2).min(12) as f32,
                    );
                }
            }
            Event::Took { cart, .. } | Event::Scooped { cart } | Event::Armed { cart } => {
                self.bursts.spray(
                    Spray { colour: GREEN, scatter: 5.0, ..SPARK },
                    scene.pose(cart).position,
                    still,
                    7.0,
                )
            }
            Event::Lap { .. } | Event::Used { .. } | Event::Threw { .. } => {}
        }
    }

    fn jolt(&mut self, is_felt: bool, strength: f32) {
        self.shake = self.shake.max(if is_felt { MAX_SHAKE * strength } else { 0.0 });
    }

    /// What streams from a cart for as long as it drifts, drafts or boosts.
    fn trail(&mut self, index: usize, scene: &Scene, seconds: f32) {
        let (cart, pose, tuning) =
            (&scene.world.carts[index], scene.pose(index), scene.world.tuning_of(index));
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
                    pose.point(mount),
                    carried * 0.3,
                    seconds * rate * (1.0 - 0.6 * worn),
                );
                self.trails.spray(soot, pose.point(mount), carried * 0.3, seconds * 30.0 * worn);
            }
        }
        for side in [-1.0, 1.0] {
            let from = pose.point(vec2(1.3, side * (0.55 + 0.35 * self.random.f32())));
            self.trails.spray(SLIPSTREAM, from, carried, seconds * 11.0 * cart.draft.strength);
        }
        if cart.boost > 0.0 {
            let smoke = Spray { colour: YELLOW, scale: Vec2::splat(0.8), scatter: 2.0, ..PUFF };
            self.trails.spray(smoke, pose.point(vec2(-1.4, 0.0)), carried * 0.5, seconds * 25.0);
        }
    }

    fn splash(&mut self, index: usize, scene: &Scene, seconds: f32) {
        let (cart, pose) = (&scene.world.carts[index], scene.pose(index));
        let vigour =
            if cart.suspension.airborne { 0.0 } else { ramp(cart.motion.speed(), 2.0, 10.0) };
        for mount in wheels::mounts(scene.world.tuning()) {
            let (wheel, outward) = (pose.point(mount), pose.right() * mount.y.signum());
            let (style, rate) = match scene.track.ground().terrain.at(wheel).floor {
                Floor::Ice => (Spray { colour: WHITE, scatter: 2.0, ..SPARK }, 8.0),
                floor => match liquid(floor, scene.track) {
                    Some(colour) => (Spray { colour: lighter(colour), ..DROP }, 34.0),
                    None => continue,
                },
            };
            let velocity = cart.motion.velocity * 0.45 + outward * 5.0;
            self.trails.spray(style, wheel, velocity, seconds * rate * vigour);
        }
    }
}

/// Lightens a colour, so that a drop shows against its own puddle.
fn lighter(colour: Color) -> Color {
    Color::from_vec(colour.to_vec().lerp(WHITE.to_vec(), 0.55))
}
