//! What a drawing's `data-` attributes say of its third dimension. docs/contributing.md lists them.

use resvg::tiny_skia::Point;
use resvg::usvg::roxmltree::Node;

use super::figure::{PARTS, Style};
use super::svg::{Drawing, Shape};
use crate::Result;

/// A corner that stands less than this many centimetres proud of its neighbours is left out of a hull.
const ROUGHNESS: f32 = 3.5;
/// A hull is found by pressing a ruler against the drawing from this many directions.
const DIRECTIONS: u8 = 32;

/// Lengths are in centimetres.
#[derive(Default, PartialEq)]
pub struct Solid {
    height: f32,
    base: f32,
    bands: f32,
    spin: f32,
    sway: f32,
    pub side: Option<[u8; 4]>,
    pub pole: Option<[u8; 4]>,
    glow: Option<[u8; 4]>,
}

impl Solid {
    pub fn read(svg: Node) -> Result<Solid> {
        let mut solid = Solid::default();
        for attribute in svg.attributes() {
            let value = attribute.value();
            match attribute.name().strip_prefix("data-") {
                None => {}
                Some("height") => solid.height = value.parse()?,
                Some("base") => solid.base = value.parse()?,
                Some("bands") => solid.bands = value.parse()?,
                Some("spin") => solid.spin = value.parse()?,
                Some("sway") => solid.sway = value.parse()?,
                Some("side") => solid.side = Some(colour(value)?),
                Some("pole") => solid.pole = Some(colour(value)?),
                Some("glow") => solid.glow = Some(colour(value)?),
                Some(other) => return Err(format!("data-{other} is not a known attribute").into()),
            }
        }
        Ok(solid)
    }
}

fn colour(text: &str) -> Result<[u8; 4]> {
    let digits = text.strip_prefix('#').filter(|digits| [6, 8].contains(&digits.len()));
    let digits = digits.ok_or_else(|| format!("write {text} as #rrggbb or #rrggbbaa"))?;
    Ok(u32::from_str_radix(&format!("{digits:f<8}"), 16)?.to_be_bytes())
}

/// The Rust expression for a drawing's `Solid`.
pub fn code(drawing: &Drawing) -> String {
    if drawing.solid == Solid::default() {
        return "Solid::FLAT".to_owned();
    }
    let Solid { height, base, bands, spin, sway, side, pole, glow } = drawing.solid;
    let (height, base) = (height / 100.0, base / 100.0);
    let hull = if side.is_some() { hull(drawing) } else { Vec::new() };
    format!(
        "Solid {{ height: {height:?}, base: {base:?}, bands: {bands}, spin: {spin:?}, \
         sway: {sway:?}, side: {side:?}, pole: {pole:?}, glow: {glow:?}, hull: &{hull:?} }}"
    )
}

/// A rough convex hull round what is opaque, clockwise, in centimetres from the pivot.
fn hull(Drawing { shapes, view_box, .. }: &Drawing) -> Vec<[i16; 2]> {
    let opaque = shapes.iter().filter(|shape| shape.rgba[3] > 127);
    let points = Vec::from_iter(opaque.flat_map(points_of));
    let farthest = |step: u8| {
        // The half step keeps the ruler off a box's sides, where every point is as far as any other.
        let angle = (f32::from(step) + 0.5) / f32::from(DIRECTIONS) * std::f32::consts::TAU;
        #[allow(clippy::disallowed_methods, reason = "a hull is only drawn")]
        let (y, x) = angle.sin_cos();
        let outer = points.iter().map(|(at, pen)| Point::from_xy(at.x + x * pen, at.y + y * pen));
        outer.max_by(|a, b| a.dot(Point { x, y }).total_cmp(&b.dot(Point { x, y })))
    };
    let mut hull = Vec::from_iter((0..DIRECTIONS).filter_map(farthest));
    while hull.len() > 4 {
        let proudness = |index: usize| {
            let [before, after] = [hull.len() - 1, 1].map(|by| hull[(index + by) % hull.len()]);
            (hull[index] - before).cross(after - before).abs() / before.distance(after).max(0.01)
        };
        let flattest = (0..hull.len()).min_by(|&a, &b| proudness(a).total_cmp(&proudness(b)));
        match flattest.filter(|&index| proudness(index) < ROUGHNESS) {
            Some(index) => hull.remove(index),
            None => break,
        };
    }
    hull.iter().map(|at| [at.x + view_box[0], at.y + view_box[1]].map(|cm| cm as i16)).collect()
}

/// Points along a shape's outline, each with half the width of its pen.
fn points_of(shape: &Shape) -> Vec<(Point, f32)> {
    let transform = shape.transform;
    let pen = match shape.style {
        Style::Stroke { width, .. } => width * transform.get_scale().0 / 2.0,
        Style::Fill { .. } => 0.0,
    };
    let mut points: Vec<Point> = Vec::new();
    for (_, controls) in shape.steps.iter().filter(|(_, controls)| !controls.is_empty()) {
        let start = points.last().copied().filter(|_| controls.len() > 1);
        let units = |&[x, y]: &[i32; 2]| Point::from_xy(x as f32 / PARTS, y as f32 / PARTS);
        let curve = Vec::from_iter(start.into_iter().chain(controls.iter().map(units)));
        points.extend((1..=6_u8).map(|sixths| bezier(&curve, f32::from(sixths) / 6.0)));
    }
    transform.map_points(&mut points);
    points.into_iter().map(|point| (point, pen)).collect()
}

fn bezier(controls: &[Point], share: f32) -> Point {
    if let [only] = controls {
        return *only;
    }
    let between = |pair: &[Point]| pair[0] + (pair[1] - pair[0]) * Point::from_xy(share, share);
    bezier(&Vec::from_iter(controls.windows(2).map(between)), share)
}
