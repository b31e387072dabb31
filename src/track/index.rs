//! Spatial indexes, which find the few things near a place among the many on a track.

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

use crate::math::{Rect, Vec2};

pub struct Index(Bvh);

impl Index {
    pub fn of(bounds: impl Iterator<Item = Rect>) -> Index {
        let boxes = bounds.map(|area| Aabb::new(area.min, area.max));
        Index(Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate()))
    }

    pub fn has_any(&self, area: Rect) -> bool {
        self.0.intersect_aabb(&Aabb::new(area.min, area.max)).next().is_some()
    }

    /// The indices of the things whose bounds overlap `area`, in order.
    pub fn within(&self, area: Rect) -> Vec<usize> {
        let probe = Aabb::new(area.min, area.max);
        let mut found: Vec<usize> =
            self.0.intersect_aabb(&probe).map(|leaf| leaf as usize).collect();
        found.sort_unstable();
        found
    }
}

/// A uniform grid for point queries. It does not allocate, since every wheel queries it every tick.
#[derive(Default)]
pub struct PointIndex {
    origin: Vec2,
    /// The side of a cell, in metres.
    side: f32,
    columns: usize,
    cells: Vec<Vec<u32>>,
}

impl PointIndex {
    /// Cells are enlarged until the cells and their entries together number no more than this.
    const MOST: f32 = 200_000.0;

    pub fn of(bounds: &[Rect]) -> PointIndex {
        let whole =
            Rect::around(bounds.iter().flat_map(|area| [area.min, area.max]).chain([Vec2::ZERO]));
        let cells_in = |area: &Rect, side: f32| (area.size() / side + 2.0).element_product();
        let mut side = 2.0;
        while bounds.iter().chain([&whole]).map(|area| cells_in(area, side)).sum::<f32>()
            > PointIndex::MOST
        {
            side *= 2.0;
        }
        let cell =
            |point: Vec2| ((point - whole.min) / side).to_array().map(|cells| cells as usize);
        let [columns, rows] = cell(whole.max).map(|last| last + 1);
        let mut cells = vec![Vec::new(); columns * rows];
        for (number, area) in (0..).zip(bounds) {
            let ([left, top], [right, bottom]) = (cell(area.min), cell(area.max));
            (top..=bottom).for_each(|row| {
                cells[row * columns..][left..=right].iter_mut().for_each(|cell| cell.push(number))
            });
        }
        PointIndex { origin: whole.min, side, columns, cells }
    }

    /// The indices of the things that may be at `point`, in order.
    pub fn at(&self, point: Vec2) -> &[u32] {
        let [column, row] =
            ((point - self.origin) / self.side).to_array().map(|cells| cells as u16 as usize);
        self.cells
            .get(row * self.columns + column)
            .filter(|_| column < self.columns)
            .map_or(&[], Vec::as_slice)
    }
}
