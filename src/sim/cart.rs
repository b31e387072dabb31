//! A cart, and the list of rules that turns its driver's input into one impulse a tick.

use super::contacts::WallContact;
use super::helpers::drift::Drift;
use super::helpers::{corner_speed, drift, launch, slick_walls, steering};
use super::wheels::{self, Wheel};
use super::{CartInput, TICK, Tuning};
use crate::math::{Pose, Vec2, turn_between};

/// A body's place and speed, as Rapier last left them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub pose: Pose,
    pub velocity: Vec2,
    pub yaw_rate: f32,
}

impl Motion {
    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// Negative in reverse.
    pub fn forward_speed(&self) -> f32 {
        self.velocity.dot(self.pose.forward)
    }

    /// How far the nose points right of the course.
    pub fn slip(&self) -> f32 {
        turn_between(self.velocity, self.pose.forward)
    }
}

/// What the rules add up to during one tick, before the wheels have their say.
#[derive(Clone, Copy, Debug)]
pub struct Forces {
    /// At the centre of mass, in world axes.
    pub push: Vec2,
    pub torque: f32,
    /// The share of sideways grip that the wheels keep.
    pub grip: f32,
}

#[derive(Clone, Debug)]
pub struct Cart {
    pub motion: Motion,
    /// The pose one tick ago, for drawing between ticks.
    pub previous_pose: Pose,
    /// Both from -1 to 1, after the response curve.
    pub throttle: f32,
    pub handle: f32,
    pub wheels: [Wheel; 4],
    pub drift: Drift,
    /// Seconds of boost left.
    pub boost: f32,
    pub wall: WallContact,
    /// From 0 to 1: how much leaning on a wall is holding the push back.
    pub scrape: f32,
    pub wall_hits: u32,
    pub rescues: u32,
}

impl Cart {
    /// The collider is a capsule: round ends slide off corners and rivals instead of hooking.
    pub const HALF_LENGTH: f32 = 0.85;
    pub const HALF_WIDTH: f32 = 0.42;

    pub(super) fn at_rest(pose: Pose, tuning: &Tuning) -> Cart {
        let motion = Motion { pose, velocity: Vec2::ZERO, yaw_rate: 0.0 };
        Cart {
            motion,
            previous_pose: pose,
            throttle: 0.0,
            handle: 0.0,
            wheels: wheels::place(&motion, 0.0, 1.0, tuning),
            drift: Drift::default(),
            boost: 0.0,
            wall: WallContact::default(),
            scrape: 0.0,
            wall_hits: 0,
            rescues: 0,
        }
    }

    /// Obeys `input` for one tick. Returns the change of velocity and of yaw rate.
    pub(super) fn drive(&mut self, input: CartInput, tuning: &Tuning) -> (Vec2, f32) {
        let mut forces = Forces { push: Vec2::ZERO, torque: 0.0, grip: 1.0 };
        steering::read(self, input, tuning);
        slick_walls::feel_scrape(self, tuning);
        drift::apply(self, input.drift, &mut forces, tuning);
        self.push(&mut forces, tuning);
        self.spend_boost(&mut forces, tuning);
        forces.push -= self.motion.velocity * (tuning.body.air_drag * self.motion.speed());

        self.place_wheels(forces.grip, tuning);
        let (velocity_change, yaw_change) = wheels::solve(&mut self.wheels, &forces, tuning);
        (velocity_change + corner_speed::returned(self, tuning), yaw_change)
    }

    /// Works the controls without moving, as on the grid.
    pub(super) fn fidget(&mut self, input: CartInput, tuning: &Tuning) {
        steering::read(self, input, tuning);
        self.place_wheels(1.0, tuning);
    }

    fn place_wheels(&mut self, grip: f32, tuning: &Tuning) {
        let steer_angle = self.handle * steering::lock(self.motion.speed(), tuning);
        self.wheels = wheels::place(&self.motion, steer_angle, grip, tuning);
    }

    fn push(&self, forces: &mut Forces, tuning: &Tuning) {
        let strength = launch::strength(self, tuning) * slick_walls::push_left(self, tuning);
        forces.push += self.motion.pose.forward * (self.throttle * strength * tuning.body.push);
        if tuning.two_handed {
            forces.torque += self.handle * tuning.body.push * tuning.body.hand_offset;
        }
    }

    /// Boosts do not stack: the longer one stands.
    pub(super) fn grant_boost(&mut self, seconds: f32) {
        self.boost = self.boost.max(seconds);
    }

    fn spend_boost(&mut self, forces: &mut Forces, tuning: &Tuning) {
        // The brake always wins.
        if self.boost > 0.0 && self.throttle >= 0.0 {
            forces.push += self.motion.pose.forward * tuning.boost_push;
        }
        self.boost = (self.boost - TICK).max(0.0);
    }
}
