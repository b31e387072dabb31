//! Drafting: following a cart raises top speed, to at least that cart's.

use super::Helper;
use crate::math::{move_toward, ramp};
use crate::sim::motion::Forces;
use crate::sim::{Cart, TICK, Tuning};
use crate::track::Walls;

/// The speed of the fastest cart in the probe ahead of `cart`.
pub fn probe(cart: &Cart, carts: &[Cart], walls: &Walls, tuning: &Tuning) -> Option<f32> {
    let (feel, pose) = (&tuning.drafting, cart.motion.pose);
    let is_near = |other: &&Cart| {
        (other.motion.pose.position - pose.position).abs().max_element()
            < feel.reach + feel.half_width
    };
    let leaders = carts.iter().filter(is_near).filter_map(|other| {
        let (position, speed) =
            (other.motion.pose.position, other.motion.velocity.dot(pose.forward));
        let gap = pose.local(position);
        let in_probe =
            gap.x > Cart::HALF_LENGTH && gap.x < feel.reach && gap.y.abs() < feel.half_width;
        let in_sight = || {
            cart.levels.include(other.levels.own) && !walls.stand_between(pose.position, position)
        };
        (in_probe && speed > feel.min_speed && in_sight()).then_some(speed)
    });
    leaders.reduce(f32::max).filter(|_| tuning.has(Helper::Drafting))
}

pub fn apply(cart: &mut Cart, leader_speed: Option<f32>, forces: &mut Forces, tuning: &Tuning) {
    let (feel, draft) = (&tuning.drafting, &mut cart.draft);
    draft.strength =
        move_toward(draft.strength, f32::from(leader_speed.is_some()), TICK / feel.build_time);
    draft.leader_speed = leader_speed.unwrap_or(draft.leader_speed);

    if draft.strength == 0.0 {
        return;
    }
    // Matching stops at the leader's speed, or each cart in a boosted queue would outdo the last.
    let (top_speed, speed) = (tuning.top_speed(), cart.motion.forward_speed());
    let matched = if speed <= draft.leader_speed { draft.leader_speed } else { 0.0 };
    let extra_push = tuning.drag_at(matched.max(top_speed * feel.gain)) - tuning.body.push;
    // The extra push applies only near top speed, so that acceleration is unchanged.
    let near_top = ramp(speed, 0.6 * top_speed, 0.9 * top_speed);
    forces.drive += extra_push * draft.strength * near_top * cart.throttle.max(0.0);
}
