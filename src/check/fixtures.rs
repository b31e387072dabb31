//! Faults in a track's doors and movers, and in what belongs to certain laps.

use super::{finding, warning};
use crate::math::{Rect, Vec2};
use crate::sim::Cart;
use crate::track::cause::Flaw;
use crate::track::moving::MoverKind;
use crate::track::{Course, Doorway, Fault, Lap, Level, List, Moment, Timetable, Track};

/// A mover may fill the road for this many seconds at a time, as one does in crossing it.
const LONGEST_CROSSING: f32 = 4.0;
/// A timetable is looked at this many times in its period.
const SAMPLES: u32 = 120;
/// No mover should come through the grid within this many seconds of the start.
const GETAWAY: u8 = 2;

fn laps_of(track: &Track) -> impl Iterator<Item = Lap> + Clone {
    Lap::all(track.road().map_or(1, |_| track.laps))
}

pub fn doors(track: &Track) -> impl Iterator<Item = Fault> {
    let crossings = |road: &Course| {
        Vec::from_iter(
            track.doors.iter().map(|door| crossing(road, door).filter(|_| track.road().is_some())),
        )
    };
    let on_roads = Vec::from_iter(track.roads().map(crossings));
    track.doors.iter().enumerate().filter_map(move |(index, door)| {
        let (key, at) = (Some(List::Doors.key(index)), door.from.midpoint(door.to));
        let has_way_round = |distance: f64, lap: Lap| {
            track.routes.iter().zip(&on_roads[1..]).any(|(route, crossed)| {
                let is_open = track
                    .doors
                    .iter()
                    .zip(crossed)
                    .all(|(other, crossing)| crossing.is_none() || other.opens_on(lap));
                track.course.to_go(route.entry, distance) < route.span && is_open
            })
        };
        let never_opens = laps_of(track).all(|lap| !door.opens_on(lap));
        let barred = on_roads[0][index].and_then(|distance| {
            laps_of(track).find(|&lap| !door.opens_on(lap) && !has_way_round(distance, lap))
        });
        let gap = [door.from, door.to]
            .into_iter()
            .find(|&post| track.on(door.level).walls.clearance(post) > 2.0 * Cart::HALF_WIDTH);
        match (barred, gap) {
            (Some(_), _) if never_opens => Some(finding(track, key, at, Flaw::DoorNeverOpens)),
            (Some(lap), _) => Some(finding(track, key, at, Flaw::DoorBarsLap { lap: lap.number })),
            _ if never_opens => Some(warning(track, key, at, Flaw::DoorNeverOpens)),
            (None, gap) => gap.map(|post| warning(track, key, post, Flaw::DoorLeavesGap)),
        }
    })
}

/// The distance at which the way along `road` goes through a door.
fn crossing(road: &Course, door: &Doorway) -> Option<f64> {
    let next = |distance: f64| road.at(distance + f64::from(road.spacing())).way_through();
    let mut near = road.near(Rect::around([door.from, door.to]));
    let found = near.find(|&(distance, station)| {
        station.level == door.level && door.is_crossed_by(station.way_through(), next(distance))
    });
    found.map(|(distance, _)| distance)
}

/// Features whose laps are none of the race's. A door has a finding of its own.
pub fn never_there(track: &Track) -> impl Iterator<Item = Fault> {
    let absent = track.file.lists_of_laps().filter(|&(list, _, laps)| {
        list != List::Doors && !laps_of(track).any(|lap| laps.include(lap))
    });
    absent.filter_map(|(list, index, _)| {
        let at = track.file.feature(list, index)?.geometry()?.centre();
        Some(warning(
            track,
            Some(list.key(index).key("laps")),
            at,
            Flaw::NeverThere { laps: laps_of(track).count() },
        ))
    })
}

pub fn sealing_movers(track: &Track) -> impl Iterator<Item = Fault> {
    // A shopper dives out of the way.
    let solid =
        track.movers.iter().enumerate().filter(|(_, mover)| mover.kind != MoverKind::Shopper);
    solid.filter_map(|(index, mover)| {
        let step = mover.period / SAMPLES as f32;
        let moments = (0..SAMPLES).map(|sample| mover.at((sample as f32 * step).into()));
        let sealed = Vec::from_iter(
            moments.map(|moment| seals(track, mover, &moment).then_some(moment.pose.position)),
        );
        // A spell may run over the end of the period, so the period is gone through twice.
        let twice = sealed.repeat(2);
        let longest = twice.split(Option::is_none).max_by_key(|spell| spell.len())?;
        let (key, at, seconds) = (
            Some(List::Movers.key(index)),
            (*longest.get(longest.len() / 2)?)?,
            longest.len() as f32 * step,
        );
        match longest.len() == twice.len() {
            true => Some(finding(track, key, at, Flaw::MoverAlwaysSeals)),
            false => (seconds > LONGEST_CROSSING)
                .then(|| warning(track, key, at, Flaw::MoverSeals { seconds })),
        }
    })
}

/// Whether it stands on a road with no room for a cart on either side.
fn seals(track: &Track, mover: &Timetable, moment: &Moment) -> bool {
    let (at, floor) = (moment.pose.position, track.on(mover.level).safe_floor());
    let near = track.roads().flat_map(|road| road.near(Rect::around([at])));
    let under = near
        .map(|(_, station)| station)
        .filter(|station| station.level == mover.level && station.overhang(at) < 0.0);
    under.min_by(|a, b| a.position.distance(at).total_cmp(&b.position.distance(at))).is_some_and(
        |station| {
            let across = station.forward.perp();
            let beside = [-1.0, 1.0]
                .map(|side| at + across * side * (moment.extent(across) + Cart::HALF_WIDTH + 0.1));
            beside.into_iter().all(|spot| floor.clearance(spot) < Cart::HALF_WIDTH)
        },
    )
}

/// A mover that would hit a cart on its grid slot.
pub fn on_the_grid(track: &Track, level: Level, slot: Vec2) -> Option<Fault> {
    let first = Lap { number: 1, of: track.laps };
    let hits = |mover: &Timetable| {
        (0..=4 * GETAWAY)
            .any(|quarter| mover.at(f64::from(quarter) / 4.0).distance(slot) < Cart::HALF_LENGTH)
    };
    let index = track
        .movers
        .iter()
        .position(|mover| mover.level == level && mover.laps.include(first) && hits(mover))?;
    Some(warning(track, Some(List::Movers.key(index)), slot, Flaw::MoverOnGrid))
}
