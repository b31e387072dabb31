//! The rules about how a track's parts lie, which need its paths traced first.

use std::collections::{BTreeMap, BTreeSet};

use super::Faults;
use crate::math::{Vec2, sides};
use crate::sorting::gathered;
use crate::track::cause::Breach;
use crate::track::levels::changes_of_level;
use crate::track::limits::*;
use crate::track::{Course, Fault, KeyPath, Level, List, Route, Shaped, Station, Track, TrackFile};

/// `roads` are the main path and then each route. Returns their levels, lowest first.
pub fn layout(file: &TrackFile, roads: &[Course]) -> Result<Vec<Level>, Vec<Fault>> {
    let mut faults = Faults::default();
    let levels = gathered::<BTreeSet<_>, _>(
        roads.iter().flat_map(|road| road.stations()).map(|station| station.level),
    );
    for (list, (index, feature)) in
        List::ALL.into_iter().flat_map(|list| file.features(list).map(move |found| (list, found)))
    {
        if let Some(level) = feature.level().filter(|level| !levels.contains(level)) {
            faults.add(list.key(index).key("level"), Breach::LevelWithoutRoad(level));
        }
    }
    let count = changes_of_level(roads).len();
    if count > MAX_INCLINES {
        faults.add("path", Breach::TooManyInclines(count));
    }
    let metres = roads
        .iter()
        .flat_map(|road| road.stations().iter().map(|station| (station.position, road.spacing())));
    if let Some(at) = crowded(metres, TANGLE_SQUARE_M, MAX_PATH_IN_SQUARE_M) {
        faults.add_at("path", at, Breach::TangledPath);
    }
    edges("areas", &file.areas, &mut faults);
    edges("islands", &file.islands, &mut faults);
    edges("zones", &file.zones, &mut faults);
    edges("pits", &file.pits, &mut faults);
    edges("regions", &file.regions, &mut faults);
    if let Some(at) =
        crowded(file.props.iter().map(|prop| (prop.at.into(), 1.0)), 1.0, MAX_PROPS_IN_SQUARE_METRE)
    {
        faults.add_at("props", at, Breach::HeapedProps);
    }
    faults.into_result().map(|()| Vec::from_iter(levels))
}

fn junctions(key: KeyPath, points: usize, route: &Route, main: &Course, faults: &mut Faults) {
    let ends =
        [(0, 0.0, route.entry), (points - 1, route.course.length(), route.entry + route.span)];
    let earlier_faults = faults.0.len();
    for (point, along, distance) in ends {
        let (end, nearest) = (route.course.at(along), main.at(distance));
        let (position, under) = (end.position, main.at(main.nearest(end.position)));
        let is_joined = nearest.level == end.level && nearest.overhang(position) <= 0.0;
        if !is_joined && under.overhang(position) <= 0.0 {
            faults.add_at(
                key.index(point),
                position,
                Breach::RouteOnAnotherLevel { main: under.level },
            );
        } else if !is_joined {
            let breach = Breach::RouteOffPath { nearest: nearest.position };
            faults.add_at(key.index(point), position, breach);
        }
    }
    let most = main.length() * MAX_REPLACED_SHARE;
    if faults.0.len() == earlier_faults && !(MIN_ROUTE_SPAN_M..=most).contains(&route.span) {
        let breach = Breach::RouteSpan { span: route.span, most };
        faults.add_at(key, route.course.at(0.0).position, breach);
    }
}

fn edges(list: &'static str, items: &[impl Shaped], faults: &mut Faults) {
    /// The least that an edge counts for, in metres, since short edges cross as readily as long
    /// ones.
    const SHORTEST: f32 = 0.5;
    let loops: Vec<Vec<Vec2>> =
        items.iter().filter_map(Shaped::shape).map(|shape| shape.edge()).collect();
    let edges = || loops.iter().flat_map(|points| sides(points));
    if edges().map(|(a, b)| a.distance(b).max(SHORTEST)).sum::<f32>() > MAX_EDGES_M {
        return faults.add(list, Breach::LongEdges { list });
    }
    let pieces = edges().flat_map(|(a, b)| {
        let count = (a.distance(b) / 5.0).ceil().max(1.0);
        (0..count as u32).map(move |piece| {
            (a.lerp(b, piece as f32 / count), a.distance(b).max(SHORTEST) / count)
        })
    });
    if let Some(at) = crowded(pieces, TANGLE_SQUARE_M, MAX_EDGES_IN_SQUARE_M) {
        faults.add_at(list, at, Breach::TangledEdges { list });
    }
}

/// The first place at which the amounts in one square of a grid add up to more than `limit`.
fn crowded(
    mut amounts: impl Iterator<Item = (Vec2, f32)>,
    square: f32,
    limit: f32,
) -> Option<Vec2> {
    let mut totals = BTreeMap::new();
    amounts.find_map(|(position, amount)| {
        let total = totals.entry((position / square).floor().as_ivec2().to_array()).or_insert(0.0);
        *total += amount;
        (*total > limit).then_some(position)
    })
}

pub fn no_floor() -> Vec<Fault> {
    vec![Fault::new("islands", Breach::NoFloor)]
}

/// Each place is a road's number and a station of it, and is blamed on the point that it climbs to.
pub fn crowded_inclines(file: &TrackFile, places: Vec<(usize, Station)>) -> Vec<Fault> {
    let mut faults = Faults::default();
    for (road, Station { position: at, level, .. }) in places {
        let (key, points, usual) = match road.checked_sub(1) {
            None => (KeyPath::from("path"), &file.path, None),
            Some(index) => {
                let route = &file.routes[index];
                (KeyPath::from("routes").index(index).key("path"), &route.path, route.level)
            }
        };
        let gaps = points.iter().enumerate().filter_map(|(index, point)| {
            let gap = point.position().distance(at);
            (point.level.or(usual).unwrap_or(0) == level).then_some((index, gap))
        });
        let point = gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
        // The climbs of a spiral are all in one place, and have one remedy.
        if faults.0.iter().filter_map(|fault| fault.at).all(|other| other.distance(at) > 5.0) {
            faults.add_at(key.index(point), at, Breach::CrowdedIncline { at });
        }
    }
    faults.0
}

/// The rules that need the floor's outline, and each route's junctions.
pub fn built(track: &Track) -> Result<(), Vec<Fault>> {
    let (file, mut faults) = (&track.file, Faults::default());
    for (index, (route, written)) in track.routes.iter().zip(&file.routes).enumerate() {
        junctions(
            KeyPath::from("routes").index(index).key("path"),
            written.path.len(),
            route,
            &track.course,
            &mut faults,
        );
    }
    faults.into_result()?;
    let size = track.bounds.size().max_element();
    if file.is_open_floor() && size > MAX_ARENA_M {
        let key = if file.bout.is_some() { "bout" } else { "list" };
        return Err(vec![Fault::new(key, Breach::ArenaSize(size))]);
    }
    let is_flat_loop = file.is_loop() && track.storeys.len() == 1 && !file.is_open_floor();
    if !is_flat_loop || track.ground().outline.has_infield {
        return Ok(());
    }
    Err(vec![Fault::new("path", Breach::NoInfield).at(track.bounds.centre())])
}
