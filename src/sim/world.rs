//! Carts on a floor: the physics that every set of rules shares.

use std::hash::Hasher;
use std::sync::Arc;

use rapier2d::prelude::{
    Aabb, CoefficientCombineRule, ColliderBuilder, ColliderHandle, MassProperties, PhysicsWorld,
    QueryFilter, RigidBodyBuilder, RigidBodyHandle, SharedShape,
};

use super::bodies::{self, motion_of, to_rapier};
use super::helpers::{air, outside_forces, slick_walls};
use super::props::Props;
use super::senses::Senses;
use super::{Cart, CartInput, Event, Model, Motion, Prop, TICK, Thing, Tuning, contacts};
use crate::math::{Pose, Rect, Vec2, ramp, vec2};
use crate::track::Track;

pub struct World {
    /// In grid order.
    pub carts: Vec<Cart>,
    pub props: Props,
    /// What happened during the last tick.
    pub events: Vec<Event>,
    pub tick: u32,
    /// The standard cart's; and each cart's own, for its model and its load.
    tuning: Tuning,
    tunings: Vec<Tuning>,
    track: Option<Arc<Track>>,
    physics: PhysicsWorld,
    walls: Option<ColliderHandle>,
    cart_bodies: Vec<(RigidBodyHandle, ColliderHandle)>,
}

impl World {
    /// Without a track, the floor is plain and endless.
    pub fn new(track: Option<Arc<Track>>, starts: &[Pose], tuning: Tuning) -> World {
        let mut world = World::without_props(track, starts, tuning);
        if let Some(track) = &world.track {
            world.props = Props::set_out(track, &mut world.physics);
        }
        world
    }

    pub fn without_props(track: Option<Arc<Track>>, starts: &[Pose], tuning: Tuning) -> World {
        let mut physics = PhysicsWorld::new();
        physics.gravity = Vec2::ZERO;
        physics.integration_parameters.dt = TICK;
        let walls = track
            .as_ref()
            .map(|track| ColliderBuilder::new(SharedShape::new(track.walls.shape().clone())));
        let mut world = World {
            walls: walls.map(|collider| physics.insert_collider(collider, None)),
            carts: starts.iter().map(|&pose| Cart::at_rest(pose, &tuning)).collect(),
            cart_bodies: starts.iter().map(|&pose| insert_cart(&mut physics, pose)).collect(),
            props: Props::default(),
            events: Vec::new(),
            tick: 0,
            tunings: vec![tuning.clone(); starts.len()],
            tuning: tuning.clone(),
            track,
            physics,
        };
        world.retune(tuning);
        world
    }

    /// The standard cart's, from which the other models' follow.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn tuning_of(&self, cart: usize) -> &Tuning {
        &self.tunings[cart]
    }

    /// Says which cart is which, in grid order.
    pub fn equip(&mut self, models: impl IntoIterator<Item = Model>) {
        self.carts.iter_mut().zip(models).for_each(|(cart, model)| cart.model = model);
        self.retune(self.tuning().clone());
    }

    /// Takes effect at once, even in mid-corner.
    pub fn retune(&mut self, tuning: Tuning) {
        self.walls
            .into_iter()
            .for_each(|walls| slick_walls::coat(&mut self.physics.colliders[walls], &tuning));
        self.tuning = tuning;
        (0..self.carts.len()).for_each(|cart| self.load(cart, self.carts[cart].load));
    }

    /// Sets what a cart carries, in kg.
    pub(super) fn load(&mut self, cart: usize, kg: f32) {
        self.carts[cart].load = kg;
        self.tunings[cart] = self.carts[cart].model.fit(&self.tuning).laden(kg);
        let (PhysicsWorld { bodies, colliders, .. }, (body, collider)) =
            (&mut self.physics, self.cart_bodies[cart]);
        let build = &self.tunings[cart].body;
        colliders[collider].set_mass_properties(MassProperties::new(
            Vec2::ZERO,
            build.mass,
            build.inertia,
        ));
        bodies[body].recompute_mass_properties_from_colliders(colliders);
        bodies[body].set_angular_damping(build.angular_damping);
    }

    /// Which way the second cart was pushed, if the two touched during the last tick.
    pub(super) fn push_between(&self, first: usize, second: usize) -> Option<Vec2> {
        let [first, second] = [first, second].map(|cart| self.cart_bodies[cart].1);
        let pair = self.physics.narrow_phase.contact_pair(first, second)?;
        (pair.total_impulse() * if pair.collider1 == first { 1.0 } else { -1.0 }).try_normalize()
    }

    pub(super) fn throw(&mut self, thing: Thing, motion: Motion) {
        self.props.add(thing, motion, false, &mut self.physics);
    }

    /// The props in or near `area`, in no particular order.
    pub fn props_near(&self, area: Rect) -> impl Iterator<Item = &Prop> {
        let found = self
            .physics
            .intersect_aabb_conservative(Aabb::new(area.min, area.max), QueryFilter::default());
        found.filter_map(|(_, collider)| {
            self.props.of_body(&self.physics.bodies[collider.parent()?])
        })
    }

    /// One tick, with one input for each cart.
    pub fn step(&mut self, inputs: &[CartInput]) {
        self.begin_tick();
        self.drive_carts(inputs);
        self.physics.step();
        self.follow_carts();
        self.follow_props();
        debug_assert!(self.physics.quarantine().is_empty(), "a body stopped being finite");
    }

    /// One tick in which nothing moves but the controls.
    pub fn hold(&mut self, inputs: &[CartInput]) {
        self.begin_tick();
        for ((cart, &input), tuning) in self.carts.iter_mut().zip(inputs).zip(&self.tunings) {
            cart.fidget(input, tuning);
        }
    }

    fn begin_tick(&mut self) {
        self.tick += 1;
        self.events.clear();
    }

    fn drive_carts(&mut self, inputs: &[CartInput]) {
        for (index, &input) in inputs.iter().enumerate() {
            let tuning = &self.tunings[index];
            let senses = Senses::of(&self.carts[index], &self.carts, self.track.as_deref(), tuning);
            let (cart, (body, collider)) = (&mut self.carts[index], self.cart_bodies[index]);
            let was_airborne = cart.suspension.airborne;
            let (velocity_change, yaw_change) = cart.drive(input, &senses, tuning);
            let body = &mut self.physics.bodies[body];
            body.set_linvel(body.linvel() + velocity_change, true);
            body.set_angvel(body.angvel() + yaw_change, true);

            let groups = bodies::cart_groups(air::clears_low_props(cart, tuning), cart.is_shielded);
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
        }
    }

    fn follow_props(&mut self) {
        let Some(track) = self.track.clone() else { return };
        let tuning = &self.tuning;
        self.props.follow(&mut self.physics, &track, tuning, self.tick, &mut self.events);
        for index in 0..self.events.len() {
            if let Event::Burst { at } = self.events[index] {
                self.blast(at, &track);
            }
        }
    }

    /// Shoves everything near `centre` away from it, unless a wall is between.
    fn blast(&mut self, centre: Vec2, track: &Track) {
        let blast = &self.tuning.blast;
        let mut shove = |body: RigidBodyHandle, position: Vec2| {
            let (away, distance) = (position - centre).normalize_and_length();
            (distance < blast.radius && !track.walls.stand_between(centre, position)).then(|| {
                let body = &mut self.physics.bodies[body];
                let speed = (blast.impulse / body.mass()).min(blast.max_speed)
                    * ramp(distance, blast.radius, 0.0);
                body.set_linvel(body.linvel() + away * speed, true);
                (speed, body.linvel())
            })
        };
        self.props.iter().for_each(|prop| _ = shove(prop.body, prop.motion.pose.position));
        for (cart, &(body, _)) in self.carts.iter_mut().zip(&self.cart_bodies) {
            if let Some((strength, velocity)) = shove(body, cart.motion.pose.position) {
                cart.motion.velocity = velocity;
                outside_forces::knock(cart, strength, &self.tuning);
            }
        }
    }

    /// Sets a cart going, as the starting condition of a trial.
    pub fn launch(&mut self, index: usize, velocity: Vec2, yaw_rate: f32) {
        let body = &mut self.physics.bodies[self.cart_bodies[index].0];
        body.set_linvel(velocity, true);
        body.set_angvel(yaw_rate, true);
        self.carts[index].motion = motion_of(body);
    }

    /// Stands a cart at `pose`, at rest, and counts the rescue.
    pub fn rescue(&mut self, index: usize, pose: Pose) {
        self.physics.bodies[self.cart_bodies[index].0].set_position(to_rapier(pose), true);
        let Cart { model, load, wall_hits, rescues, .. } = self.carts[index];
        let at_rest = Cart::at_rest(pose, self.tuning_of(index));
        self.carts[index] = Cart { model, load, wall_hits, rescues: rescues + 1, ..at_rest };
        self.launch(index, Vec2::ZERO, 0.0);
        self.events.push(Event::Rescued { cart: index });
    }

    #[cfg(feature = "bench")]
    pub fn bare_physics(&self) -> PhysicsWorld {
        bodies::copy(&self.physics)
    }

    /// A fingerprint of every body's state. Two runs that differ by one bit soon differ here.
    pub fn hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&self.tick.to_le_bytes());
        for (_, body) in self.physics.bodies.iter() {
            let Motion { pose, velocity, yaw_rate } = motion_of(body);
            for pair in [pose.position, pose.forward, velocity, vec2(yaw_rate, 0.0)] {
                // Adding zero folds -0 into 0: `min` and `max` may pick either, by platform.
                hasher
                    .write(pair.to_array().map(|value| (value + 0.0).to_le_bytes()).as_flattened());
            }
        }
        hasher.finish()
    }
}

impl Clone for World {
    fn clone(&self) -> World {
        World {
            carts: self.carts.clone(),
            props: self.props.clone(),
            events: self.events.clone(),
            tuning: self.tuning.clone(),
            tunings: self.tunings.clone(),
            track: self.track.clone(),
            physics: bodies::copy(&self.physics),
            cart_bodies: self.cart_bodies.clone(),
            ..*self
        }
    }
}

/// Its mass and damping come from `retune`.
fn insert_cart(physics: &mut PhysicsWorld, pose: Pose) -> (RigidBodyHandle, ColliderHandle) {
    let body = RigidBodyBuilder::dynamic().pose(to_rapier(pose)).can_sleep(false);
    let collider =
        ColliderBuilder::capsule_x(Cart::HALF_LENGTH - Cart::HALF_WIDTH, Cart::HALF_WIDTH)
            .friction(0.0)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .collision_groups(bodies::cart_groups(false, false))
            .restitution(bodies::BOUNCE);
    physics.insert(body, collider)
}
