//! Driving with only a left and a right: both together use a good, and both held ask for a reset.

use super::Key;
use crate::sim::{CartInput, Device, TICKS_PER_SECOND};

/// The pairs of keys, spread along the keyboard and clear of the two halves' usual ones.
pub const KEY_PAIRS: [[Key; 2]; 4] = [
    [Key::Char('1'), Key::Char('2')],
    [Key::Char('C'), Key::Char('V')],
    [Key::Char('N'), Key::Char('M')],
    [Key::Char('O'), Key::Char('P')],
];
/// Two presses within this many ticks of each other were made together.
const TOGETHER_TICKS: u32 = 7;
/// Fingers overlap for less than this as they roll from one key to the other.
const ROLL_TICKS: u32 = 14;
const RESET_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Default)]
pub struct TwoKeys {
    /// The ticks for which at least one has been down, and both.
    either: u32,
    both: u32,
    has_used: bool,
}

impl TwoKeys {
    /// Call once a tick. The push is left to the player's help.
    pub fn input(&mut self, left: bool, right: bool) -> CartInput {
        self.either = if left || right { self.either + 1 } else { 0 };
        self.both = if left && right { self.both + 1 } else { 0 };
        let is_meant = self.both > 0 && (self.either <= TOGETHER_TICKS || self.both >= ROLL_TICKS);
        let use_good = is_meant && !self.has_used;
        self.has_used = self.both > 0 && (self.has_used || is_meant);
        let steer = f32::from(right) - f32::from(left);
        CartInput {
            use_good,
            reset: self.both == RESET_TICKS,
            ..CartInput::new(Device::Keys, 0.0, steer)
        }
    }
}
