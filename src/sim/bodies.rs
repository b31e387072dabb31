//! The few things that carts, props and walls need from Rapier.

use rapier2d::prelude::{
    CoefficientCombineRule, ColliderBuilder, ColliderHandle, InteractionGroups, PhysicsWorld,
    RigidBody, RigidBodyBuilder, RigidBodyHandle, Rotation, SharedShape,
};

use super::layers::Layer;
use super::{BOUNCE, Cart, Motion};
use crate::math::{Pose, vec2};
use crate::track::Track;

pub type CartBody = (RigidBodyHandle, ColliderHandle);

/// Adds a collider for the walls of each level, and one for its barriers.
pub fn insert_walls(physics: &mut PhysicsWorld, track: &Track) -> Vec<ColliderHandle> {
    let walls = track.storeys.iter().flat_map(|storey| {
        [(&storey.walls, Layer::Walls), (&storey.barriers, Layer::Barriers)].into_iter().filter_map(
            |(walls, layer)| {
                Some(
                    ColliderBuilder::new(SharedShape::new(walls.shape()?.clone()))
                        .collision_groups(layer.groups(storey.level)),
                )
            },
        )
    });
    walls.map(|collider| physics.insert_collider(collider, None)).collect()
}

/// Adds a cart's body and collider. Its length, mass and damping are set later, from its tuning.
pub fn insert_cart(physics: &mut PhysicsWorld, pose: Pose, groups: InteractionGroups) -> CartBody {
    let body = RigidBodyBuilder::dynamic().pose(to_rapier(pose)).can_sleep(false);
    let collider = ColliderBuilder::new(cart_shape(Cart::HALF_LENGTH))
        .friction(0.0)
        .friction_combine_rule(CoefficientCombineRule::Min)
        .collision_groups(groups)
        .restitution(BOUNCE);
    physics.insert(body, collider)
}

pub fn cart_shape(half_length: f32) -> SharedShape {
    SharedShape::capsule_x(half_length - Cart::HALF_WIDTH, Cart::HALF_WIDTH)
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
