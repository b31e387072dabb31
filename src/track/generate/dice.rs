//! Random choices that come out the same on every platform.

use std::ops::RangeInclusive;

/// It draws only 32-bit numbers, because a draw of a `usize` differs in the browser.
pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(fastrand::Rng::with_seed(seed))
    }

    /// A whole number, in the type that geometry needs.
    pub fn whole(&mut self, range: RangeInclusive<i32>) -> f32 {
        self.0.i32(range) as f32
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.u32(0..count as u32) as usize
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.0.u32(0..100) < percent
    }

    /// 1 for the right, or -1 for the left.
    pub fn side(&mut self) -> f32 {
        if self.chance(50) { 1.0 } else { -1.0 }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Every index below `count`, from a random one round to the one before it.
    pub fn tour(&mut self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let first = self.below(count);
        (first..count).chain(0..first)
    }
}
