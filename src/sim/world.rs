//! Carts on a floor: the physics that every set of rules shares.

use std::hash::Hasher;
use std::sync::Arc;

use rapier2d::prelude::{
    CoefficientCombineRule, ColliderBuilder, ColliderHandle, MassProperties, PhysicsWorld,
    RigidBody, RigidBodyBuilder, RigidBodyHandle, Rotation, SharedShape,
};

use super::helpers::slick_walls;
use super::{Cart, CartInput, Event, Motion, TICK, Tuning, contacts};
use crate::math::{Pose, Vec2, vec2};
use crate::track::Walls;

/// The share of their closing speed with which two carts part.
const CART_BOUNCE: f32 = 0.35;

pub struct World {
    /// In grid order.
    pub carts: Vec<Cart>,
    /// What happened during the last tick.
    pub events: Vec<Event>,
    pub tick: u32,
    tuning: Tuning,
    physics: PhysicsWorld,
    cart_bodies: Vec<(RigidBodyHandle, ColliderHandle)>,
}

impl World {
    /// Without `walls`, the floor is endless.
    pub fn new(walls: Option<&Arc<Walls>>, starts: &[Pose], tuning: Tuning) -> World {
        let mut physics = PhysicsWorld::new();
        physics.gravity = Vec2::ZERO;
        physics.integration_parameters.dt = TICK;
        if let Some(walls) = walls {
            let mut collider =
                ColliderBuilder::new(SharedShape::new(walls.shape().clone())).build();
            slick_walls::coat(&mut collider, &tuning);
            physics.insert_collider(collider, None);
        }
        World {
            carts: starts.iter().map(|&pose| Cart::at_rest(pose, &tuning)).collect(),
            cart_bodies: starts
                .iter()
                .map(|&pose| insert_cart(&mut physics, pose, &tuning))
                .collect(),
            events: Vec::new(),
            tick: 0,
            tuning,
            physics,
        }
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// One tick, with one input for each cart.
    pub fn step(&mut self, inputs: &[CartInput]) {
        self.begin_tick();
        self.drive_carts(inputs);
        self.physics.step();
        self.follow_carts();
        debug_assert!(self.physics.quarantine().is_empty(), "a body stopped being finite");
    }

    /// One tick in which nothing moves but the controls.
    pub fn hold(&mut self, inputs: &[CartInput]) {
        self.begin_tick();
        for (cart, &input) in self.carts.iter_mut().zip(inputs) {
            cart.fidget(input, &self.tuning);
        }
    }

    fn begin_tick(&mut self) {
        self.tick += 1;
        self.events.clear();
    }

    fn drive_carts(&mut self, inputs: &[CartInput]) {
        for (index, &input) in inputs.iter().enumerate() {
            let (velocity_change, yaw_change) = self.carts[index].drive(input, &self.tuning);
            let body = &mut self.physics.bodies[self.cart_bodies[index].0];
            body.set_linvel(body.linvel() + velocity_change, true);
            body.set_angvel(body.angvel() + yaw_change, true);
        }
    }

    fn follow_carts(&mut self) {
        for (index, cart) in self.carts.iter_mut().enumerate() {
            let (body, collider) = self.cart_bodies[index];
            cart.previous_pose = cart.motion.pose;
            cart.motion = motion_of(&self.physics.bodies[body]);
            self.events.extend(contacts::feel(index, cart, collider, &self.physics, &self.tuning));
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
        let Cart { wall_hits, rescues, .. } = self.carts[index];
        self.carts[index] =
            Cart { wall_hits, rescues: rescues + 1, ..Cart::at_rest(pose, &self.tuning) };
        self.launch(index, Vec2::ZERO, 0.0);
        self.events.push(Event::Rescued { cart: index });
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

fn insert_cart(
    physics: &mut PhysicsWorld,
    pose: Pose,
    tuning: &Tuning,
) -> (RigidBodyHandle, ColliderHandle) {
    let body = RigidBodyBuilder::dynamic()
        .pose(to_rapier(pose))
        .angular_damping(tuning.body.angular_damping)
        .can_sleep(false);
    let collider =
        ColliderBuilder::capsule_x(Cart::HALF_LENGTH - Cart::HALF_WIDTH, Cart::HALF_WIDTH)
            .mass_properties(MassProperties::new(Vec2::ZERO, tuning.body.mass, tuning.body.inertia))
            .friction(0.0)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .restitution(CART_BOUNCE);
    physics.insert(body, collider)
}

pub(super) fn to_rapier(pose: Pose) -> rapier2d::prelude::Pose {
    let rotation = Rotation::from_cos_sin_unchecked(pose.forward.x, pose.forward.y);
    rapier2d::prelude::Pose::from_parts(pose.position, rotation)
}

pub(super) fn motion_of(body: &RigidBody) -> Motion {
    let forward = vec2(body.rotation().cos(), body.rotation().sin());
    let pose = Pose { position: body.translation(), forward };
    Motion { pose, velocity: body.linvel(), yaw_rate: body.angvel() }
}
