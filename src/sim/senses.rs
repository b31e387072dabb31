//! What a cart feels of the world round it, gathered once a tick.

use super::cart::{Cart, Clearing};
use super::helpers::{air, drafting, local_gravity};
use super::{Tuning, wheels};
use crate::math::Vec2;
use crate::track::{Ground, Lap, NearestWall, Storey, Surface};

pub struct Senses {
    /// The ground under each wheel.
    pub ground: [Ground; 4],
    /// The nearest wall; `None` if it is too far away to matter.
    pub wall: Option<NearestWall>,
    /// The speed of a cart that is being followed.
    pub leader_speed: Option<f32>,
}

impl Clearing {
    fn holds(self, cart: Vec2, tuning: &Tuning) -> bool {
        let felt_from =
            tuning.body.half_length + tuning.wall_guide.reach.max(tuning.close_shave.gap);
        self.centre.distance(cart) + felt_from + 0.01 < self.radius
    }
}

impl Senses {
    pub fn of(cart: &Cart, carts: &[Cart], storey: &Storey, lap: Lap, tuning: &Tuning) -> Senses {
        let pose = cart.motion.pose;
        let under = |mount| Surface { terrain: &storey.terrain, lap }.at(pose.point(mount));
        let walls = &storey.walls;
        Senses {
            ground: wheels::mounts(tuning)
                .map(|mount| air::felt(local_gravity::felt(under(mount), tuning), tuning)),
            wall: (!cart.clearing.holds(pose.position, tuning))
                .then(|| walls.nearest(pose.position)),
            leader_speed: drafting::probe(cart, carts, walls, tuning),
        }
    }
}
