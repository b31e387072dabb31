//! The edge of the floor. It is the boundary of everything within half a width of the centre
//! line, not two offset curves, so hairpins cannot fold and crossings come out open.

use i_overlay::i_float::int::angle::Angle;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::i_shape::int::shape::IntShapes;
use i_overlay::mesh::int::arc::ArcOptions;
use i_overlay::mesh::int::outline::offset::IntOutlineOffset;
use i_overlay::mesh::int::style::{IntLineJoin, IntOutlineStyle};
use i_overlay::mesh::int::variable_stroke::offset::IntVariableStrokeOffset;
use i_overlay::mesh::int::variable_stroke::{IntStrokeVertex, IntVariableStrokeStyle};
use rapier2d::glamx::Vec3;

use super::Course;
use crate::math::{Rect, Vec2, share_along};

/// Outlines are worked out in whole millimetres, which is exact on every platform.
const UNITS_PER_METRE: f32 = 1000.0;
/// Thinner walls are left out: a cart could be pushed through them, and nobody would see them.
const THINNEST_WALL: f32 = 0.3;
/// How far a wall may stray from its true curve to save corners, in metres.
const TOLERANCE: f32 = 0.008;

/// Closed loops, each with the floor on its left as seen on screen.
pub struct Outline {
    pub loops: Vec<Vec<Vec2>>,
    pub bounds: Rect,
}

impl Outline {
    pub(super) fn of(course: &Course) -> Outline {
        let stations: Vec<Vec3> =
            course.stations().iter().map(|s| s.position.extend(s.half_width)).collect();
        // Each piece of the line adds a rib across the floor, and ribs are what the union pays for.
        let stations = simplify(&stations);
        let centre_line: Vec<_> = stations
            .iter()
            .chain(&stations[..1])
            .map(|s| IntStrokeVertex::new(to_units(s.truncate()), units(2.0 * s.z)))
            .collect();
        let floor = centre_line.variable_stroke(IntVariableStrokeStyle::new().arc(arcs(64)));
        // The limits on a track keep every coordinate far inside the range that could fail.
        let floor = floor.unwrap_or_default();
        Outline::from_shapes(&offset(&offset(&floor, THINNEST_WALL / 2.0), -THINNEST_WALL / 2.0))
    }

    fn from_shapes(shapes: &IntShapes<i32>) -> Outline {
        let to_metres = |p: &IntPoint| Vec3::new(p.x as f32, p.y as f32, 0.0) / UNITS_PER_METRE;
        let loops: Vec<Vec<Vec2>> = shapes
            .iter()
            .flatten()
            .map(|contour| simplify(&contour.iter().rev().map(to_metres).collect::<Vec<_>>()))
            .filter(|points| points.len() >= 3)
            .map(|points| points.into_iter().map(Vec3::truncate).collect())
            .collect();
        Outline { bounds: Rect::around(loops.iter().flatten().copied()), loops }
    }
}

fn units(metres: f32) -> i32 {
    (metres * UNITS_PER_METRE).round() as i32
}

fn to_units(point: Vec2) -> IntPoint {
    IntPoint::new(units(point.x), units(point.y))
}

fn arcs(steps_per_turn: u32) -> ArcOptions {
    ArcOptions { max_step: Angle::from_bits(u32::MAX / steps_per_turn), ..ArcOptions::default() }
}

fn offset(shapes: &IntShapes<i32>, metres: f32) -> IntShapes<i32> {
    let style = IntOutlineStyle::new(units(metres)).line_join(IntLineJoin::Round(arcs(16)));
    shapes.outline(&style).unwrap_or_default()
}

/// Drops the points of a loop that a straight line passes anyway. `z` is a width, if it has one.
fn simplify(points: &[Vec3]) -> Vec<Vec3> {
    /// Keeps the work linear, and walls short enough to cull.
    const MOST_SKIPPED: usize = 24;
    let mut kept = Vec::new();
    let mut anchor = 0;
    while anchor < points.len() {
        let start = points[anchor];
        kept.push(start);
        let can_skip_to = |&end: &usize| {
            let finish = points[end % points.len()];
            let stray = |&p: &Vec3| {
                (p - start).distance(
                    (finish - start)
                        * share_along(p.truncate(), start.truncate(), finish.truncate()),
                )
            };
            points[anchor + 1..end].iter().all(|p| stray(p) < TOLERANCE)
        };
        let farthest =
            (anchor + 2..=points.len()).take(MOST_SKIPPED).take_while(can_skip_to).last();
        anchor = farthest.unwrap_or(anchor + 1);
    }
    kept
}
