//! Skid marks and sparks. They have their own random numbers, and touch nothing in the race.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use macroquad::color::Color;

use super::paint::Paint;
use super::palette::{DRIFT_STEPS, INK, ORANGE, STEEL, WHITE, YELLOW};
use crate::app::Scene;
use crate::math::{Rect, Vec2, direction, ramp, vec2};
use crate::sim::{Event, wheels};

const MAX_MARKS: usize = 1500;
const MAX_SPARKS: usize = 600;
const MARK_LIFE: f32 = 7.0;
/// A wheel that slides faster than this leaves a mark, in m/s.
const SKID_SPEED: f32 = 1.6;

pub struct Effects {
    marks: VecDeque<Mark>,
    sparks: Vec<Spark>,
    /// Where each cart's rear wheels last marked the floor.
    pens: Vec<[Option<Vec2>; 2]>,
    random: fastrand::Rng,
    time: f32,
}

struct Mark {
    ends: [Vec2; 2],
    darkness: f32,
    made: f32,
}

struct Spark {
    position: Vec2,
    velocity: Vec2,
    age: f32,
    style: Spray,
}

/// A kind of particle.
#[derive(Clone, Copy)]
struct Spray {
    colour: Color,
    /// The fastest that one flies off, in m/s.
    scatter: f32,
    radius: f32,
    life: f32,
}

const IMPACT: Spray = Spray { colour: YELLOW, scatter: 7.0, radius: 0.11, life: 0.35 };
const PUFF: Spray = Spray { colour: WHITE, scatter: 5.0, radius: 0.4, life: 0.5 };
const FLAME: Spray = Spray { colour: ORANGE, scatter: 1.5, radius: 0.2, life: 0.3 };
const DRIFT: Spray = Spray { colour: WHITE, scatter: 3.5, radius: 0.13, life: 0.35 };

const FIZZ: Spray = Spray { colour: ORANGE, scatter: 22.0, radius: 0.34, life: 0.6 };
const SLIPSTREAM: Spray = Spray { colour: STEEL, scatter: 0.5, radius: 0.07, life: 0.3 };
const CARDBOARD: Color = Color::from_hex(0xdca564);

impl Effects {
    pub fn new() -> Effects {
        let random = fastrand::Rng::with_seed(0);
        Effects { marks: VecDeque::new(), sparks: Vec::new(), pens: Vec::new(), random, time: 0.0 }
    }

    pub fn advance(&mut self, scene: &Scene, view: Rect, seconds: f32) {
        self.time += seconds;
        for spark in &mut self.sparks {
            spark.age += seconds;
            spark.position += spark.velocity * seconds;
            spark.velocity *= (-5.0 * seconds).exp();
        }
        self.sparks.retain(|spark| spark.age < spark.style.life);
        while self.marks.len() > MAX_MARKS
            || self.marks.front().is_some_and(|m| self.time - m.made > MARK_LIFE)
        {
            self.marks.pop_front();
        }

        self.pens.resize(scene.world.carts.len(), [None; 2]);
        scene.events.iter().for_each(|&event| self.react(event, scene));
        for cart in 0..scene.world.carts.len() {
            self.skid(cart, scene);
            if view.grown(3.0).contains(scene.pose(cart).position) {
                self.trail(cart, scene, seconds);
            }
        }
    }

    fn react(&mut self, event: Event, scene: &Scene) {
        match event {
            Event::Hit { at, strength, .. } => {
                self.spray(IMPACT, at, Vec2::ZERO, (strength * 2.0).min(16.0))
            }
            Event::Rescued { cart } => {
                self.pens[cart] = [None; 2];
                self.spray(PUFF, scene.pose(cart).position, Vec2::ZERO, 16.0);
            }
            Event::Smashed { at } => {
                self.spray(Spray { colour: CARDBOARD, ..PUFF }, at, Vec2::ZERO, 8.0)
            }
            Event::Burst { at } => {
                for colour in [ORANGE, YELLOW, WHITE] {
                    self.spray(Spray { colour, ..FIZZ }, at, Vec2::ZERO, 30.0);
                }
            }
            Event::Landed { cart } => self.spray(
                Spray { colour: STEEL, radius: 0.25, ..PUFF },
                scene.pose(cart).position,
                Vec2::ZERO,
                10.0,
            ),
            Event::Lap { .. } => {}
        }
    }

    fn skid(&mut self, cart: usize, scene: &Scene) {
        let mounts = wheels::mounts(scene.world.tuning());
        for (side, pen) in self.pens[cart].iter_mut().enumerate() {
            let slide = scene.world.carts[cart].wheels[2 + side].sliding().length();
            let here = scene.pose(cart).point(mounts[2 + side]);
            match *pen {
                _ if slide < SKID_SPEED || scene.world.carts[cart].suspension.airborne => {
                    *pen = None
                }
                Some(last) if last.distance(here) < 0.25 => {}
                last => {
                    let darkness = ramp(slide, SKID_SPEED * 0.7, 5.0);
                    self.marks.extend(last.map(|last| Mark {
                        ends: [last, here],
                        darkness,
                        made: self.time,
                    }));
                    *pen = Some(here);
                }
            }
        }
    }

    /// What streams from a cart for as long as it drifts, drafts or boosts.
    fn trail(&mut self, index: usize, scene: &Scene, seconds: f32) {
        let (cart, pose, tuning) =
            (&scene.world.carts[index], scene.pose(index), scene.world.tuning());
        let carried = cart.motion.velocity * 0.4;
        if cart.drift.held {
            let step = cart.drift.step(tuning);
            let style = Spray { colour: DRIFT_STEPS[step], ..DRIFT };
            for mount in &wheels::mounts(tuning)[2..] {
                self.spray(
                    style,
                    pose.point(*mount),
                    carried,
                    seconds * (15.0 + 25.0 * step as f32),
                );
            }
        }
        for side in [-0.6, 0.6] {
            self.spray(
                SLIPSTREAM,
                pose.point(vec2(0.9, side)),
                carried,
                seconds * 50.0 * cart.draft.strength,
            );
        }
        if cart.boost > 0.0 {
            for colour in [ORANGE, YELLOW] {
                self.spray(
                    Spray { colour, ..FLAME },
                    pose.point(vec2(-1.15, 0.0)),
                    carried,
                    seconds * 45.0,
                );
            }
        }
    }

    /// A fraction of `count` is the chance of one more, so that rates hold at any frame rate.
    fn spray(&mut self, style: Spray, position: Vec2, velocity: Vec2, count: f32) {
        let count = ((count + self.random.f32()) as usize).min(MAX_SPARKS - self.sparks.len());
        for _ in 0..count {
            let scatter = direction(self.random.f32() * TAU)
                * style.scatter
                * (0.3 + 0.7 * self.random.f32());
            self.sparks.push(Spark { position, velocity: velocity + scatter, age: 0.0, style });
        }
    }

    pub fn draw_marks(&self, paint: &mut Paint, view: Rect) {
        for mark in self.marks.iter().filter(|mark| view.grown(1.0).contains(mark.ends[0])) {
            let freshness = ramp(self.time - mark.made, MARK_LIFE, MARK_LIFE / 2.0);
            paint.line(&mark.ends, 0.1, INK.with_alpha(0.25 * mark.darkness * freshness));
        }
    }

    pub fn draw_sparks(&self, paint: &mut Paint) {
        for Spark { position, age, style, .. } in &self.sparks {
            paint.disc(*position, style.radius * (1.0 - (age / style.life).powi(2)), style.colour);
        }
    }
}
