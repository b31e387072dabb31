//! What happens in one tick, in order.

use rapier2d::prelude::RigidBodyHandle;

use super::World;
use crate::math::{Pose, Rect, Vec2, ramp, turn_between};
use crate::sim::bodies::motion_of;
use crate::sim::fixtures::{Fixtures, Stage};
use crate::sim::helpers::outside_forces;
use crate::sim::senses::Senses;
use crate::sim::{CartInput, Event, Motion, TICK, contacts, layers};
use crate::track::Level;

/// A recorded step that would need more speed than this was a reset, in m/s.
const FASTEST_RECORDED: f32 = 40.0;

impl World {
    /// One tick, with one input for each cart.
    pub fn step(&mut self, inputs: &[CartInput]) {
        self.begin_tick();
        self.sound_horns(inputs);
        self.drive_carts(inputs);
        self.stage(Fixtures::push);
        self.props.prepare(&self.carts, self.tick, self.version(), &mut self.physics);
        self.physics.step();
        self.follow_carts();
        self.follow_props();
        if self.groceries.is_in_play() {
            self.shop(|shop| shop.step(inputs));
        }
        if cfg!(any(test, debug_assertions)) {
            assert!(self.physics.quarantine().is_empty(), "a body stopped being finite");
        }
    }

    /// One tick in which nothing moves but the controls.
    pub fn hold(&mut self, inputs: &[CartInput]) {
        self.begin_tick();
        for ((cart, &input), tuning) in self.carts.iter_mut().zip(inputs).zip(&self.tunings) {
            cart.move_controls(input, tuning);
        }
    }

    /// One tick in which the carts go to recorded `poses`, with no physics.
    pub fn step_to(&mut self, inputs: &[CartInput], poses: impl Iterator<Item = Pose>) {
        self.hold(inputs);
        for (cart, pose) in self.carts.iter_mut().zip(poses) {
            let before = cart.motion.pose;
            let velocity =
                ((pose.position - before.position) / TICK).clamp_length_max(FASTEST_RECORDED);
            let yaw_rate = turn_between(before.forward, pose.forward) / TICK;
            (cart.previous_pose, cart.motion) = (before, Motion { pose, velocity, yaw_rate });
        }
    }

    fn begin_tick(&mut self) {
        self.tick += 1;
        self.events.clear();
        self.stage(Fixtures::advance);
    }

    fn stage(&mut self, action: fn(&mut Fixtures, &mut Stage)) {
        let (tick, time) = (self.tick, self.time());
        let World {
            fixtures,
            track,
            carts,
            cart_bodies: bodies,
            tunings,
            props,
            physics,
            events,
            ..
        } = self;
        action(
            fixtures,
            &mut Stage { track, carts, bodies, tunings, props, physics, events, tick, time },
        );
    }

    /// Use sounds the horn when there is nothing to use.
    fn sound_horns(&mut self, inputs: &[CartInput]) {
        for (cart, _) in inputs.iter().enumerate().filter(|(_, input)| input.use_good) {
            if self.groceries.baskets.get(cart).is_none_or(|basket| basket.top().is_none()) {
                self.events.push(Event::Honked { cart });
            }
        }
    }

    fn drive_carts(&mut self, inputs: &[CartInput]) {
        for (index, &input) in inputs.iter().enumerate() {
            let tuning = &self.tunings[index];
            let (storey, lap) =
                (self.track.on(self.carts[index].levels.own), self.fixtures.laps.current);
            let mut senses = Senses::of(&self.carts[index], &self.carts, storey, lap, tuning);
            self.fixtures.cover(&self.carts[index], &mut senses.ground);
            self.groceries.cover(index, &self.carts[index], &mut senses.ground);
            let (cart, (body, collider)) = (&mut self.carts[index], self.cart_bodies[index]);
            let was_airborne = cart.suspension.airborne;
            let (velocity_change, yaw_change) = cart.drive(input, &senses, tuning);
            let body = &mut self.physics.bodies[body];
            body.set_linvel(body.linvel() + velocity_change, true);
            body.set_angvel(body.angvel() + yaw_change, true);

            let groups = layers::of_cart(cart, tuning);
            if self.physics.colliders[collider].collision_groups() != groups {
                self.physics.colliders[collider].set_collision_groups(groups);
            }
            self.events.extend(
                (was_airborne && !cart.suspension.airborne)
                    .then_some(Event::Landed { cart: index }),
            );
        }
    }

    fn follow_carts(&mut self) {
        for (index, cart) in self.carts.iter_mut().enumerate() {
            let (body, collider) = self.cart_bodies[index];
            cart.previous_pose = cart.motion.pose;
            cart.motion = motion_of(&self.physics.bodies[body]);
            let tuning = &self.tunings[index];
            self.events.extend(contacts::feel(index, cart, collider, &self.physics, tuning));
            self.events.extend(cart.find_footing(index, &self.track, tuning));
        }
    }

    fn follow_props(&mut self) {
        self.props.follow(
            &mut self.physics,
            &self.track,
            self.fixtures.laps.current,
            &self.tuning,
            self.tick,
            &mut self.events,
        );
        for index in 0..self.events.len() {
            if let Event::Burst { at, level } = self.events[index] {
                self.blast(at, level);
            }
        }
    }

    /// Shoves everything near `centre` away from it, unless a wall or a door is between.
    fn blast(&mut self, centre: Vec2, level: Level) {
        let blast = &self.tuning.blast;
        self.props
            .give_bodies_within(Rect::around([centre]).grown(blast.radius), &mut self.physics);
        let mut shove = |body: RigidBodyHandle, position: Vec2| {
            let (away, distance) = (position - centre).normalize_and_length();
            (distance < blast.radius
                && !self.fixtures.bar_way(&self.track, level, centre, position))
            .then(|| {
                let body = &mut self.physics.bodies[body];
                let speed = (blast.impulse / body.mass()).min(blast.max_speed)
                    * ramp(distance, blast.radius, 0.0);
                body.set_linvel(body.linvel() + away * speed, true);
                (speed, body.linvel())
            })
        };
        let props = self.props.bodies().filter(|(_, prop)| prop.level == level);
        props.for_each(|(body, prop)| _ = shove(body, prop.motion.pose.position));
        for (cart, &(body, _)) in self.carts.iter_mut().zip(&self.cart_bodies) {
            if cart.levels.include(level)
                && let Some((strength, velocity)) = shove(body, cart.motion.pose.position)
            {
                cart.motion.velocity = velocity;
                outside_forces::knock(cart, strength, &self.tuning);
            }
        }
    }
}
