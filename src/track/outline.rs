//! The edge of the floor. It is the boundary of everything within half a width of the centre
//! line, not two offset curves, so hairpins cannot fold and crossings come out open.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::Overlay;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::core::simplify::Simplify;
use i_overlay::i_float::int::angle::Angle;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::i_shape::int::shape::IntShapes;
use i_overlay::mesh::int::arc::ArcOptions;
use i_overlay::mesh::int::outline::offset::IntOutlineOffset;
use i_overlay::mesh::int::style::{IntLineJoin, IntOutlineStyle};
use i_overlay::mesh::int::variable_stroke::offset::IntVariableStrokeOffset;
use i_overlay::mesh::int::variable_stroke::{IntStrokeVertex, IntVariableStrokeStyle};
use rapier2d::glamx::Vec3;

use super::{Course, Shape, Station};
use crate::math::{Rect, Vec2, share_along};

/// Outlines are worked out in whole millimetres, which is exact on every platform.
const UNITS_PER_METRE: f32 = 1000.0;
/// Thinner walls are left out: a cart could be pushed through them, and nobody would see them.
pub const THINNEST_WALL: f32 = 0.3;
/// How far a wall may stray from its true curve to save corners, in metres.
const TOLERANCE: f32 = 0.008;

/// Closed loops, each with the floor on its left as seen on screen.
pub struct Outline {
    pub loops: Vec<Vec<Vec2>>,
    pub bounds: Rect,
    /// Whether the floor goes round anything.
    pub has_infield: bool,
}

/// Fewer of the corners of a line that goes on to `end`, straying by less than `tolerance` metres.
pub fn roughly(points: &[Vec2], end: Vec2, tolerance: f32) -> Vec<Vec2> {
    let points = Vec::from_iter(points.iter().map(|point| point.extend(0.0)));
    simplify(&points, end.extend(0.0), tolerance).into_iter().map(Vec3::truncate).collect()
}

impl Outline {
    /// Builds the outline of `roads`, `areas` and all that `enclosing` goes round. Also returns the
    /// edge of each open area, merging areas that overlap.
    pub(super) fn of(
        roads: &[Vec<Station>],
        enclosing: Option<&Course>,
        areas: &[Shape],
        islands: &[Shape],
    ) -> (Outline, Vec<Vec<Vec2>>) {
        let roads = Vec::from_iter(roads.iter().map(|road| centre_line(road)));
        // The limits on a track keep every coordinate far inside the range that could fail.
        let roads =
            roads.variable_stroke(IntVariableStrokeStyle::new().arc(arcs(64))).unwrap_or_default();
        let areas = united(areas);
        let floor = combine(&roads, OverlayRule::Union, &areas);
        let floor = match enclosing {
            Some(course) => combine(&floor, OverlayRule::Union, &enclosed(course)),
            None => floor,
        };
        let floor = offset(&offset(&floor, THINNEST_WALL / 2.0), -THINNEST_WALL / 2.0);
        let clear = combine(&floor, OverlayRule::Difference, &united(islands));
        // An island across the road opens the infield to the outside; the checker reports that.
        let has_infield = floor.iter().chain(&clear).any(|shape| shape.len() > 1);
        let outline = Outline { has_infield, ..Outline::traced(&clear) };
        (outline, areas.iter().filter_map(|shape| to_loop(&shape[0])).collect())
    }

    fn traced(floor: &IntShapes<i32>) -> Outline {
        let loops = Vec::from_iter(floor.iter().flatten().filter_map(|contour| to_loop(contour)));
        Outline { bounds: Rect::around(loops.iter().flatten().copied()), loops, has_infield: false }
    }

    pub(super) fn round(area: Rect) -> Outline {
        Outline::traced(&united(&[Shape::Polygon(area.corners().to_vec())]))
    }

    /// The floor that `obstacles` leave, except where one of `lanes` runs through them.
    pub(super) fn without(&self, obstacles: &[Shape], lanes: &[Shape]) -> Outline {
        let contours = self
            .loops
            .iter()
            .map(|points| Vec::from_iter(points.iter().rev().copied().map(to_units)));
        let floor = Vec::from_iter(contours).simplify(FillRule::NonZero, Default::default());
        let obstacles = combine(&united(obstacles), OverlayRule::Difference, &united(lanes));
        Outline::traced(&combine(&floor, OverlayRule::Difference, &obstacles))
    }
}

fn centre_line(road: &[Station]) -> Vec<IntStrokeVertex> {
    let mut stations = Vec::from_iter(road.iter().map(|s| s.position.extend(s.half_width)));
    let end = stations[stations.len() - 1];
    stations.pop_if(|last| *last == road[0].position.extend(road[0].half_width));
    // Each segment adds an edge across the floor, and the union's cost grows with those edges, so
    // the line is simplified first.
    let kept = simplify(&stations, end, TOLERANCE).into_iter().chain([end]);
    kept.map(|s| IntStrokeVertex::new(to_units(s.truncate()), units(2.0 * s.z))).collect()
}

fn enclosed(course: &Course) -> IntShapes<i32> {
    let contour =
        Vec::from_iter(course.stations().iter().map(|station| to_units(station.position)));
    contour.simplify(FillRule::NonZero, Default::default())
}

fn united(shapes: &[Shape]) -> IntShapes<i32> {
    // Each shape is simplified alone first, since a polygon may run either way round or cross
    // itself.
    let tidied = shapes.iter().flat_map(|shape| {
        let contour: Vec<IntPoint> = shape.edge().into_iter().map(to_units).collect();
        contour.simplify(FillRule::EvenOdd, Default::default())
    });
    tidied.collect::<IntShapes<i32>>().simplify(FillRule::NonZero, Default::default())
}

fn combine(floor: &IntShapes<i32>, rule: OverlayRule, other: &IntShapes<i32>) -> IntShapes<i32> {
    if other.is_empty() {
        return floor.clone();
    }
    Overlay::from_subj_and_clip(floor, other).overlay(rule, FillRule::NonZero)
}

/// `None` for a speck too small to have a shape.
fn to_loop(contour: &[IntPoint]) -> Option<Vec<Vec2>> {
    let to_metres = |p: &IntPoint| Vec2::new(p.x as f32, p.y as f32) / UNITS_PER_METRE;
    let points = Vec::from_iter(contour.iter().rev().map(to_metres));
    Some(roughly(&points, *points.first()?, TOLERANCE)).filter(|points| points.len() >= 3)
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

/// Drops points that lie within `tolerance` of a straight line. The line ends at `last`, and `z`
/// holds a width.
fn simplify(points: &[Vec3], last: Vec3, tolerance: f32) -> Vec<Vec3> {
    /// This limit keeps the work linear, and the walls short enough to cull.
    const MOST_SKIPPED: usize = 24;
    let mut kept = Vec::new();
    let mut anchor = 0;
    while anchor < points.len() {
        let start = points[anchor];
        kept.push(start);
        let can_skip_to = |&end: &usize| {
            let finish = points.get(end).copied().unwrap_or(last);
            let stray = |&p: &Vec3| {
                (p - start).distance(
                    (finish - start)
                        * share_along(p.truncate(), start.truncate(), finish.truncate()),
                )
            };
            points[anchor + 1..end].iter().all(|p| stray(p) < tolerance)
        };
        let farthest =
            (anchor + 2..=points.len()).take(MOST_SKIPPED).take_while(can_skip_to).last();
        anchor = farthest.unwrap_or(anchor + 1);
    }
    kept
}
