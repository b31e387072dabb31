//! The few things that carts and props both need from Rapier.

use rapier2d::prelude::{
    Group, InteractionGroups, InteractionTestMode, PhysicsWorld, RigidBody, Rotation,
};

use super::Motion;
use crate::math::{Pose, vec2};

/// The share of their closing speed with which two carts or props part.
pub const BOUNCE: f32 = 0.35;

/// The collision group of props that a jumping cart passes over.
const LOW: Group = Group::GROUP_2;
const TALL: Group = Group::GROUP_1;
const CARTS: Group = Group::GROUP_3;

pub const LOW_PROP: InteractionGroups =
    InteractionGroups::new(LOW, Group::ALL, InteractionTestMode::And);
pub const STANDING: InteractionGroups =
    InteractionGroups::new(TALL, Group::ALL, InteractionTestMode::And);

pub fn cart_groups(clears_low_props: bool, is_shielded: bool) -> InteractionGroups {
    let mut hits = Group::ALL;
    hits.set(LOW, !clears_low_props);
    hits.set(CARTS, !is_shielded);
    InteractionGroups::new(CARTS, hits, InteractionTestMode::And)
}

pub fn to_rapier(pose: Pose) -> rapier2d::prelude::Pose {
    let rotation = Rotation::from_cos_sin_unchecked(pose.forward.x, pose.forward.y);
    rapier2d::prelude::Pose::from_parts(pose.position, rotation)
}

pub fn motion_of(body: &RigidBody) -> Motion {
    let forward = vec2(body.rotation().cos(), body.rotation().sin());
    let pose = Pose { position: body.translation(), forward };
    Motion { pose, velocity: body.linvel(), yaw_rate: body.angvel() }
}

/// Copies everything but Rapier's scratch space, which is all that keeps its world from being
/// `Clone`.
pub fn copy(physics: &PhysicsWorld) -> PhysicsWorld {
    PhysicsWorld {
        gravity: physics.gravity,
        integration_parameters: physics.integration_parameters,
        islands: physics.islands.clone(),
        broad_phase: physics.broad_phase.clone(),
        narrow_phase: physics.narrow_phase.clone(),
        bodies: physics.bodies.clone(),
        colliders: physics.colliders.clone(),
        ..PhysicsWorld::new()
    }
}
