//! Getting unstuck: push harder, then back out, and ask for a reset only when those keep failing.

use crate::math::Vec2;
use crate::sim::{Cart, CartInput, Device, TICK};

/// Slower than this, in m/s, for `STUCK_TIME` seconds is stuck.
const STUCK_SPEED: f32 = 0.6;
const STUCK_TIME: f32 = 0.7;
const BACKING_TIME: f32 = 0.8;
/// The least time spent going forwards between two spells of backing.
const FORWARD_TIME: f32 = 0.3;
/// Seconds without getting `HEADWAY` metres farther before giving up.
const PATIENCE: f32 = 8.0;
const HEADWAY: f64 = 2.0;
/// A bot that takes this many seconds over that headway has stalled. It then uses all its push
/// until it is so many metres farther on.
const STALL_TIME: f32 = 1.2;
const ALL_OUT_FOR: f64 = 12.0;

#[derive(Clone)]
pub struct Recovery {
    slow_for: f32,
    backing_for: f32,
    milestone: f64,
    since_milestone: f32,
    /// The distance up to which it uses all its push.
    all_out_until: f64,
}

impl Recovery {
    pub fn at(distance: f64) -> Recovery {
        Recovery {
            slow_for: 0.0,
            backing_for: 0.0,
            milestone: distance,
            since_milestone: 0.0,
            all_out_until: f64::MIN,
        }
    }

    /// A reset may go back for a run-up, and then all of that is taken flat out.
    pub fn after_reset(&mut self, distance: f64) {
        *self = Recovery { all_out_until: self.all_out_until, ..Recovery::at(distance) };
    }

    /// Standing at a shut door is not being stuck.
    pub fn wait(&mut self) {
        (self.slow_for, self.since_milestone) = (0.0, 0.0);
    }

    pub fn is_stalled(&self) -> bool {
        self.since_milestone > STALL_TIME
    }

    /// Whether half its patience is gone, so that whatever it is trying does not work.
    pub fn is_in_vain(&self) -> bool {
        self.since_milestone > PATIENCE / 2.0
    }

    pub fn is_all_out(&self) -> bool {
        self.milestone < self.all_out_until
    }

    /// The most throttle to use, for a bot that is otherwise content with `usual`.
    pub fn effort(&self, usual: f32) -> f32 {
        if self.is_all_out() { 1.0 } else { usual }
    }

    /// The input that overrules normal driving, if the cart is in trouble.
    pub fn take_over(&mut self, cart: &Cart, distance: f64, target: Vec2) -> Option<CartInput> {
        let motion = &cart.motion;
        self.since_milestone += TICK;
        if distance > self.milestone + HEADWAY {
            (self.milestone, self.since_milestone) = (distance, 0.0);
        }
        if self.is_stalled() {
            self.all_out_until = self.all_out_until.max(self.milestone + ALL_OUT_FOR);
        }
        if self.since_milestone > PATIENCE {
            return Some(CartInput { reset: true, ..CartInput::default() });
        }

        let stuck = motion.speed() < STUCK_SPEED && motion.yaw_rate.abs() < 0.5;
        self.slow_for = if stuck { self.slow_for + TICK } else { 0.0 };
        if self.slow_for > STUCK_TIME {
            // Stuck while backing means that the way out is forwards.
            self.backing_for = if self.backing_for > 0.0 { 0.0 } else { BACKING_TIME };
            self.slow_for = 0.0;
        }
        // Pressing on would let the wall turn the cart the wrong way: make a three-point turn.
        let facing_away = motion.pose.local(target).normalize_or_zero().x < 0.2;
        if facing_away
            && cart.wall.touching()
            && motion.forward_speed() > 0.0
            && self.backing_for < -FORWARD_TIME
        {
            self.backing_for = BACKING_TIME;
        }
        self.backing_for -= TICK;
        // In reverse, steering away from the target swings the nose toward it.
        let away = -motion.pose.local(target).y.signum();
        (self.backing_for > 0.0).then(|| CartInput::new(Device::Stick, -1.0, away * 0.8))
    }
}
