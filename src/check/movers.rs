//! Movers that seal a road, alone or together, or that run into the grid.

use super::findings::{finding, warning};
use super::laps;
use crate::math::{Rect, Vec2};
use crate::sim::Cart;
use crate::track::cause::Flaw;
use crate::track::moving::MoverKind;
use crate::track::{Fault, Lap, Level, List, Moment, Timetable, Track};

/// A mover may fill the road for this many seconds at a time, as one does in crossing it.
const LONGEST_CROSSING: f32 = 4.0;
/// A timetable is looked at this many times in its period.
const SAMPLES: u32 = 120;
/// Up to so many movers, whose paths come within so many metres of a mover's, may help it to seal.
const HELPERS: (usize, f32) = (6, 6.0);
/// No mover should come through the grid within this many seconds of the start.
const GETAWAY: u8 = 2;

pub fn sealing(track: &Track) -> impl Iterator<Item = Fault> {
    let solid = track.movers.iter().enumerate().filter_map(|(index, mover)| {
        let lap = laps::all(track).find(|&lap| mover.laps.include(lap))?;
        let bounds = Rect::around(mover.points.iter().map(|&(_, point)| point));
        // A shopper dives out of the way.
        (mover.kind != MoverKind::Shopper).then_some((index, mover, lap, bounds))
    });
    let solid = Vec::from_iter(solid);
    solid.clone().into_iter().filter_map(move |(index, mover, lap, bounds)| {
        let near = solid.iter().filter(|(other_index, other, _, other_bounds)| {
            *other_index != index
                && other.level == mover.level
                && other.laps.include(lap)
                && other_bounds.overlaps(bounds.grown(HELPERS.1))
        });
        let helpers = Vec::from_iter(near.map(|&(_, other, ..)| other).take(HELPERS.0));
        let (at, seconds) = longest_seal(track, mover, &helpers)?;
        let key = Some(List::Movers.key(index));
        match seconds {
            None if has_no_way_round(track, mover.level, at) => {
                Some(finding(track, key, at, Flaw::MoverAlwaysSeals))
            }
            None => Some(warning(track, key, at, Flaw::MoverAlwaysSeals)),
            Some(seconds) => (seconds > LONGEST_CROSSING)
                .then(|| warning(track, key, at, Flaw::MoverSeals { seconds })),
        }
    })
}

fn has_no_way_round(track: &Track, level: Level, at: Vec2) -> bool {
    let place = track.place_on(level, at);
    place.route.is_none()
        && !track.routes.iter().any(|route| route.passes_by(place.distance, &track.course))
}

/// Where it seals a road for longest, and for how many seconds; with none, it always does.
fn longest_seal(
    track: &Track,
    mover: &Timetable,
    helpers: &[&Timetable],
) -> Option<(Vec2, Option<f32>)> {
    let period = helpers.iter().map(|helper| helper.period).fold(mover.period, f32::max);
    let step = period / SAMPLES as f32;
    let sealed = Vec::from_iter((0..SAMPLES).map(|sample| {
        let time = f64::from(sample as f32 * step);
        let (own, others) = (mover.at(time), helpers.iter().map(|helper| helper.at(time)));
        seals(track, mover.level, &own, others).then_some(own.pose.position)
    }));
    // A spell may run over the end of the period, so the period is gone through twice.
    let twice = sealed.repeat(2);
    let longest = twice.split(Option::is_none).max_by_key(|spell| spell.len())?;
    let seconds = (longest.len() < twice.len()).then_some(longest.len() as f32 * step);
    Some(((*longest.get(longest.len() / 2)?)?, seconds))
}

/// Whether it stands on a road with no room for a cart on either side, between it and the `others`.
fn seals(
    track: &Track,
    level: Level,
    own: &Moment,
    others: impl Iterator<Item = Moment> + Clone,
) -> bool {
    let (at, floor) = (own.pose.position, track.on(level).safe_floor());
    let near = track.roads().flat_map(|road| {
        road.near(Rect::around([at])).filter(|&(distance, _)| distance < road.length())
    });
    let under = near
        .map(|(_, station)| station)
        .filter(|station| station.level == level && station.overhang(at) < 0.0);
    let nearest = under.min_by(|a, b| a.position.distance(at).total_cmp(&b.position.distance(at)));
    let is_shut = |way: Vec2| {
        let first = own.extent(way) + Cart::HALF_WIDTH + 0.1;
        let mut spots = (0..100).map(|step| at + way * (first + step as f32 * 0.2));
        let is_free =
            |spot: &Vec2| others.clone().all(|other| other.distance(*spot) >= Cart::HALF_WIDTH);
        spots.find(is_free).is_none_or(|spot| floor.clearance(spot) < Cart::HALF_WIDTH)
    };
    nearest
        .is_some_and(|station| is_shut(station.forward.perp()) && is_shut(-station.forward.perp()))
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
