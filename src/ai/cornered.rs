//! Keeping an arena's bot off the walls, which it meets at any angle, and backing it out when it
//! has not. Reverse is slow, so it must be held, and steered one way, until the nose is really free.

use crate::math::Vec2;
use crate::sim::{Cart, CartInput, Device, TICK};
use crate::track::{NearestWall, Walls};

/// The sines of the angles to a wall past which a cart cannot slide off it, and under which it is free.
const HEAD_ON: f32 = 0.75;
const FREE: f32 = 0.5;
const LONGEST_BACKING: f32 = 2.5;
/// It turns away from a wall that is this near, in metres.
const ROOM_TO_TURN: f32 = 3.0;

#[derive(Clone, Default)]
pub struct Cornered {
    /// The wall's normal, and the seconds of backing left.
    backing: Option<(Vec2, f32)>,
}

impl Cornered {
    pub fn take_over(&mut self, cart: &Cart, walls: &Walls) -> Option<CartInput> {
        let pose = cart.motion.pose;
        if self.backing.is_none() && cart.wall.touching() && cart.motion.speed() < 2.0 {
            let normal = walls.nearest(pose.position).normal;
            self.backing =
                (-pose.forward.dot(normal) > HEAD_ON).then_some((normal, LONGEST_BACKING));
        }
        self.backing.take_if(|(normal, left)| {
            *left -= TICK;
            *left < 0.0 || -pose.forward.dot(*normal) < FREE
        });
        self.backing.map(|(normal, _)| {
            CartInput::new(Device::Stick, -1.0, -pose.forward.perp_dot(normal).signum())
        })
    }
}

/// `target`; or, if a wall comes first, a spot along that wall.
pub fn clear_of_wall(
    cart: &Cart,
    target: Vec2,
    NearestWall { distance, normal }: NearestWall,
) -> Vec2 {
    let pose = cart.motion.pose;
    let is_dead_ahead = pose.local(target).normalize_or_zero().x > 0.8
        && (target - pose.position).dot(normal) > -distance;
    if distance > ROOM_TO_TURN || pose.forward.dot(normal) > -0.3 || is_dead_ahead {
        return target;
    }
    let along = pose.forward.reject_from_normalized(normal).normalize_or(normal.perp());
    pose.position + along * 2.0 + normal
}
