//! From a freehand stroke to a few points whose curve follows it.

use super::geometry::rounded_point;
use super::{Item, Part};
use crate::math::{Vec2, sides, spots_along, turn_between};
use crate::track::TrackFile;
use crate::track::file::{PathPoint, Route};

/// Points are at least and at most this far apart, in metres, and between those a new one comes
/// when the stroke has turned this many radians.
const SPACING: (usize, usize) = (6, 26);
const TURN: f32 = 0.6;
/// A hand's tremor is averaged out over this many metres each way.
const STEADYING: usize = 2;
/// A longer stroke than this, in metres, is past any limit on a lap.
const LONGEST: f32 = 200_000.0;
const ROUTE_WIDTH: f32 = 3.0;

/// Turns a stroke into the path or a new route. A stroke too short to be deliberate changes
/// nothing.
pub fn lay(file: &mut TrackFile, stroke: &[Vec2], is_route: bool, per_metre: f32) -> Option<Part> {
    let length: f32 = stroke.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let stroke = Some(stroke).filter(|_| (SPACING.0 as f32..LONGEST).contains(&length))?;
    let to_path = |points: Vec<Vec2>| {
        Vec::from_iter(points.into_iter().map(|at| PathPoint::at(rounded_point(at, per_metre))))
    };
    let end_to_end = || {
        let mut points = landmarks(&spots_along(stroke, 1.0)[..length as usize]);
        points.extend(stroke.last());
        points
    };
    if is_route {
        file.routes.push(Route {
            level: None,
            width: Some(ROUTE_WIDTH),
            corner_radius: None,
            path: to_path(end_to_end()),
        });
        return Some(Item::Route(file.routes.len() - 1).whole());
    }
    let points = match file.is_loop() {
        true => landmarks(&spots_along(without_overshoot(stroke), 1.0)),
        false => end_to_end(),
    };
    let area: f32 = sides(&points).map(|(a, b)| a.perp_dot(b).abs()).sum();
    if !file.is_loop() || (points.len() >= 3 && area > 0.0) {
        // The routes are removed, because they branched from the old path.
        (file.path, file.corner_radius, file.routes) = (to_path(points), None, Vec::new());
    }
    None
}

/// Trims the end of a stroke, because people close a loop by drawing on past its start.
fn without_overshoot(stroke: &[Vec2]) -> &[Vec2] {
    let gap = |index: &usize| stroke[*index].distance(stroke[0]);
    let nearest = (stroke.len() * 3 / 4..stroke.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
    &stroke[..=nearest.unwrap_or(0)]
}

/// Chooses the control points from `spots`, which are a metre apart. The last few spots give no
/// point, since the stroke's end follows them.
fn landmarks(spots: &[Vec2]) -> Vec<Vec2> {
    let steady = |index: usize| {
        let reach = STEADYING.min(index).min(spots.len() - 1 - index);
        spots[index - reach..=index + reach].iter().sum::<Vec2>() / (2 * reach + 1) as f32
    };
    let heading = |index: usize| steady(index + 1) - steady(index);
    let mut chosen = Vec::from_iter((!spots.is_empty()).then_some(0));
    for index in 1..spots.len().saturating_sub(SPACING.0) {
        let last = chosen[chosen.len() - 1];
        let has_turned = turn_between(heading(last), heading(index)).abs() > TURN;
        chosen.extend(
            (index - last >= if has_turned { SPACING.0 } else { SPACING.1 }).then_some(index),
        );
    }
    chosen.into_iter().map(steady).collect()
}
