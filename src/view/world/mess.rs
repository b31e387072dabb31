//! What a crash does to the place: walls and shelves rock, and shed things that stay on the road.

use super::Frame;
use super::districts::Districts;
use super::tumble::Tumbler;
use crate::math::{Pose, Vec2, direction, ramp};
use crate::scene::Scene;
use crate::sim::Event;
use crate::track::Level;
use crate::view::paint::Paint;

/// A hit sheds one thing for each multiple of this strength, in m/s.
const SHEDDING_HIT: f32 = 1.1;
const MOST_SHED: usize = 7;
/// Once this much lies about, nothing more falls. Eight carts seldom shed a fifth of it in a race.
pub const MOST_LITTER: usize = 600;
/// How far a knock is felt, in metres, and for how many seconds.
const REACH: f32 = 3.6;
const ROCKING_TIME: f32 = 1.2;
/// A cart that passes this near to litter, in metres, scatters it.
const KICKING: f32 = 0.6;

#[derive(Default)]
pub struct Mess {
    knocks: Vec<Knock>,
    pub litter: Vec<Tumbler>,
}

struct Knock {
    at: Vec2,
    level: Level,
    /// Into the wall, with a length from 0 to 1.
    push: Vec2,
    age: f32,
}

impl Mess {
    pub fn advance(
        &mut self,
        scene: &Scene,
        districts: &Districts,
        random: &mut fastrand::Rng,
        seconds: f32,
    ) {
        self.knocks.iter_mut().for_each(|knock| knock.age += seconds);
        self.knocks.retain(|knock| knock.age < ROCKING_TIME);
        for &event in scene.events {
            let Event::Hit { cart, at, strength, is_wall: true } = event else { continue };
            let (cart, shed) = (&scene.world.carts[cart], districts.at(at).shed());
            let (level, along) = (cart.levels.own, cart.motion.velocity * 0.25);
            let wall = scene.track.on(level).walls.nearest(at);
            // A door or a mover counts as a wall too, but has nothing to shed.
            if wall.distance > 0.3 {
                continue;
            }
            let push = -wall.normal * ramp(strength, -1.0, 6.0);
            self.knocks.push(Knock { at, level, push, age: 0.0 });
            let count = ((strength / SHEDDING_HIT) as usize).min(MOST_SHED);
            for _ in 0..count.min(MOST_LITTER - self.litter.len()) {
                let outward = wall.normal.rotate(direction(2.4 * random.f32() - 1.2));
                self.litter.push(Tumbler {
                    level,
                    sprite: shed[random.usize(..shed.len())],
                    pose: Pose::new(at + wall.normal.perp() * (1.6 * random.f32() - 0.8), 0.0),
                    velocity: along + outward * (0.6 + 1.8 * random.f32()),
                    spin: 24.0 * random.f32() - 12.0,
                    age: 0.0,
                });
            }
        }
        for thing in self.litter.iter_mut().filter(|it| it.age > 1.0 && it.velocity.length() < 1.0)
        {
            for cart in scene.world.carts.iter().filter(|cart| !cart.suspension.airborne) {
                let away = thing.pose.position - cart.motion.pose.position;
                if away.length() < KICKING && cart.levels.include(thing.level) {
                    let speed = cart.motion.speed();
                    thing.velocity =
                        (cart.motion.velocity + away.normalize_or_zero() * speed) / 2.0;
                    thing.spin = 2.0 * speed;
                }
            }
        }
        self.litter.retain_mut(|thing| thing.advance(scene.track, seconds));
    }

    /// How far something that stands `at` is tipped: the shift of a point that is a metre up.
    pub fn rocking(&self, at: Vec2, level: Level) -> Vec2 {
        let swing = |knock: &Knock| (knock.age * 17.0).sin() * 0.3;
        self.felt(at, level).map(|(knock, force)| knock.push * force * swing(knock)).sum()
    }

    /// The step that somebody who stands `at` has jumped back, in metres.
    pub fn flinch(&self, at: Vec2, level: Level) -> Vec2 {
        let jump = |(knock, force): (&Knock, f32)| {
            (at - knock.at).normalize_or_zero() * force.sqrt() * ramp(knock.age, 0.0, 0.1)
        };
        self.felt(at, level).map(jump).sum::<Vec2>().clamp_length_max(1.0) * 0.7
    }

    /// Draws the litter that is in the air, which goes over the carts, or that on the floor.
    pub fn draw(&self, paint: &mut Paint, frame: &Frame, in_air: bool) {
        let near = self.litter.iter().filter(|it| frame.view.grown(1.0).contains(it.pose.position));
        for thing in near.filter(|it| it.is_in_air() == in_air) {
            if frame.shows(thing.level, thing.pose.position) {
                thing.draw(paint, 1.5);
            }
        }
    }

    /// Each knock that reaches `at`, and the share of it that is left there.
    fn felt(&self, at: Vec2, level: Level) -> impl Iterator<Item = (&Knock, f32)> {
        // Scenery is drawn with the lowest storey, but lines every road up to the ground.
        let near = self.knocks.iter().filter(move |it| it.level.max(0) == level.max(0));
        near.map(move |knock| {
            let left = ramp(knock.age, ROCKING_TIME, 0.0);
            (knock, ramp(knock.at.distance(at), REACH, 1.0) * left * left)
        })
    }
}
