//! Hides an online match's corrections. A cart is drawn where it was, and glides to where it is.

use crate::math::{Pose, Vec2, direction, ease, turn_between};

/// The time constant of the glide, in seconds.
const GLIDE: f32 = 0.09;
/// A cart that is out by more than this many metres has been reset, and gliding would cross walls.
const FARTHEST: f32 = 4.0;

/// How far from its true pose a cart is drawn.
#[derive(Clone, Copy, Default)]
pub struct Offset {
    pub shift: Vec2,
    turn: f32,
}

#[derive(Default)]
pub struct Smoothing(pub Vec<Offset>);

impl Offset {
    pub fn apply(self, pose: Pose) -> Pose {
        let forward = direction(self.turn).rotate(pose.forward);
        Pose { position: pose.position + self.shift, forward }
    }
}

impl Smoothing {
    /// Runs a frame in which each cart's pose has been corrected, if any has, from one to another.
    pub fn advance(&mut self, corrections: &[(Pose, Pose)], seconds: f32) {
        self.0.resize(self.0.len().max(corrections.len()), Offset::default());
        for (offset, &(before, after)) in self.0.iter_mut().zip(corrections) {
            let drawn = offset.apply(before);
            let shift = drawn.position - after.position;
            let glide = Offset { shift, turn: turn_between(after.forward, drawn.forward) };
            *offset = if shift.length() > FARTHEST { Offset::default() } else { glide };
        }
        let left = 1.0 - ease(seconds, GLIDE);
        for offset in &mut self.0 {
            *offset = Offset { shift: offset.shift * left, turn: offset.turn * left };
        }
    }
}
