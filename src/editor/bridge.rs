//! Taking a road over or under whatever it crosses.

use super::geometry::rounded_point;
use super::{Item, Part, corners};
use crate::math::{Rect, Vec2};
use crate::track::limits::LEVELS;
use crate::track::{Course, Level, Track, TrackFile};

/// A crossing is looked for this many metres each way from the press.
const SEARCH: i32 = 25;
/// Points this near to the crossing go with it, to leave room for an incline. In metres.
const APPROACH: f64 = 8.0;
/// A point this near to the middle of the crossing serves as its top, in metres.
const NEAR_ENOUGH: f64 = 3.0;

/// Raises the road at `at` by `rise` levels where it next crosses another, or at `at` itself if it
/// crosses none. Returns the point at the top.
pub fn build(file: &mut TrackFile, at: Vec2, rise: Level) -> Option<Part> {
    let track = Track::rough(file).ok().filter(|_| !file.is_open_floor())?;
    let route = track.place_on(track.level_showing(at), at).route;
    let item = route.map_or(Item::Path, Item::Route);
    let road = route.map_or(&track.course, |index| &track.routes[index].course);
    let pressed = road.nearest_on(Some(track.level_showing(at)), at);
    let (first, last) = crossing(&track, road, pressed).unwrap_or((pressed, pressed));
    let middle = road.in_lap(first.midpoint(last));
    let level = (road.at(middle).level + rise).clamp(*LEVELS.start(), *LEVELS.end());

    let mut distances = distances_of_points(road, item.geometry(file)?.corners());
    let offset = |distance: f64| (road.same_lap(distance, middle) - middle).abs();
    let top = distances.iter().position(|&own| offset(own) < NEAR_ENOUGH).unwrap_or_else(|| {
        let index = distances.partition_point(|&own| own < middle);
        corners::insert(file, item, index, rounded_point(road.at(middle).position, 10.0));
        distances.insert(index, middle);
        index
    });
    let own_level = Some(level).filter(|&level| level != item.usual_level(file));
    for (point, distance) in item.road_mut(file)?.iter_mut().zip(distances) {
        if offset(distance) < (last - first) / 2.0 + APPROACH {
            point.level = own_level;
        }
    }
    Some(item.corner(top))
}

/// The distances between which `road` overlaps another stretch, at the crossing nearest to `near`.
fn crossing(track: &Track, road: &Course, near: f64) -> Option<(f64, f64)> {
    let overlaps = |metres: &i32| {
        let own = road.at(near + f64::from(*metres));
        let around = Rect::around([own.position]).grown(own.half_width);
        track.roads().flat_map(|other| other.near(around)).any(|(_, other)| {
            // Its own neighbours run the same way as it does.
            let is_across = own.forward.dot(other.forward) < 0.8;
            is_across && other.level == own.level && other.overhang(own.position) < 0.0
        })
    };
    let found = (-SEARCH..=SEARCH).filter(overlaps).min_by_key(|metres| metres.abs())?;
    let [first, last] = [-1, 1].map(|way| {
        let onward = (1..=SEARCH).map(|metres| found + way * metres);
        near + f64::from(onward.take_while(overlaps).last().unwrap_or(found))
    });
    Some((first, last))
}

/// How far along the road each of its points is. Each is looked for a leg after the one before,
/// which tells the two roads of a crossing apart.
fn distances_of_points(road: &Course, points: Vec<Vec2>) -> Vec<f64> {
    let mut distances = vec![0.0];
    for leg in points.windows(2) {
        let (before, length) = (distances[distances.len() - 1], f64::from(leg[0].distance(leg[1])));
        distances.push(road.locate(leg[1], before + length, length / 2.0));
    }
    distances
}
