//! Faults in a track's design that can be seen without driving a lap.

use std::sync::Arc;

use super::{MAX_OF_A_KIND, finding, goods, item, ramps, warning};
use crate::math::{Rect, Vec2, sides};
use crate::play::MatchOptions;
use crate::sim::Cart;
use crate::track::cause::Flaw;
use crate::track::{
    ARENA_CARTS, Effect, Fault, Floor, KeyPath, MAX_SKIP, Shape, Shaped, Station, Track, saving,
};

/// A passage narrower than this is hard to hit at speed, in metres.
const COMFORTABLE: f32 = 1.6;

pub fn faults(track: &Arc<Track>) -> Vec<Fault> {
    let placed: [&mut dyn Iterator<Item = Fault>; 5] = [
        &mut goods::misplaced(track),
        &mut grid(track),
        &mut props_off_floor(track),
        &mut patches_off_floor(track),
        &mut pointless_shapes(track),
    ];
    let of_a_road: [&mut dyn Iterator<Item = Fault>; 4] = [
        &mut narrow_passages(track),
        &mut facing_backwards(track),
        &mut merged_stretches(track),
        &mut linking_areas(track),
    ];
    let of_open_floor: [&mut dyn Iterator<Item = Fault>; 1] = [&mut walled_in(track)];
    let landings: &mut dyn Iterator<Item = Fault> = &mut ramps::bad_landings(track);
    let kinds = of_a_road
        .into_iter()
        .filter(|_| track.road().is_some())
        .chain(of_open_floor.into_iter().filter(|_| track.road().is_none()))
        .chain(placed)
        .chain([landings]);
    kinds.flat_map(|faults| faults.take(MAX_OF_A_KIND)).collect()
}

fn walled_in(track: &Track) -> impl Iterator<Item = Fault> {
    track
        .grid(ARENA_CARTS)
        .into_iter()
        .map(|slot| slot.pose.position)
        .filter(|&at| !track.floorplan.can_reach(at))
        .map(|at| finding(track, nearest_island(track, at), at, Flaw::StartCutOff))
}

fn narrow_passages(track: &Track) -> impl Iterator<Item = Fault> {
    let narrow = |station: &Station| 2.0 * station.room < COMFORTABLE;
    let runs = track
        .roads()
        .flat_map(move |road| road.stations().chunk_by(move |a, b| narrow(a) == narrow(b)));
    let narrowest = runs.filter_map(|run| run.iter().min_by(|a, b| a.room.total_cmp(&b.room)));
    narrowest.filter(move |station| narrow(station)).map(|station| {
        let at = station.way_through();
        let key = nearest_island(track, at);
        if station.room < Cart::HALF_WIDTH {
            return finding(track, key, station.position, Flaw::Blocked { needed: COMFORTABLE });
        }
        warning(track, key, at, Flaw::Pinched { width: 2.0 * station.room, needed: COMFORTABLE })
    })
}

fn nearest_island(track: &Track, at: Vec2) -> Option<KeyPath> {
    nearest("islands", &track.file.islands, at)
}

fn nearest(list: &str, items: &[impl Shaped], at: Vec2) -> Option<KeyPath> {
    let gaps = items
        .iter()
        .enumerate()
        .filter_map(|(index, item)| Some((index, item.shape()?.distance(at))));
    item(list, gaps.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
}

fn grid(track: &Track) -> impl Iterator<Item = Fault> {
    let carts = MatchOptions::FULL_GRID;
    let room = track.grid(carts).len();
    let severity = if room == 0 { finding } else { warning };
    let cramped = (room < carts).then(|| {
        severity(track, None, track.course.at(0.0).position, Flaw::CrampedGrid { carts: room })
    });

    let covered =
        track.planned_grid().take(track.road().map_or(0, |_| carts)).enumerate().filter_map(
            |(index, slot)| {
                let at = slot.pose.position;
                let key = match track.prop_on(at) {
                    Some(prop) => item("props", prop),
                    None if track.fits_cart(at) => return None,
                    None => Some(nearest_island(track, at)?),
                };
                Some(warning(track, key, at, Flaw::CoveredSlot { slot: index + 1 }))
            },
        );
    cramped.into_iter().chain(covered)
}

fn props_off_floor(track: &Track) -> impl Iterator<Item = Fault> {
    let props = track.file.props.iter().enumerate();
    props
        .filter(|(_, prop)| track.walls.clearance(prop.at.into()) < prop.kind.footprint() * 0.8)
        .map(|(index, prop)| {
            warning(track, item("props", index), prop.at.into(), Flaw::PropOffFloor)
        })
}

fn patches_off_floor(track: &Track) -> impl Iterator<Item = Fault> {
    let patches = &track.terrain.patches;
    patches.iter().filter(|patch| !meets_floor(&patch.shape, track)).map(|patch| {
        let flaw = match patch.effect {
            Effect::Floor(_) => Flaw::ZoneOffFloor,
            Effect::Ramp { .. } => Flaw::RampOffFloor,
            Effect::Slope { .. } => Flaw::SlopeOffFloor,
            Effect::Magnet { .. } => Flaw::MagnetOffFloor,
            Effect::Travelator { .. } => Flaw::TravelatorOffFloor,
        };
        warning(track, item(patch.effect.list(), patch.number), patch.shape.bounds().centre(), flaw)
    })
}

/// `from` and `to` are easily swapped. Slopes and travelators may run either way on purpose.
fn facing_backwards(track: &Track) -> impl Iterator<Item = Fault> {
    track.terrain.patches.iter().filter_map(|patch| {
        let (flaw, strip) = match (patch.effect, &patch.shape) {
            (Effect::Ramp { .. }, Shape::Strip(strip)) => (Flaw::BackwardRamp, strip),
            (Effect::Floor(Floor::Boost), Shape::Strip(strip)) => (Flaw::BackwardBoost, strip),
            _ => return None,
        };
        let at = patch.shape.bounds().centre();
        let under = track
            .roads()
            .flat_map(|road| road.near(Rect::around([at])))
            .filter(|(_, station)| station.overhang(at) <= 0.0);
        let agreement =
            under.map(|(_, station)| station.forward.dot(strip.start.forward)).reduce(f32::max)?;
        (agreement < -0.5)
            .then(|| warning(track, item(patch.effect.list(), patch.number), at, flaw))
    })
}

fn meets_floor(shape: &Shape, track: &Track) -> bool {
    let edge = shape.edge();
    // A shape that no wall crosses is wholly on the floor, wholly off it, or round all of it.
    sides(&edge).any(|(a, b)| track.walls.stand_between(a, b))
        || track.walls.clearance(edge[0]) > 0.0
        || shape.contains(track.course.at(0.0).position)
}

/// Islands and areas that change nothing.
fn pointless_shapes(track: &Track) -> impl Iterator<Item = Fault> {
    let touches_road = |shape: &Shape| {
        let mut near = track.roads().flat_map(|road| road.near(shape.bounds()));
        near.any(|(_, station)| shape.distance(station.position) < station.half_width + 0.1)
    };
    // An island that stands on floor leaves a wall along its own edge.
    let makes_a_wall =
        |shape: &Shape| shape.edge().iter().any(|&corner| track.walls.clearance(corner) > -0.1);
    let islands = track.file.islands.iter().enumerate().filter_map(move |(index, island)| {
        let shape = island.shape().filter(|shape| !makes_a_wall(shape) && !touches_road(shape))?;
        let covers_area =
            track.areas.iter().any(|area| area.shape.bounds().overlaps(shape.bounds()));
        (!covers_area).then(|| {
            warning(track, item("islands", index), shape.bounds().centre(), Flaw::IslandOffFloor)
        })
    });
    let areas = track
        .areas
        .iter()
        .filter(move |area| area.passages.is_empty() && !touches_road(&area.shape))
        .map(|area| {
            warning(
                track,
                nearest("areas", &track.file.areas, area.shape.edge()[0]),
                area.shape.bounds().centre(),
                Flaw::AreaCutOff,
            )
        });
    islands.chain(areas)
}

fn merged_stretches(track: &Track) -> impl Iterator<Item = Fault> {
    track
        .merges
        .iter()
        .map(|merge| warning(track, None, merge.at, Flaw::MergedStretches { saving: merge.saving }))
}

fn linking_areas(track: &Track) -> impl Iterator<Item = Fault> {
    let course = &track.course;
    track.areas.iter().filter_map(move |area| {
        let middles = area.passages.iter().map(|passage| passage.start().midpoint(*passage.end()));
        let links = middles.clone().zip(middles.skip(1)).map(|(from, to)| {
            let (from, to) = ((from, course.at(from)), (course.same_lap(to, from), course.at(to)));
            (saving(from, to), Rect::around([from.1.position, to.1.position]).centre())
        });
        let (saving, at) =
            links.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(saving, _)| *saving > MAX_SKIP)?;
        let key = nearest("areas", &track.file.areas, at);
        Some(warning(track, key, at, Flaw::LinkingArea { saving }))
    })
}
