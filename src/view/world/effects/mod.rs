//! Particles, marks and shake. They have their own random numbers, and never affect the race.

mod wake;

use macroquad::color::Color;

use super::districts::Districts;
use super::goods::Snatches;
use super::groceries::Groceries;
use super::marks::Marks;
use super::mess::Mess;
use super::moods::Moods;
use super::particles::{Particles, Spot, Spray};
use crate::math::{Vec2, ramp, vec2};
use crate::scene::Scene;
use crate::sim::Event;
use crate::track::Good;
use crate::ui::palette::{GREEN, ORANGE, SKY, STEEL, WHITE, YELLOW};
use crate::view::art::sprites;
use crate::view::camera::Shot;
use crate::view::goods::insides;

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
    pub mess: Mess,
    pub moods: Moods,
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
            mess: Mess::default(),
            moods: Moods::default(),
            shake: 0.0,
            random: fastrand::Rng::with_seed(0),
        }
    }

    pub fn advance(&mut self, scene: &Scene, districts: &Districts, shots: &[Shot], seconds: f32) {
        self.marks.advance(scene, districts, seconds);
        self.trails.advance(seconds);
        self.bursts.advance(seconds);
        self.groceries.advance(scene, &mut self.random, seconds);
        self.snatches.advance(scene, seconds);
        self.mess.advance(scene, districts, &mut self.random, seconds);
        self.moods.advance(scene, seconds);
        self.shake *= (-SHAKE_DECAY * seconds).exp();
        scene.events.iter().for_each(|&event| self.react(event, scene));
        for cart in 0..scene.world.carts.len() {
            if shots.iter().any(|shot| shot.bounds().grown(3.0).contains(scene.pose(cart).position))
            {
                self.trail(cart, scene, seconds);
                self.splash(cart, scene, districts, seconds);
            }
        }
    }

    pub fn shake(&self, time: f32) -> Vec2 {
        vec2((time * 71.0).sin(), (time * 59.0).cos()) * self.shake
    }

    fn react(&mut self, event: Event, scene: &Scene) {
        let still = Vec2::ZERO;
        let of_cart = |cart: usize| spot_of(scene, cart, scene.pose(cart).position);
        // An event with no level of its own is on that of the nearest cart, which will have caused it.
        let near = |position: Vec2| {
            let gap = |&cart: &usize| scene.pose(cart).position.distance_squared(position);
            let nearest = (0..scene.world.carts.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
            spot_of(scene, nearest.unwrap_or(scene.followed), position)
        };
        match event {
            Event::Fell { cart } => {
                self.trails.spray(Spray { colour: STEEL, ..PUFF }, of_cart(cart), still, 8.0);
                self.jolt(scene.player() == Some(cart), 0.5);
            }
            Event::Dived { cart, at } => {
                self.trails.spray(PUFF, spot_of(scene, cart, at), still, 7.0);
                self.jolt(scene.player() == Some(cart), 0.25);
            }
            Event::DoorSlid { door, opens: false } => {
                let doorway = &scene.track.doors[door];
                for position in [doorway.from, doorway.to] {
                    let post = Spot { position, level: doorway.levels.own };
                    self.trails.spray(Spray { colour: STEEL, ..PUFF }, post, still, 3.0);
                }
            }
            Event::Hit { cart, at, strength, .. } => {
                let at = spot_of(scene, cart, at);
                self.bursts.spray(SPARK, at, still, (strength * 1.5).min(10.0));
                self.bursts.spray(STAR, at, still, 5.0 * ramp(strength, 1.8, 7.0));
                self.jolt(scene.player() == Some(cart), ramp(strength, 1.5, 9.0));
            }
            Event::Rescued { cart } => self.bursts.spray(PUFF, of_cart(cart), still, 14.0),
            Event::Smashed { at } => {
                self.bursts.spray(Spray { colour: CARDBOARD, ..PUFF }, near(at), still, 7.0)
            }
            Event::Burst { at, level } => self.fizz(Spot { position: at, level }, scene),
            Event::Broke { good: Good::Soda, at } => self.fizz(near(at), scene),
            Event::Landed { cart } => {
                self.trails.spray(Spray { colour: STEEL, ..PUFF }, of_cart(cart), still, 10.0);
                self.jolt(scene.player() == Some(cart), 0.35);
            }
            Event::Clatter { at, .. } => {
                self.bursts.spray(Spray { colour: WHITE, ..SPARK }, near(at), still, 0.7)
            }
            Event::Spilled { cart, count } => {
                self.bursts.spray(STAR, of_cart(cart), still, 4.0 + 2.0 * f32::from(count));
                self.jolt(scene.player() == Some(cart), 1.0);
            }
            Event::Broke { good, at } => {
                let (colour, at) = (insides(good), near(at));
                self.bursts.spray(
                    Spray { colour, scatter: 12.0, scale: Vec2::splat(1.7), ..DROP },
                    at,
                    still,
                    16.0,
                );
                self.marks.splat(at, colour.with_alpha(0.25));
            }
            Event::Bounced { at, .. } => {
                self.bursts.spray(Spray { colour: WHITE, ..SPARK }, near(at), still, 6.0)
            }
            Event::Struck { cart, .. } => {
                self.bursts.spray(
                    Spray { scale: Vec2::splat(2.2), ..STAR },
                    of_cart(cart),
                    still,
                    8.0,
                );
                self.jolt(scene.player() == Some(cart), 1.0);
            }
            Event::Blocked { cart } => {
                self.bursts.spray(Spray { scatter: 12.0, ..PUFF }, of_cart(cart), still, 16.0);
                self.jolt(scene.player() == Some(cart), 0.4);
            }
            Event::RungUp { cart, worth, .. } => {
                let (at, carried) = (of_cart(cart), scene.world.carts[cart].motion.velocity);
                for colour in [GREEN, YELLOW] {
                    self.bursts.spray(
                        Spray { colour, scatter: 13.0, life: 0.7, ..STAR },
                        at,
                        carried,
                        (2 + worth / 2).min(12) as f32,
                    );
                }
            }
            Event::LeftBehind { cart } => self.bursts.spray(PUFF, of_cart(cart), still, 14.0),
            Event::Dropped { at, .. } => self.bursts.spray(PUFF, near(at), still, 6.0),
            Event::Parked { cart } | Event::WonRound { cart } => {
                self.bursts.spray(STAR, of_cart(cart), still, 10.0)
            }
            // The cart shows its own horn.
            Event::Honked { .. } => {}
            Event::Took { cart, .. } | Event::Scooped { cart } | Event::Armed { cart } => self
                .bursts
                .spray(Spray { colour: GREEN, scatter: 5.0, ..SPARK }, of_cart(cart), still, 7.0),
            // Doors and movers show their own warnings.
            Event::TrackChanging
            | Event::DoorWarned { .. }
            | Event::DoorSlid { opens: true, .. }
            | Event::MoverWarned { .. } => {}
            Event::Lap { .. } | Event::Used { .. } | Event::Threw { .. } => {}
        }
    }

    fn fizz(&mut self, at: Spot, scene: &Scene) {
        for colour in [ORANGE, YELLOW, WHITE] {
            self.bursts.spray(Spray { colour, ..FIZZ }, at, Vec2::ZERO, 22.0);
        }
        self.marks.splat(at, ORANGE.with_alpha(0.4));
        let distance = scene.pose(scene.followed).position.distance(at.position);
        let is_beside = scene.world.carts[scene.followed].levels.include(at.level);
        self.jolt(scene.is_player && is_beside, ramp(distance, 10.0, 2.0));
    }

    fn jolt(&mut self, is_felt: bool, strength: f32) {
        self.shake = self.shake.max(if is_felt { MAX_SHAKE * strength } else { 0.0 });
    }
}

/// A place on the level that `cart` is on.
fn spot_of(scene: &Scene, cart: usize, position: Vec2) -> Spot {
    Spot { position, level: scene.world.carts[cart].levels.own }
}
