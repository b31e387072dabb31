//! The camera's flight before a race: from high over the track's landmark, down to the grid.

use std::f32::consts::{PI, TAU};

use super::camera::Shot;
use crate::math::{Vec2, lerp, ramp};
use crate::track::Track;
use crate::view::blend::smoothstep;

/// How many times as much floor is in view at the start, and how much more in mid-flight.
const OPENING: f32 = 1.35;
const CLIMB: f32 = 1.3;
/// The share of the flight that is spent drifting over its first sight.
const LINGERING: f32 = 0.25;
/// A landmark nearer to the grid than this many metres is seen on arrival anyway, so the flight
/// starts across the track. It is never longer than the second figure, or it would be a blur.
const DISTANCE: (f32, f32) = (22.0, 240.0);

/// The view when `share` of the flight is done. It ends on `grid`, where the race's camera waits.
pub fn shot(track: &Track, landmark: Option<Vec2>, grid: Shot, share: f32) -> Shot {
    let gap = |point: &Vec2| point.distance(grid.centre);
    let far_side = || {
        let stations = track.course.stations().iter().map(|station| station.position);
        stations.filter(|it| gap(it) < DISTANCE.1 / 4.0).max_by(|a, b| gap(a).total_cmp(&gap(b)))
    };
    let sight = landmark.filter(|it| gap(it) > DISTANCE.0).or_else(far_side).unwrap_or(grid.centre);
    let start = grid.centre.move_towards(sight, DISTANCE.1);

    let flown = lerp(smoothstep(ramp(share, LINGERING, 1.0)), smoothstep(share), 0.15);
    let climb = CLIMB * ramp(gap(&start), 0.0, DISTANCE.1 / 2.0) * (PI * flown).sin();
    // Landmarks are drawn to be seen north-up, so a turning camera turns only on the way down.
    let turn = (grid.turn + PI).rem_euclid(TAU) - PI;
    Shot {
        centre: start.lerp(grid.centre, flown),
        size: grid.size * (lerp(OPENING, 1.0, flown) + climb),
        turn: turn * flown,
    }
}
