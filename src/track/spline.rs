//! Traces the curve through a track's points.

use super::Level;
use crate::math::{Vec2, direction, lerp, turn_between};

/// The longest step between traced points, in metres.
const STEP: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub position: Vec2,
    pub width: f32,
    pub corner_radius: Option<f32>,
    pub level: Level,
}

#[derive(Clone, Copy, Debug)]
pub struct Traced {
    pub position: Vec2,
    pub width: f32,
    /// The level of the nearer knot.
    pub level: Level,
    /// Whether it is between two knots of different levels.
    pub is_climbing: bool,
}

/// How the curve passes one knot.
struct Passage {
    /// The knot itself, or the arc that rounds it; the middle point stands for the knot.
    points: Vec<Vec2>,
    width: f32,
    level: Level,
    /// Velocities in and out, for a span of length 1 in centripetal time (see `trace`).
    arriving: Vec2,
    leaving: Vec2,
}

/// The curve as closely spaced points, starting at the first knot. Neighbouring knots must differ.
///
/// Between smooth knots it is a centripetal Catmull-Rom spline: time between knots is the square
/// root of their distance, the one choice that never loops or overshoots on uneven spacing.
pub fn trace(knots: &[Knot], closed: bool) -> Vec<Traced> {
    let last = knots.len() - 1;
    // An open line has no neighbour past its ends, so one is extrapolated straight on.
    let beyond =
        |end: Knot, inner: Knot| Knot { position: 2.0 * end.position - inner.position, ..end };
    let (before_first, after_last) = if closed {
        (knots[last], knots[0])
    } else {
        (beyond(knots[0], knots[1]), beyond(knots[last], knots[last - 1]))
    };
    let padded = [&[before_first], knots, &[after_last]].concat();
    let passages: Vec<Passage> =
        padded.windows(3).map(|three| passage(three[0], three[1], three[2])).collect();
    let mut traced = Vec::new();
    for (index, here) in passages.iter().enumerate() {
        traced.extend(here.points.iter().map(|&position| Traced {
            position,
            width: here.width,
            level: here.level,
            is_climbing: false,
        }));
        if let Some(next) = passages.get(index + 1).or(closed.then_some(&passages[0])) {
            span(here, next, &mut traced);
        }
    }
    if closed {
        traced.rotate_left(passages[0].points.len() / 2);
    }
    traced
}

fn passage(before: Knot, knot: Knot, after: Knot) -> Passage {
    let (leg_in, leg_out) = (knot.position - before.position, after.position - knot.position);
    let (time_in, time_out) = (leg_in.length().sqrt(), leg_out.length().sqrt());
    let Some(radius) = knot.corner_radius else {
        let velocity =
            (leg_in / time_in * time_out + leg_out / time_out * time_in) / (time_in + time_out);
        let points = vec![knot.position];
        return Passage {
            points,
            width: knot.width,
            level: knot.level,
            arriving: velocity,
            leaving: velocity,
        };
    };
    let (heading_in, heading_out) = (leg_in.normalize(), leg_out.normalize());
    let turn = turn_between(heading_in, heading_out);
    // The arc may use half of each leg; a radius too large for that shrinks to fit.
    let cut_per_radius = libm::tanf(turn.abs() / 2.0).abs();
    let cut = (radius * cut_per_radius).min(leg_in.length().min(leg_out.length()) / 2.0);
    let entry = knot.position - heading_in * cut;
    let points = if cut < 0.001 {
        vec![knot.position]
    } else {
        let radius = cut / cut_per_radius;
        let to_centre = heading_in.perp() * radius.copysign(turn);
        let steps = 2 * (radius * turn.abs() / STEP / 2.0).ceil().max(1.0) as usize;
        let turned = |step: usize| direction(turn * step as f32 / steps as f32);
        (0..=steps).map(|step| entry + (to_centre - turned(step).rotate(to_centre))).collect()
    };
    Passage {
        points,
        width: knot.width,
        level: knot.level,
        arriving: heading_in * (leg_in.length() - cut).sqrt(),
        leaving: heading_out * (leg_out.length() - cut).sqrt(),
    }
}

/// Adds the points strictly between two passages, along a cubic Hermite curve.
fn span(from: &Passage, to: &Passage, traced: &mut Vec<Traced>) {
    let (start, end) = (from.points[from.points.len() - 1], to.points[0]);
    let chord = end - start;
    // Velocities are capped, so that a short straight between two wide corners cannot overshoot.
    let velocity = |v: Vec2| (v * chord.length().sqrt()).clamp_length_max(chord.length());
    let (leaving, arriving) = (velocity(from.leaving), velocity(to.arriving));
    let steps = (chord.length() / STEP).ceil() as usize;
    traced.extend((1..steps).map(|step| {
        let t = step as f32 / steps as f32;
        let blend = t * t * (3.0 - 2.0 * t);
        let bulge = (leaving * (1.0 - t) - arriving * t) * (t * (1.0 - t));
        Traced {
            position: start + (chord * blend + bulge),
            width: lerp(from.width, to.width, blend),
            level: if t < 0.5 { from.level } else { to.level },
            is_climbing: from.level != to.level,
        }
    }));
}
