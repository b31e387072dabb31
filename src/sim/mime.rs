//! Moves a race through recorded positions, for a replay that this simulation cannot run.

use super::{CartInput, Event, Motion, Race, TICK};
use crate::math::{Pose, turn_between};

/// A longer step than this speed makes, in m/s, was a reset.
const FASTEST: f32 = 40.0;

impl Race {
    /// What a bout's carts hold after such a tick, and whether that was the end of it.
    pub fn mime_cargo(&mut self, cargo: impl Iterator<Item = u8>, is_over: bool) {
        let has_begun = self.time() > 0.0;
        let Some(bout) = &mut self.bout else { return };
        (bout.tick, bout.is_over) = (bout.tick + u32::from(has_begun), is_over);
        // Where those lay was not written down.
        bout.stock.loose.clear();
        for (cart, cargo) in cargo.enumerate() {
            if cargo != bout.shoppers[cart].cargo {
                bout.set_cargo(cart, cargo, &mut self.world);
            }
        }
        self.finish_bout();
    }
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
