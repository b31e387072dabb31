//! The place round the course: rows of shelves, cars or racks wherever the walls leave room.

use std::collections::BTreeMap;

use macroquad::color::Color;

use super::art::{Pattern, Sprite, sprites};
use super::paint::Paint;
use super::palette::WHITE;
use super::world::SHADOW;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{Theme, Track};

pub const UNIT: Vec2 = vec2(4.0, 1.8);
/// A unit and the aisle beside it.
const PLOT: Vec2 = vec2(4.0, 3.2);
const WALL_GAP: f32 = 0.65;
/// Plots remembered before starting afresh, so that a very long track cannot fill the memory.
const MAX_REMEMBERED: usize = 4096;

/// How a theme looks.
pub struct Dressing {
    /// The plain floor, and the ground beyond the walls.
    pub plain: Pattern,
    pub backdrop: Pattern,
    /// For islands of shelves.
    pub shelves: &'static [Sprite],
    /// Each block of plots is furnished from one of these.
    departments: &'static [&'static [Sprite]],
}

pub fn dressing(track: &Track) -> &'static Dressing {
    use sprites::*;
    const SHELVES: &[Sprite] = &[SHELF_A, SHELF_B, SHELF_C];
    const RACKS: &[Sprite] = &[RACK_A, RACK_B];
    const CARS: &[Sprite] = &[CAR_A, CAR_B, CAR_C];
    match track.file.theme.unwrap_or_default() {
        Theme::Supermarket => &Dressing {
            plain: Pattern::Tile,
            backdrop: Pattern::Backdrop,
            shelves: SHELVES,
            departments: &[
                SHELVES,
                &[PRODUCE_A, PRODUCE_B, BAKERY],
                SHELVES,
                &[FREEZER, FREEZER, SHELF_C],
            ],
        },
        Theme::CarPark => &Dressing {
            plain: Pattern::Concrete,
            backdrop: Pattern::CarParkBackdrop,
            shelves: &[PLANTER],
            departments: &[CARS, CARS, &[CAR_A, CAR_C, PLANTER]],
        },
        Theme::Warehouse => &Dressing {
            plain: Pattern::Concrete,
            backdrop: Pattern::WarehouseBackdrop,
            shelves: RACKS,
            departments: &[RACKS, RACKS, &[PALLETS, RACK_B]],
        },
    }
}

/// Plots are furnished as they come into view, so the cost does not grow with the track.
#[derive(Default)]
pub struct Scenery {
    plots: BTreeMap<(i32, i32), Option<(Pose, Sprite)>>,
}

impl Scenery {
    pub fn draw(&mut self, paint: &mut Paint, track: &Track, view: Rect) {
        if self.plots.len() > MAX_REMEMBERED {
            self.plots.clear();
        }
        let (first, last) = ((view.min / PLOT).floor(), (view.max / PLOT).ceil());
        let plots = (first.y as i32..=last.y as i32)
            .flat_map(|row| (first.x as i32..=last.x as i32).map(move |column| (column, row)));
        let units: Vec<_> = plots
            .filter_map(|plot| *self.plots.entry(plot).or_insert_with(|| furnish(plot, track)))
            .collect();
        for &(pose, sprite) in &units {
            paint.sprite(
                sprite,
                Pose { position: pose.position + SHADOW * 1.3, ..pose },
                Vec2::ONE,
                Color::new(0.0, 0.0, 0.1, 0.25),
            );
        }
        units.into_iter().for_each(|(pose, sprite)| paint.sprite(sprite, pose, Vec2::ONE, WHITE));
    }
}

fn furnish((column, row): (i32, i32), track: &Track) -> Option<(Pose, Sprite)> {
    let area = Rect::centred(vec2(column as f32, row as f32) * PLOT, UNIT);
    let mut probes =
        (0..15).map(|index| area.at((index % 5) as f32 / 4.0, (index / 5) as f32 / 2.0));
    if probes.any(|probe| track.walls.clearance(probe) > -WALL_GAP) {
        return None;
    }
    let departments = dressing(track).departments;
    let department = departments[dice(column.div_euclid(4), row.div_euclid(3)) % departments.len()];
    let roll = dice(column, row);
    let forward = if (roll / 6).is_multiple_of(2) { Vec2::X } else { Vec2::NEG_X };
    Some((Pose { position: area.centre(), forward }, department[roll % department.len()]))
}

/// A number that looks random, and is always the same for a place.
fn dice(x: i32, y: i32) -> usize {
    fastrand::Rng::with_seed(u64::from(x as u32) << 32 | u64::from(y as u32)).u16(..).into()
}
