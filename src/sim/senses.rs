//! What a cart feels of the world round it, gathered once a tick.

use super::helpers::{air, drafting, local_gravity};
use super::{Cart, Tuning, wheels};
use crate::track::{Ground, NearestWall, Track};

pub struct Senses {
    /// Under each wheel.
    pub ground: [Ground; 4],
    pub wall: Option<NearestWall>,
    /// The speed of a cart that is being followed.
    pub leader_speed: Option<f32>,
}

impl Senses {
    pub fn of(cart: &Cart, carts: &[Cart], track: Option<&Track>, tuning: &Tuning) -> Senses {
        let pose = cart.motion.pose;
        let under =
            |mount| track.map(|track| track.terrain.at(pose.point(mount))).unwrap_or_default();
        let walls = track.map(|track| &track.walls);
        Senses {
            ground: wheels::mounts(tuning)
                .map(|mount| air::felt(local_gravity::felt(under(mount), tuning), tuning)),
            wall: walls.map(|walls| walls.nearest(pose.position)),
            leader_speed: drafting::probe(cart, carts, walls, tuning),
        }
    }
}
