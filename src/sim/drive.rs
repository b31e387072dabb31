//! The list of rules that turns a driver's input into one impulse a tick.

use std::f32::consts::TAU;

use super::cart::{Cart, Clearing};
use super::helper_state::Drift;
use super::helpers::{
    air, body_language, close_shave, corner_speed, drafting, drift, launch, local_gravity,
    outside_forces, slick_walls, spin_out, steering, suspension, wall_guide,
};
use super::motion::Forces;
use super::senses::Senses;
use super::wheels::{self, Footing};
use super::{CartInput, TICK, Tuning};
use crate::math::{Vec2, direction};
use crate::track::{Floor, Ground};

/// A bent wheel pulls left and right again over this many metres.
const WONK_LENGTH: f32 = 8.0;

impl Cart {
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
        // Steering from the rear would only press the tail on a wall, and the cart could never leave it.
        let at_rear = tuning.wheels.steers_at_rear && !self.wall.touching();
        self.wheels = wheels::place(&self.motion, steer_angle, at_rear, footing, tuning);
    }
}
