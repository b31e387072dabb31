//! What a new item needs to know of the road where it is put.

use crate::math::Vec2;
use crate::track::limits::DOOR_WIDTH_M;
use crate::track::{Level, Track, Walls};

#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// The way that the road runs.
    pub along: Vec2,
    /// The wall on each side.
    pub walls: [Vec2; 2],
    /// The level that shows here, unless an item would be on it without being told.
    pub level: Option<Level>,
}

impl Site {
    pub fn on(track: &Track, at: Vec2) -> Site {
        let (level, usual) = (track.level_showing(at), track.level_near(at));
        let (station, walls) = (track.station(track.place_on(level, at)), &track.on(level).walls);
        let from = if walls.clearance(at) > 0.0 { at } else { station.position };
        let sides = [-1.0, 1.0].map(|side| {
            let wall = wall_ahead(walls, from, station.forward.perp() * side);
            wall.unwrap_or(station.beside(side * station.half_width).position)
        });
        Site { along: station.forward, walls: sides, level: (level != usual).then_some(level) }
    }
}

impl Track {
    /// The highest level that has floor at `point`, or else that of the nearest road.
    pub fn level_showing(&self, point: Vec2) -> Level {
        let top = self.storeys.iter().rfind(|storey| storey.walls.clearance(point) > 0.0);
        top.map_or_else(|| self.level_near(point), |storey| storey.level)
    }
}

/// Where a line from `from` along the unit vector `way` meets a wall, if a door could reach it.
pub(super) fn wall_ahead(walls: &Walls, from: Vec2, way: Vec2) -> Option<Vec2> {
    /// A point this near to a wall is at it, in metres.
    const TOUCHING: f32 = 0.01;
    let mut metres = 0.0;
    while metres < DOOR_WIDTH_M.end() / 2.0 {
        // No wall is nearer than the clearance, so a stride of that length passes through none.
        match walls.clearance(from + way * metres) {
            ..TOUCHING => return Some(from + way * metres),
            stride => metres += stride,
        }
    }
    None
}
