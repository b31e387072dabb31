//! A plan for a whole run: a path, with where to drift and where to lift. A simple driver follows it.

use std::f32::consts::PI;
use std::ops::Range;

use crate::math::{Vec2, direction};
use crate::play::{Match, MatchSpec};
use crate::sim::helpers::steering;
use crate::sim::{CartInput, Device, World};

/// Metres between its points.
const SPACING: f32 = 0.5;
/// The driver aims this many metres ahead, plus as far as the cart goes in so many seconds.
const LOOK: (f32, f32) = (1.2, 0.2);
/// The handle has this many positions each way. Few make for a small replay.
const NOTCHES: f32 = 10.0;
/// The plan runs on for this many points past the finish, to give the last metres an aim.
const RUN_OFF: usize = 160;

#[derive(Clone, Copy)]
pub struct Point {
    position: Vec2,
    drifts: bool,
    throttle: f32,
}

pub struct Plan(pub Vec<Point>);

impl Plan {
    /// The plan that a run followed.
    pub fn of_run(spec: MatchSpec, inputs: &[CartInput]) -> Plan {
        let mut game = Match::new(spec).expect("it fits");
        let mut position = game.world.carts[0].motion.pose.position;
        let mut points = Vec::new();
        for &input in inputs {
            game.step(&[input]);
            let cart = game.world.carts[0].motion;
            while position.distance(cart.pose.position) >= SPACING {
                position = position.move_towards(cart.pose.position, SPACING);
                let throttle = if input.throttle() < -0.3 { -1.0 } else { 1.0 };
                points.push(Point { position, drifts: input.drift, throttle });
            }
        }
        let step = game.world.carts[0].motion.velocity.normalize_or_zero() * SPACING;
        let run_off = (1..=RUN_OFF).map(|count| position + step * count as f32);
        points.extend(run_off.map(|position| Point { position, drifts: false, throttle: 1.0 }));
        Plan(points)
    }

    fn at(&self, point: usize) -> Point {
        self.0[point.min(self.0.len() - 1)]
    }

    /// The point that `position` is abreast of, walking on from the one that it was.
    pub fn follow(&self, mut point: usize, position: Vec2) -> usize {
        let gap = |point: usize| self.at(point).position.distance_squared(position);
        while let Some(step) = (1..=3).find(|step| gap(point + step) < gap(point)) {
            point += step;
        }
        point
    }

    /// The metres that a cart has come, measured to a spot a little way on, and the way to that.
    pub fn progress(&self, point: usize, position: Vec2) -> (f32, Vec2) {
        let aim = point + 8;
        let (way, to_go) = (self.at(aim).position - position).normalize_and_length();
        (aim as f32 * SPACING - to_go, way)
    }

    /// Steers along the arc to a point ahead.
    pub fn input(&self, point: usize, world: &World) -> CartInput {
        let (motion, tuning) = (world.carts[0].motion, world.tuning_of(0));
        let (Point { drifts, throttle, .. }, speed) = (self.at(point), motion.speed());
        let aim = self.at(point + ((LOOK.0 + LOOK.1 * speed) / SPACING) as usize).position;
        let (way, distance) = (aim - motion.pose.position).normalize_and_length();
        let course = (motion.velocity + motion.pose.forward * 2.0).normalize_or_zero();
        let arc = 2.0 * course.perp_dot(way) / distance.max(SPACING);
        let handle = match drifts || tuning.wheels.swivels {
            true => arc * speed / tuning.drift.yaw_rate,
            false => 1.2 * arc * tuning.wheelbase() / steering::lock(speed, tuning),
        };
        let stick = steering::stick_for((handle * NOTCHES).round() / NOTCHES, tuning);
        let throttle = if speed < 4.0 { 1.0 } else { throttle };
        CartInput { drift: drifts, ..CartInput::new(Device::Stick, throttle, stick) }
    }

    /// Makes one small change at random, to points within `stretch`.
    pub fn vary(&mut self, stretch: Range<usize>, random: &mut fastrand::Rng) {
        let mut part = |shortest: usize, longest: usize| {
            let start = random.usize(stretch.clone());
            start..(start + random.usize(shortest..longest)).min(stretch.end + shortest)
        };
        let (long, short) = (part(10, 44), part(1, 9));
        let aside = (2.0 * random.f32() - 1.0) * [0.25, 0.6, 1.5][random.usize(..3)];
        match random.u8(..20) {
            0..9 => self.bow(long, aside),
            9..12 => self.set(long, |point| point.drifts = true),
            12 => self.set(long, |point| (point.drifts, point.throttle) = (false, 1.0)),
            13..15 => self.set(short, |point| point.drifts = true),
            15..17 => self.set(short, |point| (point.drifts, point.throttle) = (false, 1.0)),
            17 => self.set(short, |point| point.throttle = -1.0),
            // A drift earns more from a wide entry, so the two are tried together.
            _ => {
                self.bow(
                    long.start.saturating_sub(long.len() / 2).max(stretch.start)..long.end,
                    aside,
                );
                self.set(long, |point| point.drifts = true);
            }
        }
    }

    fn set(&mut self, part: Range<usize>, change: impl Fn(&mut Point)) {
        self.0.iter_mut().take(part.end).skip(part.start).for_each(change);
    }

    /// Bends a part of the path sideways, by `metres` at its middle.
    fn bow(&mut self, part: Range<usize>, metres: f32) {
        let right = |point: usize| {
            (self.at(point + 2).position - self.at(point.saturating_sub(2)).position).perp()
        };
        let rights = Vec::from_iter(part.clone().map(|point| right(point).normalize_or_zero()));
        for (step, (point, right)) in self.0.iter_mut().skip(part.start).zip(rights).enumerate() {
            let sine = direction(PI * step as f32 / part.len() as f32).y;
            point.position += right * (metres * sine * sine);
        }
    }
}
