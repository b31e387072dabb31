//! The ring of light that the carts must stay in.
//!
//! The screen's own edge would differ from one device to the next, and from one heading to the next.
//! A ring is the same for everyone, so a match can be replayed anywhere.

use crate::math::{Rect, Vec2, ease, lerp, ramp};
use crate::sim::{TICK, World, state_fields};

/// Its radius in metres at the start of a round and at its smallest, and the seconds between which
/// it closes in. That keeps a round between equals short.
const RADIUS: (f32, f32) = (11.0, 3.5);
const CLOSING: (f32, f32) = (2.0, 17.0);
/// The leader is at most this share of the radius from the middle, and so has room to see ahead.
const LEAD: f32 = 0.45;
/// The time constant of its movement, in seconds.
const LAG: f32 = 0.2;
/// The room round a grid that is too long for the usual radius, in metres.
const GRID_MARGIN: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub centre: Vec2,
    /// Its centre one tick ago, for drawing between ticks.
    pub previous_centre: Vec2,
    pub radius: f32,
    widest: f32,
}

state_fields!(Ring: centre, previous_centre, radius, widest);

impl Ring {
    /// The ring at the start of a round, which holds every cart.
    pub(super) fn around_carts(world: &World) -> Ring {
        let grid = Rect::around(world.carts.iter().map(|cart| cart.motion.pose.position));
        let radius = RADIUS.0.max(grid.size().length() / (1.0 + LEAD) + GRID_MARGIN);
        Ring { centre: grid.centre(), previous_centre: grid.centre(), radius, widest: radius }
    }

    pub fn holds(&self, point: Vec2) -> bool {
        point.distance(self.centre) <= self.radius
    }

    /// Holds as many of the `survivors` as it can without losing the leader. `age` is the round's.
    pub(super) fn follow(&mut self, leader: usize, survivors: Vec<usize>, age: f32, world: &World) {
        let closed = lerp(self.widest, RADIUS.1, ramp(age, CLOSING.0, CLOSING.1));
        self.radius = self.radius.min(closed);
        let position = |cart: usize| world.carts[cart].motion.pose.position;
        let pack = Rect::around(survivors.into_iter().map(position)).centre() - position(leader);
        let wanted = position(leader) + pack.clamp_length_max(LEAD * self.radius);
        let ahead = wanted + world.carts[leader].motion.velocity * LAG;
        self.previous_centre = self.centre;
        self.centre = self.centre.lerp(ahead, ease(TICK, LAG));
    }
}
