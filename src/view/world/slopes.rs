//! Slopes and ramps. Each is dark at its foot and light at its top, between kerbs that rise with it.

use macroquad::color::Color;

use super::Frame;
use super::standing::{dimmed, draw_edge_shadow, draw_side};
use crate::math::{Pose, Vec2, lerp, ramp, sides, vec2};
use crate::track::Strip;
use crate::ui::palette::{GREEN, INK, ORANGE, SLATE, STEEL, WHITE, YELLOW};
use crate::view::art::patterns;
use crate::view::paint::Paint;
use crate::view::sun::SUN;

/// The width of a kerb at the top of a slope, in metres.
const WEDGE: f32 = 0.6;
/// The metres between a slope's ribs, and between its arrows.
const RIB_GAP: f32 = 1.0;
const ARROW_GAP: f32 = 3.0;
/// A huge slope has no more ribs than this, and as few arrows.
const MOST_RIBS: f32 = 120.0;
/// A ramp is drawn this much taller than it is, or it would hardly lean at all.
const EXAGGERATION: f32 = 2.4;

/// `strip` runs downhill. Its arrows point the way that the race goes, so uphill if it `is_climbed`.
pub fn draw_slope(paint: &mut Paint, frame: &Frame, strip: Strip, is_climbed: bool) {
    let across =
        |down: f32| [1.0, -1.0].map(|side| strip.start.point(vec2(down, side * strip.width / 2.0)));
    let (top, middle, foot) = (across(0.0), across(strip.length / 2.0), across(strip.length));
    for (end, colour) in [(foot, INK.with_alpha(0.34)), (top, WHITE.with_alpha(0.4))] {
        paint.ramp([end[0], end[1], middle[1], middle[0]], colour, colour.with_alpha(0.0));
    }
    let ribs = (strip.length / RIB_GAP).clamp(2.0, MOST_RIBS).round();
    for down in (0..=ribs as u32).map(|rib| strip.length * rib as f32 / ribs) {
        paint.line(&across(down), 0.08, INK.with_alpha(0.2));
        paint.line(&across(down - 0.07), 0.06, WHITE.with_alpha(0.45));
    }
    draw_wedges(paint, foot, top, [0.0, 1.0]);

    let arrows = (strip.length / ARROW_GAP).clamp(1.0, MOST_RIBS).floor();
    let flow = if is_climbed { 0.5 } else { (frame.ambient_time * 0.8 + 0.5).fract() };
    for down in (0..arrows as u32).map(|arrow| strip.length * (arrow as f32 + flow) / arrows) {
        let position = strip.start.point(vec2(down, 0.0));
        let (way, colour) = if is_climbed { (-1.0, ORANGE) } else { (1.0, GREEN) };
        let fade = ramp(down.min(strip.length - down), 0.0, 0.8);
        let pose = Pose { position, forward: strip.start.forward * way };
        arrow(paint, pose, strip.width.min(4.0) * 0.22, colour.with_alpha(0.85 * fade));
    }
}

/// The kerbs along a stretch of slope, from its `low` edge to its `high` one. They widen as `rise`
/// goes from 0 to 1, as walls would that are seen from above and beside.
pub fn draw_wedges(paint: &mut Paint, low: [Vec2; 2], high: [Vec2; 2], rise: [f32; 2]) {
    for (side, other) in [(0, 1), (1, 0)] {
        let inner = |edge: [Vec2; 2], rise: f32| edge[side].move_towards(edge[other], WEDGE * rise);
        let (from, to) = (inner(low, rise[0]), inner(high, rise[1]));
        let [dark, light] = rise.map(|rise| dimmed(STEEL, lerp(0.6, 1.08, rise)));
        paint.ramp([low[side], from, to, high[side]], dark, light);
        paint.line(&[from, to], 0.05, SLATE);
    }
}

/// A wedge of steel whose lip is `height` metres up.
pub fn draw_kicker(paint: &mut Paint, frame: &Frame, strip: Strip, height: f32) {
    let (lean, height) = (frame.lean, height * EXAGGERATION);
    let corner = |along: f32, side: f32| {
        strip.start.point(vec2(along * strip.length, side * strip.width / 2.0))
    };
    let floor = [corner(0.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(0.0, 1.0)];
    let [_, lip_left, lip_right, _] = floor.map(|at| lean.raised(at, height));
    let top = [floor[0], lip_left, lip_right, floor[3]];
    // Some shadow always falls past the lip, whichever way the ramp faces.
    let throw = (SUN + strip.start.forward * 0.5) * height;
    draw_edge_shadow(paint, [floor[1], floor[2]], throw, 1.0);
    for (foot, lip) in [(0, 1), (3, 2)] {
        let shadow = [floor[foot], floor[lip], floor[lip] + throw];
        paint.triangles(&shadow, INK.with_alpha(0.2));
    }
    for (low, high) in sides(&floor).zip(sides(&top)).filter(|(low, _)| lean.shows((*low).into())) {
        draw_side(paint, low.into(), high.into(), SLATE, 0);
    }
    paint.pattern(&[0, 1, 2, 0, 2, 3].map(|it| top[it]), patterns::RAMP, strip.start, WHITE);
    paint.ramp([top[0], top[3], top[2], top[1]], INK.with_alpha(0.4), WHITE.with_alpha(0.55));
    draw_wedges(paint, [top[0], top[3]], [top[1], top[2]], [0.0, 0.6]);
    paint.outline(&top, 0.07, INK);
    for (share, size) in [(0.3, 0.2), (0.62, 0.26)] {
        let position = top[0].midpoint(top[3]).lerp(lip_left.midpoint(lip_right), share);
        arrow(paint, Pose { position, ..strip.start }, strip.width.min(4.0) * size, YELLOW);
    }
    paint.line(&[lip_left, lip_right], 0.28, INK);
    paint.line(&[lip_left, lip_right], 0.17, YELLOW);
}

fn arrow(paint: &mut Paint, pose: Pose, half_width: f32, colour: Color) {
    let points = [vec2(-0.3, -1.0), vec2(0.3, 0.0), vec2(-0.3, 1.0)];
    let points = points.map(|point| pose.point(point * half_width));
    paint.line(&points, 0.3, INK.with_alpha(0.5 * colour.a));
    paint.line(&points, 0.21, colour);
}
