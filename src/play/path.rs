//! Where a cart went, sampled a few times a second. Playing it back needs no simulation.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::math::{Pose, Vec2, lerp, vec2};
use crate::track::COORDINATE_M;

/// The resolution of the samples: units in a metre, and in a whole turn.
const METRE: f32 = 64.0;
const TURN: i32 = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    spacing: Spacing,
    /// x, y and heading. The heading does not wrap, so that it changes smoothly.
    samples: Vec<[i32; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spacing {
    /// The ticks from one sample to the next.
    ticks: u8,
    /// How many of the finest units make one of these samples'.
    grain: u8,
}

/// A path as it is stored: each column's second differences, which are near zero for anything with
/// mass.
#[derive(Deserialize)]
pub struct PathColumns(pub Spacing, pub [Vec<i32>; 3]);

impl Spacing {
    /// How many samples cover `ticks`; `None` for a spacing that no path can have.
    pub fn count(self, ticks: u32) -> Option<usize> {
        let gaps = ticks.checked_div(self.ticks.into()).filter(|_| self.grain > 0)?;
        Some(gaps as usize + 1)
    }
}

impl Path {
    const FINE: Spacing = Spacing { ticks: 8, grain: 1 };
    /// The coarser spacings to try when a path must fit in a link, finest first.
    pub const COARSENINGS: [Spacing; 3] = [
        Spacing { ticks: 32, grain: 8 },
        Spacing { ticks: 48, grain: 16 },
        Spacing { ticks: 80, grain: 32 },
    ];

    pub fn empty() -> Path {
        Path { spacing: Path::FINE, samples: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    /// Call for every tick, from 0.
    pub fn note(&mut self, tick: u32, pose: Pose) {
        if tick.is_multiple_of(self.spacing.ticks.into()) {
            let [x, y] = (pose.position * METRE).round().to_array().map(|value| value as i32);
            let heading = (pose.heading() / TAU * TURN as f32).round() as i32;
            let last = self.samples.last().map_or(0, |sample| sample[2]);
            let turn = (heading - last + TURN / 2).rem_euclid(TURN) - TURN / 2;
            self.samples.push([x, y, last + turn]);
        }
    }

    /// The path resampled at `spacing`. One that is already coarse is returned unchanged.
    pub fn coarsened(&self, spacing: Spacing) -> Path {
        if self.spacing != Path::FINE || !spacing.ticks.is_multiple_of(Path::FINE.ticks) {
            return self.clone();
        }
        let kept = self.samples.iter().step_by((spacing.ticks / Path::FINE.ticks).into());
        let grain = i32::from(spacing.grain);
        let rounded = |value: i32| value.saturating_add(grain / 2).div_euclid(grain);
        Path { spacing, samples: kept.map(|sample| sample.map(rounded)).collect() }
    }

    /// Whether this path equals `recorded`, once that is coarsened to the same spacing.
    pub fn is_sampled_from(&self, recorded: &Path) -> bool {
        *self == recorded.coarsened(self.spacing)
    }

    /// Each sample's tick and position.
    pub fn points(&self) -> impl Iterator<Item = (u32, Vec2)> {
        (0..self.samples.len())
            .map(|index| (index as u32 * u32::from(self.spacing.ticks), self.sample(index).0))
    }

    /// A smooth curve through the samples, which runs straight on past the last.
    pub fn pose_at(&self, tick: f32) -> Pose {
        let (along, last) = (tick.max(0.0) / f32::from(self.spacing.ticks), self.samples.len() - 1);
        let index = (along as usize).min(last);
        let share = along - index as f32;
        let [before, from, to, after] = [index.saturating_sub(1), index, index + 1, index + 2]
            .map(|index| self.sample(index.min(last)));
        if index == last {
            return Pose::new(from.0 + (from.0 - before.0) * share, from.1);
        }
        // The tangents are clamped by the step's length, so that a reset next to it makes no loop.
        let step = to.0 - from.0;
        let bend = |span: Vec2| (span / 2.0).clamp_length_max(1.5 * step.length()) - step;
        let arriving = if index + 1 == last { Vec2::ZERO } else { bend(after.0 - from.0) };
        let bow =
            (bend(to.0 - before.0) * (1.0 - share) - arriving * share) * share * (1.0 - share);
        Pose::new(from.0 + step * share + bow, lerp(from.1, to.1, share))
    }

    /// A position and a heading.
    fn sample(&self, index: usize) -> (Vec2, f32) {
        let [x, y, heading] =
            self.samples[index].map(|value| value as f32 * f32::from(self.spacing.grain));
        (vec2(x, y) / METRE, heading * TAU / TURN as f32)
    }

    pub fn to_columns(&self) -> PathColumns {
        let column = |field: usize| {
            let values = self.samples.iter().map(|sample| sample[field]);
            differences(differences(values)).collect()
        };
        PathColumns(self.spacing, [0, 1, 2].map(column))
    }

    /// Decodes a path; `None` unless it covers exactly `ticks` and stays near where a track could
    /// be.
    pub fn from_columns(PathColumns(spacing, columns): PathColumns, ticks: u32) -> Option<Path> {
        let count = spacing.count(ticks)?;
        if columns.iter().any(|column| column.len() != count) {
            return None;
        }
        let [x, y, heading] = columns.map(|column| sums(sums(column.into_iter())));
        let samples = x.zip(y).zip(heading).map(|((x, y), heading)| [x, y, heading]).collect();
        let path = Path { spacing, samples };
        let is_near =
            path.points().all(|(_, at)| at.abs().max_element() < 2.0 * COORDINATE_M.end());
        is_near.then_some(path)
    }
}

fn differences(values: impl Iterator<Item = i32>) -> impl Iterator<Item = i32> {
    values.scan(0, |last, value| Some(value.wrapping_sub(std::mem::replace(last, value))))
}

fn sums(steps: impl Iterator<Item = i32>) -> impl Iterator<Item = i32> {
    steps.scan(0_i32, |sum, step| {
        *sum = sum.wrapping_add(step);
        Some(*sum)
    })
}
