//! How fast a bot dares to go: as fast as each bend allows, and slow enough to brake for the next.

use std::ops::Range;

use super::drifting::Drifting;
use super::line::RacingLine;
use super::steering::UNDERSTEER;
use crate::math::Pose;
use crate::sim::helpers::Helper;
use crate::sim::{Tuning, World, estimate};

/// Even the tightest bend is taken at this speed, in m/s.
const CRAWL: f32 = 1.5;

/// A stretch that would stall the cart is counted as if taken at this speed, in m/s.
const STALLED: f32 = 0.5;

/// The steepest slide that a bot puts up with on a slippery floor, as its sine.
const MAX_SLIDE: f32 = 0.65;

/// A drift sheds speed as it goes, so it is entered this much faster than it could be held.
const DRIFT_DARING: f32 = 1.25;

/// The speed to be under when passing each node of `line`.
pub fn plan(
    line: &RacingLine,
    nerve: f32,
    drifting: &Drifting,
    world: &World,
    tuning: &Tuning,
) -> Vec<f32> {
    let floors: Vec<_> = line
        .nodes
        .iter()
        .map(|node| tuning.floor(world.surface(node.level).at(node.position).floor))
        .collect();
    let limits = line.nodes.iter().zip(&floors).enumerate().map(|(index, (node, floor))| {
        let radius = nerve / node.curvature.abs().max(1e-4);
        let in_drift = if drifting.covers(index) { drift_speed(radius, tuning) } else { 0.0 };
        corner_speed(radius, tuning)
            .max(in_drift)
            .min(grip_speed(radius, floor.grip, tuning))
            .max(CRAWL)
    });
    let mut speeds: Vec<f32> = limits.collect();
    // Twice round, so that a bend just after the line reaches back across it.
    for index in (0..2 * speeds.len() as i64).rev() {
        let (here, next) = (line.wrap(index), speeds[line.wrap(index + 1)]);
        let braking = nerve * braking(tuning) * floors[here].traction;
        speeds[here] = speeds[here].min((next * next + 2.0 * braking * line.leg(index)).sqrt());
    }
    speeds
}

/// The speed at which a turn of `radius` becomes a slide, on a floor with this share of grip.
fn grip_speed(radius: f32, floor_grip: f32, tuning: &Tuning) -> f32 {
    let Some((front, rear)) = tuning.wheels.front_grip.zip(tuning.wheels.rear_grip) else {
        return f32::MAX;
    };
    let slide = if tuning.wheels.swivels { 1.0 } else { MAX_SLIDE };
    radius * slide * 2.0 * (front + rear) * floor_grip / tuning.body.mass
}

/// The fastest that the cart can hold a turn of `radius` in a drift.
fn drift_speed(radius: f32, tuning: &Tuning) -> f32 {
    radius * tuning.drift.yaw_rate * DRIFT_DARING
}

/// The fastest that the cart can hold a turn of `radius`.
pub fn corner_speed(radius: f32, tuning: &Tuning) -> f32 {
    if tuning.wheels.swivels {
        return drift_speed(radius, tuning);
    }
    if tuning.has(Helper::SteeringCurve) {
        let (aimed, tightest) = (radius / UNDERSTEER, tuning.steering.radius_at_rest);
        let for_lock = (aimed * aimed - tightest * tightest).max(0.0).sqrt()
            / tuning.steering.radius_per_speed;
        return for_lock.min((aimed * tuning.steering.max_sideways).sqrt());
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

/// About how long the legs of `line` from each of `nodes` take within `speeds`, in seconds.
pub fn time_over(
    line: &RacingLine,
    nodes: Range<i64>,
    speeds: &[f32],
    effort: f32,
    world: &World,
    tuning: &Tuning,
) -> f32 {
    let (mut speed, mut seconds) = (speeds[line.wrap(nodes.start)].min(tuning.top_speed()), 0.0);
    for (index, node) in nodes.map(|index| (index, line.node(index))) {
        let (forward, leg) = (line.node(index + 1).position - node.position).normalize_and_length();
        let pose = Pose { position: node.position, forward };
        let gain = 2.0
            * leg
            * estimate::acceleration(pose, speed, effort, world.surface(node.level), tuning);
        speed = (speed * speed + gain).max(STALLED * STALLED).sqrt().min(speeds[line.wrap(index)]);
        seconds += leg / speed;
    }
    seconds
}
