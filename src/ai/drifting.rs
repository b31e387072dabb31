//! When a bot drifts, and how it steers while it does.

use super::line::RacingLine;
use super::steering::Intent;
use crate::sim::helpers::{Helper, steering};
use crate::sim::{Cart, CartInput, Device, Tuning, World};

/// A gentler curve than this is no bend, in 1/m.
const BEND: f32 = 0.04;
/// A drift takes about this long to bite, in seconds, so it begins that much early.
const BITE_TIME: f32 = 0.09;
const MIN_SPEED: f32 = 7.0;
/// On a floor with less grip than this, a drift runs wide.
const MIN_GRIP: f32 = 0.9;

#[derive(Clone)]
pub struct Drifting {
    /// For each node, how far the bend that it is in has still to turn; zero where not to drift.
    turn_left: Vec<f32>,
    /// For each node, whether it is in a bend that is worth a drift.
    is_covered: Vec<bool>,
    /// The shortest bend that is worth a drift, in rad.
    worthwhile: f32,
    /// The side of the drift under way: 1 for right, -1 for left.
    side: Option<f32>,
}

impl Drifting {
    pub fn plan(worthwhile: f32, line: &RacingLine, world: &World, tuning: &Tuning) -> Drifting {
        let mut turn_left = vec![0.0; line.nodes.len()];
        for index in (0..2 * turn_left.len() as i64).rev() {
            let (node, next) = (line.node(index), turn_left[line.wrap(index + 1)]);
            let grippy =
                tuning.floor(world.surface(node.level).at(node.position).floor).grip >= MIN_GRIP;
            let same_way = if next * node.curvature > 0.0 { next } else { 0.0 };
            let in_bend = tuning.has(Helper::Drift)
                && grippy
                && !node.is_run_up
                && node.curvature.abs() > BEND;
            turn_left[line.wrap(index)] =
                if in_bend { same_way + node.curvature * line.leg(index) } else { 0.0 };
        }
        let (mut is_covered, mut is_drifting) = (vec![false; turn_left.len()], false);
        for index in (0..2 * turn_left.len() as i64).map(|index| line.wrap(index)) {
            let left = turn_left[index].abs();
            is_drifting = left > worthwhile || (is_drifting && left > 0.0);
            is_covered[index] = is_drifting;
        }
        Drifting { turn_left, is_covered, worthwhile, side: None }
    }

    pub fn covers(&self, node: usize) -> bool {
        self.is_covered[node]
    }

    /// The input for a drift, if this is the place for one. `node` is where the cart is.
    pub fn take_over(
        &mut self,
        cart: &Cart,
        intent: Intent,
        node: i64,
        line: &RacingLine,
        tuning: &Tuning,
    ) -> Option<CartInput> {
        let (motion, speed) = (&cart.motion, cart.motion.speed());
        let early = (speed * BITE_TIME / line.leg(node).max(0.5)).round() as i64;
        let turn_left = self.turn_left[line.wrap(node + early + 1)];
        let arc = intent.arc(motion.pose.position, motion.velocity.normalize_or_zero());

        self.side = match self.side {
            // The cart leaves along its nose, so let go once that points down the exit.
            Some(side) => (cart.drift.held
                && !cart.wall.touching()
                && turn_left * side > 0.3 * motion.slip().abs())
            .then_some(side),
            None => {
                let ready =
                    speed > MIN_SPEED && cart.drift.looseness == 0.0 && !cart.wall.touching();
                let turning_in = arc * turn_left.signum() > BEND;
                (ready && turning_in && turn_left.abs() > self.worthwhile)
                    .then_some(turn_left.signum())
            }
        };
        let side = self.side?;
        let handle = (arc * speed / tuning.drift.yaw_rate * side).clamp(0.15, 1.0) * side;
        let input = CartInput::new(
            Device::Stick,
            intent.throttle(speed, tuning),
            steering::stick_for(handle, tuning),
        );
        Some(CartInput { drift: true, ..input })
    }
}
