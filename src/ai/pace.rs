//! How fast a bot dares to go: as fast as each bend allows, and slow enough to brake for the next.

use super::line::RacingLine;
use crate::sim::Tuning;
use crate::sim::helpers::Helper;

/// Even the tightest bend is taken at this speed, in m/s.
const CRAWL: f32 = 1.5;

/// The speed to be under when passing each node of `line`.
pub fn plan(line: &RacingLine, nerve: f32, tuning: &Tuning) -> Vec<f32> {
    let radius = |curvature: f32| nerve / curvature.abs().max(1e-4);
    let mut speeds: Vec<f32> = line
        .nodes
        .iter()
        .map(|node| corner_speed(radius(node.curvature), tuning).max(CRAWL))
        .collect();
    // Twice round, so that a bend just after the line reaches back across it.
    let braking = nerve * braking(tuning);
    for index in (0..2 * speeds.len() as i64).rev() {
        let next = speeds[line.wrap(index + 1)];
        let here = &mut speeds[line.wrap(index)];
        *here = here.min((next * next + 2.0 * braking * line.leg(index)).sqrt());
    }
    speeds
}

/// The fastest that the cart can hold a turn of `radius`.
fn corner_speed(radius: f32, tuning: &Tuning) -> f32 {
    if tuning.has(Helper::SteeringCurve) {
        return (radius - tuning.steering.radius_at_rest) / tuning.steering.radius_per_speed;
    }
    // Without steered wheels, it is the hands' push that must bend the course.
    let push = tuning.body.push / tuning.body.mass;
    let sideways = if tuning.wheels.front_grip.is_some() { 3.0 * push } else { 0.4 * push };
    (sideways * radius).sqrt().min(0.8 * tuning.top_speed())
}

/// In m/s².
fn braking(tuning: &Tuning) -> f32 {
    let share = if tuning.wheels.front_grip.is_some() { 1.0 } else { 0.3 };
    share * tuning.body.push / tuning.body.mass
}
