//! Doors that bar the way, never open, or stop short of the walls.

use super::findings::{finding, warning};
use super::laps;
use crate::math::Rect;
use crate::sim::Cart;
use crate::track::cause::Flaw;
use crate::track::{Course, Doorway, Fault, Lap, List, Track};

pub fn faults(track: &Track) -> impl Iterator<Item = Fault> {
    let crossings = |road: &Course| {
        Vec::from_iter(
            track.doors.iter().map(|door| crossing(road, door).filter(|_| track.road().is_some())),
        )
    };
    let on_roads = Vec::from_iter(track.roads().map(crossings));
    let laps = laps::with_changes(track, List::Doors);
    track.doors.iter().enumerate().filter_map(move |(index, door)| {
        let (key, at) = (Some(List::Doors.key(index)), door.from.midpoint(door.to));
        let has_open_route = |distance: f64, lap: Lap| {
            track.routes.iter().zip(&on_roads[1..]).any(|(route, crossed)| {
                let mut doors = track.doors.iter().zip(crossed);
                route.passes_by(distance, &track.course)
                    && doors.all(|(other, crossing)| crossing.is_none() || other.opens_on(lap))
            })
        };
        let never_opens = laps.iter().all(|&lap| !door.opens_on(lap));
        let mut in_the_way = laps.iter().copied().filter(|&lap| {
            on_roads[0][index]
                .is_some_and(|distance| !door.opens_on(lap) && !has_open_route(distance, lap))
        });
        let barred = in_the_way
            .clone()
            .find(|&lap| !track.has_gap_beside(door, |other| !other.opens_on(lap)));
        let gap = [door.from, door.to]
            .into_iter()
            .find(|&post| track.on(door.levels.own).walls.clearance(post) > 2.0 * Cart::HALF_WIDTH);
        Some(match (barred, in_the_way.next()) {
            (Some(_), _) if never_opens => finding(track, key, at, Flaw::DoorNeverOpens),
            (Some(lap), _) => finding(track, key, at, Flaw::DoorBarsLap { lap: lap.number }),
            _ if never_opens => warning(track, key, at, Flaw::DoorNeverOpens),
            (None, Some(lap)) => warning(track, key, at, Flaw::DoorHoldsBots { lap: lap.number }),
            (None, None) => warning(track, key, gap?, Flaw::DoorLeavesGap),
        })
    })
}

/// The distance at which the way along `road` goes through a door, if that is before its finish.
fn crossing(road: &Course, door: &Doorway) -> Option<f64> {
    let next = |distance: f64| road.at(distance + f64::from(road.spacing())).way_through();
    let mut near = road.near(Rect::around([door.from, door.to]));
    let found = near.find(|&(distance, station)| {
        door.levels.include(station.level)
            && distance < road.length()
            && door.is_crossed_by(station.way_through(), next(distance))
    });
    found.map(|(distance, _)| distance)
}
