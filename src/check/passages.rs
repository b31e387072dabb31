//! Places where a road is pinched or blocked, and what is to blame.

use super::findings::{finding, nearest, warning};
use crate::math::Vec2;
use crate::sim::Cart;
use crate::track::cause::Flaw;
use crate::track::{Course, Fault, IslandKind, KeyPath, Level, List, Station, Track};

/// A passage narrower than this is hard to hit at speed, in metres.
const COMFORTABLE: f32 = 1.6;
/// A ramp that ends within this many metres of an obstacle was meant to clear it.
const MEANT_TO_JUMP: f32 = 6.0;

pub fn narrow(track: &Track) -> impl Iterator<Item = Fault> {
    let narrow = |station: &Station| 2.0 * station.room < COMFORTABLE;
    let runs = track
        .roads()
        .flat_map(move |road| up_to_finish(road).chunk_by(move |a, b| narrow(a) == narrow(b)));
    let narrowest = runs.filter_map(|run| run.iter().min_by(|a, b| a.room.total_cmp(&b.room)));
    narrowest.filter(move |station| narrow(station)).map(|station| {
        let at = station.way_through();
        if station.room >= Cart::HALF_WIDTH {
            let flaw = Flaw::Pinched { width: 2.0 * station.room, needed: COMFORTABLE };
            return warning(track, obstacle_key(track, station.level, at), at, flaw);
        }
        let (key, flaw) = blame(track, station).unzip();
        finding(track, key, station.position, flaw.unwrap_or(Flaw::Blocked { needed: COMFORTABLE }))
    })
}

fn up_to_finish(road: &Course) -> &[Station] {
    let count = road.measured().take_while(|&(distance, _)| distance <= road.length()).count();
    &road.stations()[..count]
}

/// Why there is no way past `station`, after the key of the feature to change.
fn blame(track: &Track, station: &Station) -> Option<(KeyPath, Flaw)> {
    let (list, index) = obstacle(track, station.level, station.way_through())?;
    let shape = track.file.feature(list, index)?.geometry()?.area()?;
    let ramps = track.file.ramps.iter().enumerate().filter_map(|(number, ramp)| {
        let [from, to] = [ramp.from, ramp.to].map(Vec2::from);
        let is_before = station.forward.dot(from.midpoint(to) - shape.bounds().centre()) < 0.0;
        let gap = shape.distance(from).min(shape.distance(to));
        (is_before && gap < MEANT_TO_JUMP).then_some((number, ramp, to - from, gap))
    });
    let ramp = ramps.min_by(|a, b| a.3.total_cmp(&b.3));
    let is_low = list == List::Pits || track.file.islands[index].kind == IslandKind::Barrier;
    Some(match ramp {
        None if list == List::Pits => (list.key(index), Flaw::PitWithoutRamp),
        None if is_low => (list.key(index), Flaw::BarrierWithoutRamp),
        None => (list.key(index), Flaw::Blocked { needed: COMFORTABLE }),
        Some(_) if !is_low => (list.key(index), Flaw::TooTallToJump),
        Some((number, ramp, way, _)) => {
            let flaw = if track.level_of(ramp) != station.level {
                Flaw::RampOnAnotherLevel
            } else if way.dot(station.forward) < 0.0 {
                Flaw::BackwardRamp
            } else {
                Flaw::JumpTooLong
            };
            (List::Ramps.key(number), flaw)
        }
    })
}

/// The nearest island or pit.
fn obstacle(track: &Track, level: Level, at: Vec2) -> Option<(List, usize)> {
    nearest(track, &[List::Islands, List::Pits], level, at)
}

pub fn obstacle_key(track: &Track, level: Level, at: Vec2) -> Option<KeyPath> {
    obstacle(track, level, at).map(|(list, index)| list.key(index))
}
