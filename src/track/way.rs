//! Finds the way through where islands or pits are in the road. Bots thread their line along it,
//! resets use it, and the checker reports where it is too narrow.

use super::course::{Station, slot};
use super::{Course, Level, Walls};
use crate::math::Rect;

/// The floor is probed across in lanes this far apart, in metres.
const LANE: f32 = 0.2;
/// The most lanes crossed between two stations: less than it takes to hop the thinnest island.
const MAX_SWERVE: usize = 4;
/// Stations before and after an island over which the way may move aside.
const RUN_UP: i64 = 14;
/// With open areas, the way may leave the road by this much, in metres.
const INTO_AREAS: f32 = 8.0;

impl Course {
    /// `walls` gives the edge of each level's usable floor.
    pub(super) fn find_way<'a>(&mut self, walls: &dyn Fn(Level) -> &'a Walls, areas: &[Rect]) {
        let (count, closed) = (self.stations.len(), self.is_loop());
        let mut affected = vec![false; count];
        for (index, station) in (0..).zip(&self.stations) {
            if walls(station.level).clearance(station.position) < station.half_width - 0.1 {
                (index - RUN_UP..=index + RUN_UP)
                    .for_each(|near| affected[slot(near, count, closed)] = true);
            }
        }
        // Starting at a clear station keeps a run that spans the start line in one piece.
        let start = affected.iter().position(|&affected| !affected).filter(|_| closed).unwrap_or(0);
        let order: Vec<usize> = (start..count).chain(0..start).collect();
        for run in
            order.chunk_by(|&a, &b| affected[a] == affected[b]).filter(|run| affected[run[0]])
        {
            let stations: Vec<Station> = run.iter().map(|&index| self.stations[index]).collect();
            let reach =
                |station: &Station| Rect::around([station.position]).grown(station.half_width);
            let has_areas = stations
                .iter()
                .any(|station| areas.iter().any(|area| area.overlaps(reach(station))));
            for (&index, way) in run.iter().zip(roomiest(&stations, walls, has_areas)) {
                let station = &mut self.stations[index];
                station.way = way;
                station.room = walls(station.level).clearance(station.way_through());
            }
        }
    }
}

/// The sideways offsets of the cheapest unbroken line along `stations`. Nearness to a wall is the
/// main cost.
fn roomiest<'a>(
    stations: &[Station],
    walls: &dyn Fn(Level) -> &'a Walls,
    has_areas: bool,
) -> Vec<f32> {
    let widest = stations.iter().map(|station| station.half_width).fold(0.0, f32::max);
    let middle = ((widest + if has_areas { INTO_AREAS } else { 0.0 }) / LANE) as usize;
    let (lanes, offset) = (2 * middle + 1, |lane: usize| (lane as f32 - middle as f32) * LANE);

    let mut costs = vec![0.0f64; lanes];
    let mut came_from: Vec<Vec<u16>> = Vec::with_capacity(stations.len());
    for station in stations {
        let arrive = |lane: usize| {
            let origins = lane.saturating_sub(MAX_SWERVE)..(lane + MAX_SWERVE + 1).min(lanes);
            let via = origins
                .map(|from| (costs[from] + 0.01 * from.abs_diff(lane).pow(2) as f64, from as u16));
            let (cost, from) = via.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            let room = walls(station.level).clearance(station.beside(offset(lane)).position);
            (cost + f64::from(wall_cost(room) + 0.01 * offset(lane).abs()), from)
        };
        let origins;
        (costs, origins) = (0..lanes).map(arrive).unzip();
        came_from.push(origins);
    }

    let mut lane = (0..lanes).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(middle);
    let backwards = came_from.iter().rev().map(|origins| {
        let here = lane;
        lane = origins[here].into();
        offset(here)
    });
    let mut offsets: Vec<f32> = backwards.collect();
    offsets.reverse();
    offsets
}

/// The cost of passing `room` metres from a wall. It rises so steeply that one tight gap outweighs
/// any length of roomy detour.
fn wall_cost(room: f32) -> f32 {
    let ratio = 1.0 / room.clamp(0.2, 2.5);
    let squared = ratio * ratio;
    squared * squared * squared + squared + (0.2 - room).max(0.0)
}
