//! Getting past other carts without driving into them.

use super::line::Aim;
use crate::math::{Pose, move_toward};
use crate::sim::{Cart, TICK, World};

/// Between two carts' centre lines, when one passes the other, in metres.
const PASSING_GAP: f32 = 2.0 * Cart::HALF_WIDTH + 0.35;
/// A cart that will be reached within this many seconds is in the way.
const NOTICE: f32 = 0.9;
/// How fast a bot moves across the track, in m/s.
const LANE_CHANGE: f32 = 3.0;

#[derive(Default)]
pub struct Traffic {
    /// Metres right of the racing line.
    pub lane: f32,
}

impl Traffic {
    /// Moves over for the nearest cart in the way, else back to the `usual` lane.
    /// `here` is the racing line abreast of the cart. Returns a speed limit if there is no room.
    pub fn negotiate(&mut self, cart: usize, usual: f32, here: &Aim, world: &World) -> Option<f32> {
        let own = world.carts[cart].motion;
        let line = Pose { position: here.position, forward: here.forward };
        let own_place = line.local(own.pose.position);
        let rivals = world.carts.iter().enumerate().filter(|(index, _)| *index != cart);
        let in_the_way = rivals.filter_map(|(_, rival)| {
            let gap = own.pose.local(rival.motion.pose.position);
            let speed = rival.motion.velocity.dot(own.pose.forward);
            let reach =
                2.0 * Cart::HALF_LENGTH + 0.6 + (own.forward_speed() - speed).max(0.0) * NOTICE;
            let near =
                gap.x > -Cart::HALF_LENGTH && gap.x < reach && gap.y.abs() < PASSING_GAP + 0.3;
            near.then_some((gap, speed))
        });
        let Some((gap, speed)) = in_the_way.min_by(|a, b| a.0.x.total_cmp(&b.0.x)) else {
            self.lane = move_toward(self.lane, usual, LANE_CHANGE / 3.0 * TICK);
            return None;
        };

        let their_lane = own_place.y + gap.y;
        let nearer_side = -PASSING_GAP.copysign(gap.y);
        let fits = |lane: &f32| {
            let spot = line.position + line.right() * *lane;
            here.node.confine(spot).distance(spot) < 0.25
        };
        let alongside = gap.x < 2.0 * Cart::HALF_LENGTH && gap.y.abs() > Cart::HALF_WIDTH;
        let sides = [their_lane + nearer_side, their_lane - nearer_side];
        let open_lane = sides.into_iter().take(if alongside { 1 } else { 2 }).find(fits);
        self.lane = move_toward(self.lane, open_lane.unwrap_or(self.lane), LANE_CHANGE * TICK);
        // A nudge is allowed: waiting politely behind a stopped cart would jam a narrow aisle.
        let boxed_in = open_lane.is_none() && !alongside;
        boxed_in.then_some(speed.max(1.0) + 0.5 + (gap.x - 2.0 * Cart::HALF_LENGTH).max(0.0))
    }
}
