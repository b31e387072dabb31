//! A cart's positions in format 2: their spacing, and then their columns, range coded.

use super::coder::{self, Coder, Odds, Sizes};
use crate::play::{Path, PathColumns, Spacing};

pub fn write(path: &Path) -> (Spacing, Vec<u8>) {
    let PathColumns(spacing, columns) = path.to_columns();
    let bytes = coder::write(|coder| {
        Sizes::default().number(coder, columns[0].len() as u32)?;
        let mut model = Model::default();
        columns.iter().flatten().try_for_each(|&value| model.value(coder, value).map(drop))
    });
    (spacing, bytes)
}

/// `None` unless the path covers exactly `ticks`.
pub fn read((spacing, bytes): (Spacing, &[u8]), ticks: u32) -> Option<Path> {
    let (coder, count) = (&mut coder::reader(bytes)?, spacing.count(ticks)?);
    Sizes::default().number(coder, 0).filter(|&stated| stated as usize == count)?;
    let mut model = Model::default();
    let mut column = || (0..count).map(|_| model.value(coder, 0)).collect::<Option<_>>();
    Path::from_columns(PathColumns(spacing, [column()?, column()?, column()?]), ticks)
}

/// A bend lasts for many samples, so each value tends to be like the last.
#[derive(Default)]
struct Model {
    last: i32,
    /// Both are by the last value's size.
    sizes: [Sizes; 4],
    flips: [Odds; 4],
}

impl Model {
    fn value(&mut self, coder: &mut impl Coder, value: i32) -> Option<i32> {
        let (like, was_negative) = ((self.last.unsigned_abs() + 1).ilog2().min(3), self.last < 0);
        let size = self.sizes[like as usize].number(coder, value.unsigned_abs())?;
        let flips =
            size > 0 && self.flips[like as usize].bit(coder, (value < 0) != was_negative)?;
        let size = i64::from(size);
        self.last = i32::try_from(if was_negative != flips { -size } else { size }).ok()?;
        Some(self.last)
    }
}
