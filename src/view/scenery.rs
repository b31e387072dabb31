//! The shop round the course: rows of shelves wherever the walls leave room.

use std::collections::BTreeMap;

use super::art::{Sprite, sprites};
use super::paint::Paint;
use super::palette::{INK, WHITE};
use super::world::SHADOW;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::Walls;

const UNIT: Vec2 = vec2(4.0, 1.8);
/// A unit and the aisle beside it.
const PLOT: Vec2 = vec2(4.0, 3.2);
const WALL_GAP: f32 = 0.65;
/// Plots remembered before starting afresh, so that a very long track cannot fill the memory.
const MAX_REMEMBERED: usize = 4096;

const DEPARTMENTS: [[Sprite; 3]; 4] = [
    [sprites::SHELF_A, sprites::SHELF_B, sprites::SHELF_C],
    [sprites::PRODUCE_A, sprites::PRODUCE_B, sprites::BAKERY],
    [sprites::SHELF_C, sprites::SHELF_A, sprites::SHELF_B],
    [sprites::FREEZER, sprites::FREEZER, sprites::SHELF_C],
];

/// Plots are furnished as they come into view, so the cost does not grow with the track.
#[derive(Default)]
pub struct Scenery {
    plots: BTreeMap<(i32, i32), Option<(Pose, Sprite)>>,
}

impl Scenery {
    pub fn draw(&mut self, paint: &mut Paint, walls: &Walls, view: Rect) {
        if self.plots.len() > MAX_REMEMBERED {
            self.plots.clear();
        }
        let (first, last) = ((view.min / PLOT).floor(), (view.max / PLOT).ceil());
        let plots = (first.y as i32..=last.y as i32)
            .flat_map(|row| (first.x as i32..=last.x as i32).map(move |column| (column, row)));
        let units: Vec<_> = plots
            .filter_map(|plot| *self.plots.entry(plot).or_insert_with(|| furnish(plot, walls)))
            .collect();
        for (pose, _) in &units {
            paint.soft_rounded(
                Rect::centred(pose.position + SHADOW * 1.5, UNIT),
                0.2,
                0.3,
                INK.with_alpha(0.3),
            );
        }
        units.into_iter().for_each(|(pose, sprite)| paint.sprite(sprite, pose, Vec2::ONE, WHITE));
    }
}

fn furnish((column, row): (i32, i32), walls: &Walls) -> Option<(Pose, Sprite)> {
    let area = Rect::centred(vec2(column as f32, row as f32) * PLOT, UNIT);
    let mut probes =
        (0..15).map(|index| area.at((index % 5) as f32 / 4.0, (index / 5) as f32 / 2.0));
    if probes.any(|probe| walls.clearance(probe) > -WALL_GAP) {
        return None;
    }
    let department = DEPARTMENTS[dice(column.div_euclid(4), row.div_euclid(3)) % DEPARTMENTS.len()];
    let roll = dice(column, row);
    let forward = if roll / 3 % 2 == 0 { Vec2::X } else { Vec2::NEG_X };
    Some((Pose { position: area.centre(), forward }, department[roll % 3]))
}

/// A number that looks random, and is always the same for a place.
fn dice(x: i32, y: i32) -> usize {
    fastrand::Rng::with_seed(u64::from(x as u32) << 32 | u64::from(y as u32)).u16(..).into()
}
