//! A cart, and the list of rules that turns its driver's input into one impulse a tick.

use std::f32::consts::TAU;

use super::contacts::WallContact;
use super::helpers::air::{self, Flight};
use super::helpers::close_shave::{self, Shave};
use super::helpers::drafting::{self, Draft};
use super::helpers::drift::{self, Drift};
use super::helpers::spin_out::{self, SpinOut};
use super::helpers::suspension::{self, Suspension};
use super::helpers::{
    body_language, corner_speed, launch, local_gravity, outside_forces, slick_walls, steering,
    wall_guide,
};
use super::senses::{Clearing, Senses};
use super::wheels::{self, Footing, Wheel};
use super::{CartInput, Model, TICK, Tuning, state_fields};
use crate::math::{Pose, Vec2, direction, turn_between};
use crate::track::{Floor, Ground, Level, Levels, NearestWall};

/// A bent wheel pulls left and right again over this many metres.
const WONK_LENGTH: f32 = 8.0;

/// A body's place and speed, as Rapier last left them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub pose: Pose,
    pub velocity: Vec2,
    pub yaw_rate: f32,
}

state_fields!(Motion: pose, velocity, yaw_rate);

impl Motion {
    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// The speed along the heading; negative in reverse.
    pub fn forward_speed(&self) -> f32 {
        self.velocity.dot(self.pose.forward)
    }

    /// How far the nose points right of the course.
    pub fn slip(&self) -> f32 {
        turn_between(self.velocity, self.pose.forward)
    }
}

/// The forces that the rules add up during one tick, before the wheels are solved.
#[derive(Clone, Copy, Debug)]
pub struct Forces {
    /// The driving force along the heading, in N. It needs the floor to push against.
    pub drive: f32,
    /// The force at the centre of mass, in world axes.
    pub push: Vec2,
    pub torque: f32,
    /// The share of sideways grip that the wheels keep.
    pub grip: f32,
}

#[derive(Clone, Debug)]
pub struct Cart {
    pub model: Model,
    /// Its model's, in metres.
    pub half_length: f32,
    pub motion: Motion,
    /// The pose one tick ago, for drawing between ticks.
    pub previous_pose: Pose,
    pub levels: Levels,
    /// Whether it is high enough to pass over a barrier, or has not yet come off one.
    pub is_over_barriers: bool,
    /// Whether it has finished, and lets other carts through it so as not to block the line.
    pub is_out_of_the_way: bool,
    /// The seconds since it fell into a pit, until it is put back.
    pub fall: Option<f32>,
    /// The seconds for which it has been pressing on a mover, beside a wall.
    pub(super) pressed_for: f32,
    /// The throttle and the steering, each from -1 to 1, after the response curve.
    pub throttle: f32,
    pub handle: f32,
    pub wheels: [Wheel; 4],
    pub drift: Drift,
    /// Seconds of boost left.
    pub boost: f32,
    pub wall: WallContact,
    /// From 0 to 1: how much leaning on a wall is holding the push back.
    pub scrape: f32,
    pub draft: Draft,
    pub shave: Shave,
    pub suspension: Suspension,
    pub flight: Flight,
    /// From 0 to 1: how loose a knock has left the wheels.
    pub stagger: f32,
    pub spin_out: Option<SpinOut>,
    /// The acceleration that the drawn cart leans with, as (forward, right), up to length 1.
    pub lean: Vec2,
    /// How far it has rolled, in metres.
    pub(super) rolled: f32,
    pub(super) clearing: Clearing,
    /// What it carries, in kg.
    pub load: f32,
    /// Other carts pass through it.
    pub is_shielded: bool,
    pub wall_hits: u32,
    pub rescues: u32,
    pub drift_boosts: u32,
}

state_fields!(Cart: motion, previous_pose, levels, is_over_barriers, is_out_of_the_way, fall, pressed_for, throttle, handle, wheels, drift, boost, wall, scrape, draft, shave,
    suspension, flight, stagger, spin_out, lean, rolled, clearing, load, is_shielded, wall_hits, rescues,
    drift_boosts; except model, half_length);

impl Cart {
    /// The collider is a capsule: round ends slide off corners and rivals instead of hooking.
    /// Every model has this width, and all but one this length.
    pub const HALF_LENGTH: f32 = 0.85;
    pub const HALF_WIDTH: f32 = 0.42;

    pub(super) fn at_rest(pose: Pose, level: Level, tuning: &Tuning) -> Cart {
        let motion = Motion { pose, velocity: Vec2::ZERO, yaw_rate: 0.0 };
        Cart {
            model: Model::default(),
            half_length: tuning.body.half_length,
            motion,
            previous_pose: pose,
            levels: Levels::only(level),
            is_over_barriers: false,
            is_out_of_the_way: false,
            fall: None,
            pressed_for: 0.0,
            throttle: 0.0,
            handle: 0.0,
            wheels: wheels::place(&motion, 0.0, [Footing::PLAIN; 4], tuning),
            drift: Drift::default(),
            boost: 0.0,
            wall: WallContact::default(),
            scrape: 0.0,
            draft: Draft::default(),
            shave: Shave::default(),
            suspension: Suspension::default(),
            flight: Flight::default(),
            stagger: 0.0,
            spin_out: None,
            lean: Vec2::ZERO,
            rolled: 0.0,
            clearing: Clearing::default(),
            load: 0.0,
            is_shielded: false,
            wall_hits: 0,
            rescues: 0,
            drift_boosts: 0,
        }
    }

    /// Obeys `input` for one tick. Returns the change of velocity and of yaw rate.
    pub(super) fn drive(
        &mut self,
        input: CartInput,
        senses: &Senses,
        tuning: &Tuning,
    ) -> (Vec2, f32) {
        if let Some(wall) = senses.wall {
            self.clearing = Clearing { centre: self.motion.pose.position, radius: wall.distance };
        }
        if self.fall.is_some() {
            /// The share of its speed that a falling cart loses each tick, against the pit's side.
            const SLOWING: f32 = 0.1;
            (self.drift, self.boost) = (Drift::default(), 0.0);
            return (self.motion.velocity * -SLOWING, 0.0);
        }
        // The driver of a spinning cart can only hold on.
        let input = self
            .spin_out
            .map_or(input, |_| CartInput { device: input.device, ..CartInput::default() });
        let forces = &mut Forces { drive: 0.0, push: Vec2::ZERO, torque: 0.0, grip: 1.0 };
        steering::read(self, input, tuning);
        suspension::apply(self, &senses.ground, forces, tuning);
        local_gravity::apply(&senses.ground, forces, tuning);
        outside_forces::apply(self, forces, tuning);
        slick_walls::feel_scrape(self, tuning);
        wall_guide::apply(self, senses.wall, forces, tuning);
        close_shave::apply(self, senses.wall, tuning);
        drift::apply(self, input.drift, forces, tuning);
        drift::twist(self, forces, tuning);
        drafting::apply(self, senses.leader_speed, forces, tuning);
        self.spend_boost(&senses.ground, forces, tuning);
        spin_out::apply(self, forces, tuning);
        self.push(&senses.ground, forces, tuning);
        self.place_wheels(self.footing(&senses.ground, forces.grip, tuning), tuning);

        let (mut change, yaw_change) = wheels::solve(&mut self.wheels, forces, tuning);
        change += corner_speed::returned(self, tuning);
        body_language::apply(self, change, tuning);
        (change + air::land(self, tuning), yaw_change)
    }

    /// Moves the throttle, the handle and the wheels, but not the cart, as on the grid.
    pub(super) fn move_controls(&mut self, input: CartInput, tuning: &Tuning) {
        steering::read(self, input, tuning);
        self.place_wheels([Footing::PLAIN; 4], tuning);
    }

    /// Boosts do not stack: the longer one stands.
    pub(super) fn grant_boost(&mut self, seconds: f32) {
        self.boost = self.boost.max(seconds);
    }

    fn spend_boost(&mut self, ground: &[Ground; 4], forces: &mut Forces, tuning: &Tuning) {
        if !self.suspension.airborne && ground.iter().any(|under| under.floor == Floor::Boost) {
            self.grant_boost(tuning.strip_boost);
        }
        // Braking overrides a boost.
        if self.boost > 0.0 && self.throttle >= 0.0 {
            forces.drive += tuning.boost_push;
        }
        self.boost = (self.boost - TICK).max(0.0);
    }

    /// Adds the throttle's push and every other drive, scaled by the floor's traction, and the
    /// air's drag.
    fn push(&self, ground: &[Ground; 4], forces: &mut Forces, tuning: &Tuning) {
        let strength = launch::strength(self.throttle, self.motion.forward_speed(), tuning);
        forces.drive += self.throttle * strength * tuning.body.push;
        let floors = ground.iter().map(|under| tuning.floor(under.floor).traction);
        let traction = if self.suspension.airborne { 0.0 } else { floors.sum::<f32>() / 4.0 };
        forces.push += self.motion.pose.forward
            * (forces.drive * traction * slick_walls::push_left(self, tuning));
        if tuning.two_handed {
            forces.torque += self.handle * tuning.body.push * tuning.body.hand_offset * traction;
        }
        forces.push -= self.motion.velocity * (tuning.body.air_drag * self.motion.speed());
    }

    /// Each wheel feels its own floor and its own load.
    fn footing(&self, ground: &[Ground; 4], grip: f32, tuning: &Tuning) -> [Footing; 4] {
        std::array::from_fn(|index| {
            let (floor, load) = (tuning.floor(ground[index].floor), self.suspension.loads[index]);
            Footing {
                grip: grip * floor.grip * suspension::grip(load, tuning),
                rolling: floor.rolling * load.min(2.0),
                velocity: ground[index].velocity,
            }
        })
    }

    fn place_wheels(&mut self, footing: [Footing; 4], tuning: &Tuning) {
        self.rolled = (self.rolled + self.motion.speed() * TICK) % WONK_LENGTH;
        let wonk = if tuning.wheels.wonk == 0.0 {
            0.0
        } else {
            tuning.wheels.wonk * direction(TAU * self.rolled / WONK_LENGTH).y
        };
        let lock =
            if tuning.wheels.swivels { 0.0 } else { steering::lock(self.motion.speed(), tuning) };
        let steer_angle = (self.handle + wonk) * lock;
        self.wheels = wheels::place(&self.motion, steer_angle, footing, tuning);
    }

    /// The point of the cart's outline that lies farthest along `toward`.
    pub(super) fn edge_toward(&self, toward: Vec2) -> Vec2 {
        let pose = self.motion.pose;
        let end = (self.half_length - Cart::HALF_WIDTH).copysign(toward.dot(pose.forward));
        pose.position + pose.forward * end + toward.normalize_or_zero() * Cart::HALF_WIDTH
    }

    /// From the cart's outline to the wall nearest its centre, in metres.
    pub(super) fn gap_to(&self, wall: NearestWall) -> f32 {
        wall.distance
            + (self.edge_toward(-wall.normal) - self.motion.pose.position).dot(wall.normal)
    }
}
