//! A narrow route that cuts off part of the lap, with a risk to pay for it.

use std::ops::{Range, RangeInclusive};

use super::road::{Station, WALL_M, cut_per_radius};
use super::site::{Site, lane, point, spot};
use crate::math::{Pose, Vec2, turn_between, vec2};
use crate::track::file::{PathPoint, Route};
use crate::track::moving::Opens;
use crate::track::{Floor, PropKind, ShapeKeys};

const TRIES: u32 = 3000;
const WIDTH_M: f32 = 2.8;
const RADIUS_M: f32 = 6.0;
/// The route follows the road's direction for this far at each end, so that it peels off smoothly.
const LEAD_M: f32 = 9.0;
/// Its tighter corners give some of this back, and up to a second or so is left.
const SAVING_M: RangeInclusive<f32> = 15.0..=26.0;
/// These two are in radians. A route that skipped more would leave a lap without its best bends.
const SHARPEST_TURN: f32 = 1.6;
const MOST_TURNING_SKIPPED: f32 = 5.0;
/// So many metres of the road at each end of the route may share their floor with it, give or
/// take the slack.
const JUNCTION_M: usize = 18;
const JUNCTION_SLACK: usize = 6;
const LONGEST_SPAN_M: usize = 72;
const SHORTEST_ALLEY_M: usize = 5;
const INCLINE_MARGIN_M: f32 = 5.5;

struct Shortcut {
    /// The stations that it replaces.
    skipped: Range<usize>,
    points: [Vec2; 4],
    /// The middle of the part that has walls of its own, and that part's length.
    alley: Pose,
    alley_length: f32,
}

pub fn add(site: &mut Site) {
    let Some(shortcut) = (0..TRIES).find_map(|_| attempt(site)) else { return };
    let Shortcut { skipped, points, alley, alley_length } = shortcut;
    // The long way round stays clear, since it is the safe choice.
    site.claim(skipped.start + 3..skipped.end - 3);
    site.plots.extend(spots(points[1], points[2]).map(|at| (at, WIDTH_M / 2.0)));
    site.file.routes.push(Route {
        width: Some(WIDTH_M),
        corner_radius: Some(RADIUS_M),
        level: None,
        path: points.map(PathPoint::at).to_vec(),
    });
    add_risk(site, alley, alley_length / 2.0);
}

/// `alley` is the middle of the walled part, which runs for `half` metres each way.
fn add_risk(site: &mut Site, alley: Pose, half: f32) {
    if site.dice.chance(45) {
        let [from, to] = [-1.0, 1.0].map(|side| spot(alley, 0.0, side * (WIDTH_M / 2.0 + 0.2)));
        let door = site.add_door(Opens::Timer, from, to);
        (door.open_for, door.shut_for) = (Some(3.0), Some(1.5));
    } else if half >= 4.0 && site.dice.chance(50) {
        // Only a cart that weaves between the two puddles keeps its speed.
        for side in [-1.0, 1.0] {
            let at = spot(alley, side * 2.5, side * 1.2);
            site.add_zone(Floor::Spill, ShapeKeys::Disc(at, 1.0));
        }
    } else {
        // It lies where a cart must start to turn back onto the road.
        site.add_zone(site.slippery_floor(), lane(alley, half - 5.0..half + 1.0, 0.0, WIDTH_M));
        site.add_prop(PropKind::Cone, alley, 0.9);
    }
}

fn attempt(site: &mut Site) -> Option<Shortcut> {
    let stations: &[Station] = &site.road.stations;
    let entry = site.dice.below(stations.len());
    let exit = entry + 2 * JUNCTION_M + site.dice.below(LONGEST_SPAN_M - 2 * JUNCTION_M);
    let skipped = site.free(entry..exit)?;
    let turning: f32 = skipped.iter().map(|station| station.curvature.abs()).sum();
    (turning < MOST_TURNING_SKIPPED && skipped.iter().all(Station::is_on_ground)).then_some(())?;
    let (from, to) = (stations[entry].pose, stations[exit].pose);
    let points =
        [from.position, from.point(vec2(LEAD_M, 0.0)), to.point(vec2(-LEAD_M, 0.0)), to.position];
    let points = points.map(|at| Vec2::from(point((at * 2.0).round() / 2.0)));
    let chord = points[2] - points[1];
    let turns = [turn_between(from.forward, chord).abs(), turn_between(chord, to.forward).abs()];
    let rounding: f32 = turns.iter().map(|&it| RADIUS_M * (2.0 * cut_per_radius(it) - it)).sum();
    let saving = (exit - entry) as f32 - (2.0 * LEAD_M + chord.length() - rounding);
    (SAVING_M.contains(&saving) && turns[0].max(turns[1]) < SHARPEST_TURN).then_some(())?;

    // It may touch the road only at its own two ends, and must be walled in between them.
    let mut walled = Vec::new();
    for (index, leg) in points.windows(2).enumerate() {
        for at in spots(leg[0], leg[1]) {
            let is_merging = index == 2 || !walled.is_empty();
            let first = if is_merging { exit - JUNCTION_M } else { entry };
            let junction = first - JUNCTION_SLACK..first + JUNCTION_M + JUNCTION_SLACK;
            let is_fair = touched(stations, at).all(|station| junction.contains(&station));
            (is_fair && !site.road.is_near_incline(at, INCLINE_MARGIN_M)).then_some(())?;
            walled.extend((index == 1 && touched(stations, at).next().is_none()).then_some(at));
        }
    }
    let (&middle, alley_length) = (walled.get(walled.len() / 2)?, walled.len() as f32);
    // The risk is placed on a straight line, so the middle must be clear of both corners.
    let is_straight = (0..2)
        .all(|end| middle.distance(points[end + 1]) > RADIUS_M * cut_per_radius(turns[end]) + 1.0);
    let is_unbroken = walled[0].distance(walled[walled.len() - 1]) < alley_length - 0.5;
    let alley = Pose { position: middle, forward: chord.normalize() };
    (walled.len() >= SHORTEST_ALLEY_M && is_straight && is_unbroken).then_some(Shortcut {
        skipped: entry..exit,
        points,
        alley,
        alley_length,
    })
}

/// The stations whose floor a route through `at` would leave no proper wall against.
fn touched(stations: &[Station], at: Vec2) -> impl Iterator<Item = usize> {
    (0..stations.len()).filter(move |&it| stations[it].clearance(at) < (WIDTH_M + WALL_M) / 2.0)
}

/// A spot every metre along a line.
fn spots(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let (forward, length) = (to - from).normalize_and_length();
    (0..=length as u32).map(move |metres| from + forward * metres as f32)
}
