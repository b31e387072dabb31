//! Features that no cart can ever meet.

use super::findings::{nearest, warning};
use crate::math::{Vec2, sides};
use crate::track::cause::Flaw;
use crate::track::{Effect, Fault, Level, List, Shape, Shaped, Storey, Track};

pub fn props(track: &Track) -> impl Iterator<Item = Fault> {
    let props = track.file.props.iter().enumerate();
    let stray = props.filter(|(_, prop)| {
        track.on(track.level_of(*prop)).safe_floor().clearance(prop.at.into())
            < prop.kind.footprint() * 0.8
    });
    stray.map(|(index, prop)| {
        warning(track, Some(List::Props.key(index)), prop.at.into(), Flaw::PropOffFloor)
    })
}

pub fn patches(track: &Track) -> impl Iterator<Item = Fault> {
    track.patches().filter(|(storey, patch)| !meets_floor(&patch.shape, storey)).map(
        |(_, patch)| {
            let flaw = match patch.effect {
                Effect::Floor(_) => Flaw::ZoneOffFloor,
                Effect::Ramp { .. } => Flaw::RampOffFloor,
                Effect::Slope { .. } => Flaw::SlopeOffFloor,
                Effect::Magnet { .. } => Flaw::MagnetOffFloor,
                Effect::Travelator { .. } => Flaw::TravelatorOffFloor,
                Effect::Pit => Flaw::PitOffFloor,
            };
            warning(track, Some(patch.key()), patch.shape.bounds().centre(), flaw)
        },
    )
}

fn meets_floor(shape: &Shape, storey: &Storey) -> bool {
    let edge = shape.edge();
    // A shape that no wall crosses is wholly on the floor, wholly off it, or round all of it.
    storey.walls.clearance(edge[0]) > 0.0
        || sides(&edge).any(|(a, b)| storey.walls.stand_between(a, b))
        || storey.outline.loops.iter().any(|wall| shape.contains(wall[0]))
}

/// Islands and areas that change nothing.
pub fn shapes(track: &Track) -> impl Iterator<Item = Fault> {
    let touches_road = |shape: &Shape, level: Level| {
        let mut near = track.roads().flat_map(|road| road.near(shape.bounds()));
        near.any(|(_, station)| {
            station.level == level && shape.distance(station.position) < station.half_width + 0.1
        })
    };
    // An island that stands on floor leaves a wall along its own edge.
    let makes_a_wall = |shape: &Shape, level: Level| {
        shape.edge().iter().any(|&corner| track.on(level).walls.clearance(corner) > -0.1)
    };
    let islands = track.file.islands.iter().enumerate().filter_map(move |(index, island)| {
        let level = track.level_of(island);
        let shape = island
            .shape()
            .filter(|shape| !makes_a_wall(shape, level) && !touches_road(shape, level))?;
        let covers_area =
            track.areas.iter().any(|area| area.shape.bounds().overlaps(shape.bounds()));
        (!covers_area).then(|| {
            warning(
                track,
                Some(List::Islands.key(index)),
                shape.bounds().centre(),
                Flaw::IslandOffFloor,
            )
        })
    });
    let areas = track
        .areas
        .iter()
        .filter(move |area| area.passages.is_empty() && !touches_road(&area.shape, area.level))
        .map(|area| {
            let key = nearest(track, &[List::Areas], area.level, area.shape.edge()[0])
                .map(|(list, index)| list.key(index));
            warning(track, key, area.shape.bounds().centre(), Flaw::AreaCutOff)
        });
    islands.chain(areas)
}

/// Doors that are across no floor. A mover off the floor is scenery, and may well be meant.
pub fn doors(track: &Track) -> impl Iterator<Item = Fault> {
    track.doors.iter().enumerate().filter_map(|(index, door)| {
        let walls = &track.on(door.levels.own).walls;
        let middle: Vec2 = door.from.midpoint(door.to);
        let is_off = walls.clearance(middle) < 0.0 && !walls.stand_between(door.from, door.to);
        is_off.then(|| warning(track, Some(List::Doors.key(index)), middle, Flaw::DoorOffFloor))
    })
}
