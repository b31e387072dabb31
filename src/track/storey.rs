//! One level of a track: its floor, its walls and what lies on it.

use super::levels::{LevelFilter, OVERLAP};
use super::shape::Strip;
use super::{
    Course, Effect, Index, IslandKind, Level, Outline, Patch, Shape, Shaped, Station, Terrain,
    TrackFile, Walls,
};
use crate::math::{Pose, Rect, Vec2, vec2};

/// A ramp counts as a jump over whatever a cart would clear from it at this speed, in m/s.
const JUMP_SPEED: f32 = 14.0;

pub struct Storey {
    pub level: Level,
    pub outline: Outline,
    pub walls: Walls,
    /// The low walls, which a cart clears from a ramp.
    pub barriers: Walls,
    pub terrain: Terrain,
    pub jumps: Vec<Jump>,
    /// The pits and the barriers.
    hazards: Vec<Shape>,
    /// The edge of the floor that they leave, if there are any.
    safe_floor: Option<Walls>,
}

/// A ramp with a pit or a barrier after it.
pub struct Jump {
    /// Its index in the file's ramps.
    pub ramp: usize,
    /// From the ramp's foot to the farthest landing.
    pub corridor: Strip,
    /// The metres along that to the ramp's lip, and to the middle of what it jumps.
    pub lip: f32,
    pub middle: f32,
}

impl Storey {
    /// Also returns the edge of each of its open areas. `None` if islands cover its whole floor.
    pub(super) fn of(
        file: &TrackFile,
        roads: &[Course],
        filter: &LevelFilter,
    ) -> Option<(Storey, Vec<Vec<Vec2>>)> {
        let level = filter.level;
        let stretches = Vec::from_iter(roads.iter().flat_map(|road| stretches(road, level)));
        // No area touches an incline, so none is on two levels.
        let areas = file.areas.iter().filter(|area| (filter.level_of)(*area) == level);
        let areas = Vec::from_iter(areas.filter_map(Shaped::shape));
        let (low, tall): (Vec<_>, Vec<_>) = filter
            .pick(&file.islands)
            .partition(|(_, island, _)| island.kind == IslandKind::Barrier);
        let [low, tall] =
            [low, tall].map(|islands| Vec::from_iter(islands.into_iter().map(|(.., shape)| shape)));
        let (outline, open_floors) =
            Outline::of(&stretches, file.is_open_floor().then_some(&roads[0]), &areas, &tall);
        if outline.loops.is_empty() {
            return None;
        }
        let terrain = Terrain::of(file, filter);
        let pits = terrain.patches.iter().filter(|patch| patch.effect == Effect::Pit);
        let hazards = Vec::from_iter(pits.map(|pit| pit.shape.clone()).chain(low.iter().cloned()));
        let without = |floor: &Outline, shapes: &[Shape]| {
            (!shapes.is_empty()).then(|| Walls::along(&floor.without(shapes, &[])))
        };
        let storey = Storey {
            level,
            walls: Walls::along(&outline),
            barriers: without(&Outline::round(outline.bounds.grown(5.0)), &low)
                .unwrap_or(Walls::NONE),
            safe_floor: without(&outline, &hazards),
            jumps: jumps(&terrain, &hazards),
            outline,
            terrain,
            hazards,
        };
        Some((storey, open_floors))
    }

    /// The edge of the floor that a cart can stand on: the walls, the barriers and the pits.
    pub fn safe_floor(&self) -> &Walls {
        self.safe_floor.as_ref().unwrap_or(&self.walls)
    }

    /// The edge of the floor that a cart at speed can use, if that is not just the walls. It has a
    /// lane over each jump, fenced in so that the only way onto it is up the ramp. The `avoided`
    /// shapes are left out of it.
    pub(super) fn floor_at_speed(&self, avoided: impl Iterator<Item = Shape>) -> Option<Walls> {
        let lanes = Vec::from_iter(self.jumps.iter().map(|jump| Shape::Strip(jump.corridor)));
        let fences = self.jumps.iter().flat_map(|&Jump { corridor, .. }| {
            [-0.5, 0.5].map(|side| {
                let position = corridor.start.point(vec2(0.0, side * (corridor.width + 0.3)));
                Shape::Strip(Strip {
                    start: Pose { position, ..corridor.start },
                    width: 0.3,
                    ..corridor
                })
            })
        });
        let obstacles = Vec::from_iter(self.hazards.iter().cloned().chain(fences).chain(avoided));
        (!obstacles.is_empty()).then(|| Walls::along(&self.outline.without(&obstacles, &lanes)))
    }

    pub fn jump_at(&self, point: Vec2) -> Option<&Jump> {
        self.jumps.iter().find(|jump| Shape::Strip(jump.corridor).contains(point))
    }
}

/// The parts of `road` that are on `level`, each running on through the inclines at its ends. A whole
/// loop ends with its first station again.
fn stretches(road: &Course, level: Level) -> Vec<Vec<Station>> {
    let count = road.stations().len() as i64;
    let is_on = |index: i64| road.station(index).level == level;
    if (0..count).all(is_on) {
        return vec![
            (0..count + i64::from(road.is_loop())).map(|index| road.station(index)).collect(),
        ];
    }
    let starts = (0..count)
        .filter(|&index| is_on(index) && (!is_on(index - 1) || (index == 0 && !road.is_loop())));
    let stretch = |start: i64| {
        let length = (start..start + count).take_while(|&index| is_on(index)).count() as i64;
        let indices = start - OVERLAP..start + length + OVERLAP;
        indices
            .filter(|index| road.is_loop() || (0..count).contains(index))
            .map(|index| road.station(index))
            .collect()
    };
    starts.map(stretch).collect()
}

fn jumps(terrain: &Terrain, hazards: &[Shape]) -> Vec<Jump> {
    let index = Index::of(hazards.iter().map(Shape::bounds));
    let jump = |patch: &Patch| {
        let (Effect::Ramp { rise }, &Shape::Strip(ramp)) = (patch.effect, &patch.shape) else {
            return None;
        };
        let (climb, height) = (JUMP_SPEED * rise, ramp.length * rise);
        let flight = JUMP_SPEED * (climb + (climb * climb + 2.0 * 9.81 * height).sqrt()) / 9.81;
        let mut under = (0..(2.0 * flight) as u32)
            .map(|half| ramp.start.point(vec2(ramp.length + half as f32 / 2.0, 0.0)));
        let hazard_at = |point: Vec2| {
            let near = index.within(Rect::around([point]).grown(0.3));
            near.into_iter().map(|near| &hazards[near]).find(|hazard| hazard.distance(point) < 0.3)
        };
        Some(Jump {
            ramp: patch.number,
            corridor: Strip { length: ramp.length + flight, ..ramp },
            lip: ramp.length,
            middle: ramp.start.local(under.find_map(hazard_at)?.bounds().centre()).x,
        })
    };
    terrain.patches.iter().filter(|_| !hazards.is_empty()).filter_map(jump).collect()
}
