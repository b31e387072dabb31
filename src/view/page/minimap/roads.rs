//! The roads on a minimap, level by level.

use macroquad::color::Color;

use super::Minimap;
use crate::math::Vec2;
use crate::track::{Course, Level, Station, Track};
use crate::ui::palette::{INK, SLATE, YELLOW};
use crate::view::blend::mix;
use crate::view::paint::Paint;
use crate::view::world::triangulate;

const POINTS: u32 = 200;
/// The least gap between the points that are drawn, in layout units.
const STEP: f32 = 3.0;

/// A part of a road that is all on one level.
pub struct Stretch {
    pub level: Level,
    pub points: Vec<Vec2>,
    pub is_closed: bool,
}

impl Minimap {
    /// A road's stretches in order. Each ends where the next begins.
    pub fn stretches(&self, road: &Course) -> Vec<Stretch> {
        let stations = Vec::from_iter(
            (0..=POINTS).map(|index| road.at(road.length() * f64::from(index) / f64::from(POINTS))),
        );
        let mut first = 0;
        let stretch = |run: &[Station]| {
            first += run.len();
            let last = first.min(stations.len() - 1);
            let end = self.place(stations[last].position);
            let mut points = Vec::from_iter(run.iter().map(|it| self.place(it.position)));
            points.dedup_by(|next, kept| {
                next.distance(*kept) < STEP || next.distance(end) < STEP / 2.0
            });
            points.push(end);
            let is_closed = road.is_loop() && run.len() == stations.len();
            Stretch { level: run[0].level, points: points.split_off(is_closed.into()), is_closed }
        };
        stations.chunk_by(|a, b| a.level == b.level).map(stretch).collect()
    }

    /// Each level is outlined over the one below, so that a bridge hides the road under it.
    pub(super) fn roads(
        &self,
        paint: &mut Paint,
        track: &Track,
        width: f32,
        road: Color,
        trim: Option<Color>,
    ) {
        let widths = [width].into_iter().chain(std::iter::repeat(0.6 * width));
        let roads = Vec::from_iter(track.roads().map(|road| self.stretches(road)).zip(widths));
        for level in track.storeys.iter().map(|storey| storey.level) {
            // Halls are left out, because they would hide the path that a lap must follow.
            let areas = track.areas.iter().filter(|area| !area.is_hall && area.level == level);
            let edges = Vec::from_iter(areas.filter_map(|area| self.ring(&area.shape.edge())));
            let floors = Vec::from_iter(edges.chunks(1).flat_map(triangulate));
            let coats =
                [Some((5.0, INK)), trim.map(|it| (2.5, it)), Some((0.0, tinted(road, level)))];
            for (extra, colour) in coats.into_iter().flatten() {
                paint.triangles(&floors, colour);
                edges.iter().for_each(|edge| paint.outline(edge, 1.0 + extra, colour));
                for (stretches, width) in &roads {
                    for it in stretches.iter().filter(|stretch| stretch.level == level) {
                        paint.stroke(&it.points, it.is_closed, width + extra, paint.pixel, colour);
                    }
                }
            }
        }
    }
}

/// A road is warmer above the ground, and darker under it.
fn tinted(road: Color, level: Level) -> Color {
    let toward = if level > 0 { YELLOW } else { SLATE };
    let share = 1.0 - 0.45_f32.powi(level.abs().into());
    mix(road, toward, share)
}
