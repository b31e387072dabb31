//! The largest and smallest tracks that the game accepts. docs/tracks.md lists the same figures.

use std::ops::RangeInclusive;

pub const MAX_FILE_BYTES: usize = 8 << 20;
pub const MAX_NAME_CHARS: usize = 80;
pub const MAX_LAPS: u32 = 999;
pub const POINTS: RangeInclusive<usize> = 3..=100_000;
/// At the narrowest, a cart can still turn round.
pub const WIDTH_M: RangeInclusive<f32> = 2.0..=40.0;
pub const CORNER_RADIUS_M: RangeInclusive<f32> = 0.0..=1000.0;
/// Farther out, a 32-bit position is too coarse for a slow cart to move.
pub const COORDINATE_M: RangeInclusive<f32> = -20_000.0..=20_000.0;
pub const LAP_M: RangeInclusive<f32> = 15.0..=100_000.0;
/// Outlining a tangle takes time by the square of its density, so that has a limit too.
pub const TANGLE_SQUARE_M: f32 = 20.0;
pub const MAX_PATH_IN_SQUARE_M: f32 = 300.0;
