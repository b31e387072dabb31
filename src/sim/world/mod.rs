//! Carts on a floor: the physics that every set of rules shares.

mod snapshot;
mod tick;

use std::ops::Range;
use std::sync::Arc;

use rapier2d::prelude::{ColliderHandle, MassProperties, PhysicsWorld};

use super::bodies::{self, CartBody, motion_of, to_rapier};
use super::fixtures::Fixtures;
use super::groceries::{Action, Groceries, Shop};
use super::helpers::slick_walls;
use super::props::Props;
use super::{
    Cart, Event, Model, Motion, PhysicsVersion, Prop, TICK, Thing, Tuning, layers, seconds,
};
use crate::math::{Pose, Rect, Vec2};
use crate::track::{Good, Level, Levels, PropKind, Surface, Track};

pub struct World {
    pub track: Arc<Track>,
    /// In the order of the match's roster.
    pub carts: Vec<Cart>,
    pub props: Props,
    pub groceries: Groceries,
    pub fixtures: Fixtures,
    /// What happened during the last tick.
    pub events: Vec<Event>,
    pub tick: u32,
    /// The tick of the start signal.
    pub start_tick: u32,
    /// The match's only source of randomness.
    pub random: fastrand::Rng,
    /// The standard cart's tuning, and each cart's own for its model and its load.
    tuning: Tuning,
    tunings: Vec<Tuning>,
    physics: PhysicsWorld,
    walls: Vec<ColliderHandle>,
    cart_bodies: Vec<CartBody>,
}

impl World {
    /// Classic carts at rest, with no props yet. Each is on the level of the road under it.
    pub fn new(track: Arc<Track>, starts: &[Pose], tuning: Tuning) -> World {
        let mut physics = PhysicsWorld::new();
        physics.gravity = Vec2::ZERO;
        physics.integration_parameters.dt = TICK;
        let carts = Vec::from_iter(
            starts
                .iter()
                .map(|&pose| Cart::at_rest(pose, track.level_near(pose.position), &tuning)),
        );
        let mut world = World {
            walls: bodies::insert_walls(&mut physics, &track),
            cart_bodies: carts
                .iter()
                .map(|cart| {
                    bodies::insert_cart(
                        &mut physics,
                        cart.motion.pose,
                        layers::of_cart(cart, &tuning),
                    )
                })
                .collect(),
            fixtures: Fixtures::set_out(&track, &mut physics),
            carts,
            props: Props::default(),
            groceries: Groceries::default(),
            events: Vec::new(),
            tick: 0,
            start_tick: 0,
            random: fastrand::Rng::with_seed(0),
            tunings: vec![tuning.clone(); starts.len()],
            tuning: tuning.clone(),
            track,
            physics,
        };
        world.retune(tuning);
        world
    }

    /// Replaces the props with those of the track's that are `wanted`.
    pub fn set_out_props(&mut self, wanted: fn(PropKind) -> bool) {
        self.props.bodies().for_each(|(body, _)| _ = self.physics.remove_body(body));
        self.props = Props::set_out(&self.track, wanted, self.version(), &mut self.physics);
    }

    /// The same carts at the same moment, on another track and with no props yet.
    pub fn moved_to(&self, track: Arc<Track>) -> World {
        let poses = Vec::from_iter(self.carts.iter().map(|cart| cart.motion.pose));
        let mut world = World::new(track, &poses, self.tuning.clone());
        (world.tick, world.start_tick, world.random) =
            (self.tick, self.start_tick, self.random.clone());
        world.fixtures.laps = self.fixtures.laps;
        for (index, cart) in self.carts.iter().enumerate() {
            // An edit may have raised or lowered the road under it.
            let storey = world.track.on(cart.levels.own);
            let has_floor = storey.walls.clearance(cart.motion.pose.position) > 0.0;
            let levels =
                if has_floor { Levels::only(storey.level) } else { world.carts[index].levels };
            let (clearing, half_length) = (Default::default(), world.carts[index].half_length);
            world.carts[index] = Cart { levels, clearing, half_length, ..cart.clone() };
            world.load(index, cart.load);
            world.launch(index, cart.motion.velocity, cart.motion.yaw_rate);
        }
        if self.groceries.is_in_play() {
            world.groceries = self.groceries.clone();
            world.shop(|shop| shop.fill_shelves());
        }
        world
    }

    pub fn version(&self) -> PhysicsVersion {
        self.tuning.version
    }

    pub fn started(&self) -> bool {
        self.tick >= self.start_tick
    }

    /// Seconds since the start signal; negative during the countdown.
    pub fn time(&self) -> f64 {
        seconds(self.tick) - seconds(self.start_tick)
    }

    /// The ground of one level, as it is on this lap.
    pub fn surface(&self, level: Level) -> Surface<'_> {
        Surface { terrain: &self.track.on(level).terrain, lap: self.fixtures.laps.current }
    }

    /// The standard cart's tuning, from which the other models' are derived.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn tuning_of(&self, cart: usize) -> &Tuning {
        &self.tunings[cart]
    }

    /// Sets each cart's model.
    pub fn equip(&mut self, models: impl IntoIterator<Item = Model>) {
        self.carts.iter_mut().zip(models).for_each(|(cart, model)| cart.model = model);
        self.retune(self.tuning().clone());
    }

    /// Changes the tuning. It takes effect at once, even in mid-corner.
    pub fn retune(&mut self, tuning: Tuning) {
        let leaves = self.fixtures.doors.iter().flat_map(|door| door.leaves);
        self.walls
            .iter()
            .copied()
            .chain(leaves)
            .for_each(|walls| slick_walls::coat(&mut self.physics.colliders[walls], &tuning));
        self.tuning = tuning;
        (0..self.carts.len()).for_each(|cart| self.load(cart, self.carts[cart].load));
    }

    /// Sets what a cart carries, in kg.
    pub fn load(&mut self, cart: usize, kg: f32) {
        self.carts[cart].load = kg;
        self.tunings[cart] = self.carts[cart].model.fit(&self.tuning).laden(kg);
        let (PhysicsWorld { bodies, colliders, .. }, (body, collider)) =
            (&mut self.physics, self.cart_bodies[cart]);
        let build = &self.tunings[cart].body;
        if std::mem::replace(&mut self.carts[cart].half_length, build.half_length)
            != build.half_length
        {
            colliders[collider].set_shape(bodies::cart_shape(build.half_length));
        }
        colliders[collider].set_mass_properties(MassProperties::new(
            Vec2::ZERO,
            build.mass,
            build.inertia,
        ));
        bodies[body].recompute_mass_properties_from_colliders(colliders);
        bodies[body].set_angular_damping(build.angular_damping);
    }

    /// Does something with the groceries, and passes what that did to the carts on to their bodies.
    pub fn shop<T>(&mut self, action: impl FnOnce(&mut Shop) -> T) -> T {
        let World { groceries, fixtures, carts, tunings, track, random, events, .. } = self;
        let outcome = action(&mut Shop {
            groceries,
            fixtures,
            carts,
            tunings,
            track,
            random,
            events,
            tick: self.tick,
        });
        for cart in 0..self.groceries.baskets.len() {
            let (body, kg) = (self.cart_bodies[cart].0, self.groceries.baskets[cart].kg());
            if self.physics.bodies[body].linvel() != self.carts[cart].motion.velocity {
                self.physics.bodies[body].set_linvel(self.carts[cart].motion.velocity, true);
            }
            if kg != self.carts[cart].load {
                self.load(cart, kg);
            }
        }
        outcome
    }

    /// The cart's top good, and what using it would do now.
    pub fn next_use(&self, cart: usize) -> Option<(Good, Action)> {
        self.groceries.next_use(cart, &self.carts, &self.track, &self.fixtures)
    }

    /// Which way the second cart was pushed, if the two touched during the last tick.
    pub fn push_between(&self, first: usize, second: usize) -> Option<Vec2> {
        let [first, second] = [first, second].map(|cart| self.cart_bodies[cart].1);
        let pair = self.physics.narrow_phase.contact_pair(first, second)?;
        (pair.total_impulse() * if pair.collider1 == first { 1.0 } else { -1.0 }).try_normalize()
    }

    pub fn throw(&mut self, thing: Thing, motion: Motion) {
        self.props.add(thing, motion, self.track.ground().level, &mut self.physics);
    }

    /// Racks up cans at `pose`, and returns their numbers for [`Props::get`].
    pub fn stack_cans(&mut self, pose: Pose, level: Level) -> Range<usize> {
        self.props.stack_cans(pose, level)
    }

    /// The props in or near `area`, in no particular order.
    pub fn props_near(&self, area: Rect) -> impl Iterator<Item = &Prop> {
        self.props.near(area, &self.physics)
    }

    /// Sets a cart going, as the starting condition of a trial.
    pub fn launch(&mut self, index: usize, velocity: Vec2, yaw_rate: f32) {
        let body = &mut self.physics.bodies[self.cart_bodies[index].0];
        body.set_linvel(velocity, true);
        body.set_angvel(yaw_rate, true);
        self.carts[index].motion = motion_of(body);
    }

    /// Stands a cart at `pose` on its own level, at rest, and counts the rescue.
    pub fn rescue(&mut self, index: usize, pose: Pose) {
        self.rescue_to(index, pose, self.carts[index].levels.own);
    }

    pub fn rescue_to(&mut self, index: usize, pose: Pose, level: Level) {
        self.physics.bodies[self.cart_bodies[index].0].set_position(to_rapier(pose), true);
        let Cart { model, load, wall_hits, rescues, drift_boosts, is_out_of_the_way, .. } =
            self.carts[index];
        let at_rest = Cart::at_rest(pose, level, self.tuning_of(index));
        self.carts[index] = Cart {
            model,
            load,
            wall_hits,
            rescues: rescues + 1,
            drift_boosts,
            is_out_of_the_way,
            ..at_rest
        };
        self.launch(index, Vec2::ZERO, 0.0);
        self.events.push(Event::Rescued { cart: index });
    }

    #[cfg(feature = "bench")]
    pub fn bare_physics(&self) -> PhysicsWorld {
        bodies::copy(&self.physics)
    }
}
