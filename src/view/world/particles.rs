//! Short-lived specks: sparks, puffs, drops and stars.

use std::f32::consts::TAU;

use macroquad::color::Color;

use super::Frame;
use crate::math::{Pose, Vec2, direction, ramp, vec2};
use crate::track::Level;
use crate::view::art::Sprite;
use crate::view::paint::Paint;

const MAX_PARTICLES: usize = 600;
/// The drag that slows particles, in 1/s.
const DRAG: f32 = 5.0;

/// A kind of particle.
#[derive(Clone, Copy)]
pub struct Spray {
    pub sprite: Sprite,
    pub colour: Color,
    /// The fastest that one flies off, in m/s.
    pub scatter: f32,
    pub scale: Vec2,
    pub life: f32,
}

/// A place on one level.
#[derive(Clone, Copy)]
pub struct Spot {
    pub position: Vec2,
    pub level: Level,
}

struct Particle {
    level: Level,
    pose: Pose,
    velocity: Vec2,
    size: f32,
    age: f32,
    style: Spray,
}

pub struct Particles {
    alive: Vec<Particle>,
    random: fastrand::Rng,
}

impl Particles {
    pub fn new() -> Particles {
        Particles { alive: Vec::new(), random: fastrand::Rng::with_seed(0) }
    }

    pub fn advance(&mut self, seconds: f32) {
        let kept = (-DRAG * seconds).exp();
        self.alive.retain_mut(|particle| {
            particle.age += seconds;
            particle.pose.position += particle.velocity * seconds;
            particle.velocity *= kept;
            particle.age < particle.style.life
        });
    }

    /// Emits `count` particles. A fractional part is the chance of one more, so that rates hold at
    /// any frame rate.
    pub fn spray(
        &mut self,
        style: Spray,
        Spot { position, level }: Spot,
        velocity: Vec2,
        count: f32,
    ) {
        let random = &mut self.random;
        for _ in 0..((count + random.f32()) as usize).min(MAX_PARTICLES - self.alive.len()) {
            let scatter =
                direction(random.f32() * TAU) * style.scatter * (0.3 + 0.7 * random.f32());
            let velocity = velocity + scatter;
            let pose = Pose { position, forward: velocity.normalize_or(Vec2::X) };
            self.alive.push(Particle {
                level,
                pose,
                velocity,
                size: 0.7 + 0.6 * random.f32(),
                age: 0.0,
                style,
            });
        }
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame) {
        let shown = self.alive.iter().filter(|it| frame.shows(it.level, it.pose.position));
        for Particle { pose, size, age, style, .. } in shown {
            let swell = ramp(*age, -0.06, 0.05) * (1.0 - (age / style.life).powi(2));
            paint.sprite(
                style.sprite,
                *pose,
                style.scale * vec2(swell, swell) * *size,
                style.colour,
            );
        }
    }
}
