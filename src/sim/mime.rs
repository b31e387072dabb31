//! Moves a race through recorded positions, for a replay that this simulation cannot run.

use super::{CartInput, Event, Motion, Race, TICK};
use crate::math::{Pose, turn_between};

/// A longer step than this speed makes, in m/s, was a reset.
const FASTEST: f32 = 40.0;

impl Race {
    /// One tick without physics. `told` gives a cart's pose after it, and all its splits.
    pub fn mime<S: Iterator<Item = f64>>(
        &mut self,
        inputs: &[CartInput],
        told: impl Fn(usize) -> (Pose, S),
    ) {
        self.world.hold(inputs);
        let now = self.time();
        for (index, (cart, racer)) in self.world.carts.iter_mut().zip(&mut self.racers).enumerate()
        {
            let ((pose, mut splits), before) = (told(index), cart.motion.pose);
            cart.previous_pose = before;
            cart.motion = Motion {
                pose,
                velocity: ((pose.position - before.position) / TICK).clamp_length_max(FASTEST),
                yaw_rate: turn_between(before.forward, pose.forward) / TICK,
            };
            racer.progress.follow(&cart.motion, &self.track);
            if let Some(split) = splits.nth(racer.splits.len()).filter(|&split| split <= now) {
                racer.complete_lap(split, self.laps);
                self.world.events.push(Event::Lap { cart: index });
            }
        }
    }
}
