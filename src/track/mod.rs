//! Tracks: from a file's bytes to the geometry that a race runs on.
//!
//! [`Track::build`] is the one builder, for the game, the checker, the map and the editor.

mod branches;
pub mod builtin;
pub mod cause;
mod course;
mod cuts;
mod doorway;
mod feature;
pub mod features;
pub mod file;
mod floorplan;
mod generate;
mod geometry;
pub mod goods;
mod grid;
mod index;
mod laps;
mod levels;
pub mod limits;
pub mod looks;
mod merges;
mod mirror;
pub mod moving;
mod outline;
mod place;
mod problem;
mod read;
mod recipe;
mod shape;
mod shelving;
mod spline;
mod storey;
mod terrain;
pub mod timetable;
mod validate;
mod walls;
mod way;
mod write;

#[cfg(test)]
mod tests;

pub use branches::{Area, Route};
pub use cause::Cause;
pub use course::{Course, Station};
pub use doorway::Doorway;
pub(crate) use feature::with_list;
pub use feature::{Feature, List};
pub use features::{Floor, IslandKind, PropKind};
pub use file::{Level, Medal, Medals, Theme, TrackFile};
pub use floorplan::{Distances, Floorplan};
pub use geometry::Geometry;
pub use goods::{Good, Shelf, Till};
pub use grid::{ARENA_CARTS, Slot};
pub use index::Index;
pub use laps::{Lap, Laps};
pub use levels::{Incline, Inclines, Levels};
pub use limits::{COORDINATE_M, MAX_FILE_BYTES, MAX_LAPS};
pub use merges::Merge;
pub use outline::Outline;
pub use place::{MAX_SKIP, Place, saving};
pub use problem::{Fault, KeyPath, Problem, Severity, Step, is_unprintable, printable};
pub use read::{Document, TrackIds, decode as decode_text, fingerprint};
pub use recipe::Recipe;
pub use shape::{Shape, ShapeKeys, Shaped, Strip};
pub use shelving::{Shelving, Stand};
pub use storey::Storey;
pub use terrain::{Effect, Ground, Patch, Surface, Terrain};
pub use timetable::{Moment, Timetable};
pub use walls::{NearestWall, Walls};

use crate::math::Rect;
use course::Ends;
use storey::Sorter;

/// A track that has been read and built.
pub struct Track {
    /// The track as written. The other fields are derived from it.
    pub file: TrackFile,
    /// The track's name, made safe to print or draw.
    pub name: String,
    pub laps: u32,
    /// The main path.
    pub course: Course,
    pub routes: Vec<Route>,
    pub areas: Vec<Area>,
    pub merges: Vec<Merge>,
    /// Each level that has a road, lowest first. There is at least one.
    pub storeys: Vec<Storey>,
    pub inclines: Inclines,
    /// The whole floor, on every level.
    pub bounds: Rect,
    /// These two are in the order of the file's.
    pub movers: Vec<Timetable>,
    pub doors: Vec<Doorway>,
    /// Empty unless the floor is one open space.
    pub floorplan: Floorplan,
    pub shelving: Shelving,
    layout: Layout,
}

/// The shape of the floor, which decides how it is built. It says nothing of the rules.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// A road round the path.
    Circuit,
    /// Everything that the path encloses.
    Open,
    /// A plain floor with no walls.
    Endless,
}

impl Track {
    /// Reads and builds a track, without looking for faults in its design.
    pub fn from_bytes(bytes: &[u8]) -> Result<Track, Vec<Problem>> {
        let document = Document::read(bytes)?;
        Track::build(&document.file).map_err(|faults| document.locate(faults))
    }

    pub fn build(file: &TrackFile) -> Result<Track, Vec<Fault>> {
        let mut track = Track::rough(file)?;
        if track.layout == Layout::Open {
            track.floorplan = Floorplan::of(&track);
        } else if !file.islands.is_empty() || !file.pits.is_empty() || !file.doors.is_empty() {
            track.find_ways();
        }
        track.shelving = Shelving::of(&track, true);
        Ok(track)
    }

    fn find_ways(&mut self) {
        let open = Vec::from_iter(self.areas.iter().map(|area| area.shape.bounds()));
        // The way is the same on every lap, so it goes round a door that is shut on any, if it can.
        let is_ever_shut = |door: &Doorway| !door.door.laps.0.is_empty();
        let floors = Vec::from_iter(self.storeys.iter().map(|storey| {
            let avoided = self.doors.iter().filter(|door| {
                door.levels.include(storey.level)
                    && is_ever_shut(door)
                    && self.has_gap_beside(door, is_ever_shut)
            });
            storey.floor_at_speed(avoided.map(Doorway::shape))
        }));
        let walls = |level: Level| {
            let index = self.storeys.partition_point(|storey| storey.level < level);
            floors[index].as_ref().unwrap_or(&self.storeys[index].walls)
        };
        let routes = self.routes.iter_mut().map(|route| &mut route.course);
        routes.chain([&mut self.course]).for_each(|road| road.find_way(&walls, &open));
    }

    /// Builds enough of a track to draw it, in a fraction of the time, by leaving out the bots'
    /// navigation data and any shelves that the author did not place.
    pub fn rough(file: &TrackFile) -> Result<Track, Vec<Fault>> {
        validate::file(file)?;
        let measure = |knots: Vec<_>, ends| {
            Course::through(&spline::trace(&knots, ends == Ends::Joined), ends)
        };
        let mut roads =
            vec![measure(file.knots(), if file.is_loop() { Ends::Joined } else { Ends::RunOff })];
        roads.extend(file.routes.iter().map(|route| measure(file.route_knots(route), Ends::Cut)));
        let levels = validate::layout(file, &roads)?;
        let inclines = Inclines::settle(&mut roads, file)
            .map_err(|places| validate::crowded_inclines(file, places))?;
        let level_of = |feature: &dyn Feature| match levels[..] {
            [only] => only,
            _ => levels::level_of(roads.iter(), feature),
        };
        let (mut storeys, mut areas) = (Vec::new(), Vec::new());
        for &level in &levels {
            let sorter = Sorter { level, inclines: &inclines, level_of: &level_of };
            let (storey, edges) =
                Storey::of(file, &roads, &sorter).ok_or_else(validate::no_floor)?;
            storeys.push(storey);
            areas.extend(edges.into_iter().map(|edge| Area::beside(&roads[0], edge, level)));
        }
        let movers =
            file.movers.iter().map(|mover| Timetable::of(mover, level_of(mover))).collect();
        let doors =
            file.doors.iter().map(|door| Doorway::of(door, level_of(door), &inclines)).collect();
        let course = roads.remove(0);
        let mut track = Track {
            file: file.clone(),
            name: printable(file.name.trim()),
            laps: if file.is_loop() { file.laps.unwrap_or(file::DEFAULT_LAPS) } else { 1 },
            routes: roads.into_iter().map(|road| Route::off(&course, road)).collect(),
            bounds: Rect::around(storeys.iter().flat_map(|storey| storey.outline.bounds.corners())),
            merges: Vec::new(),
            floorplan: Floorplan::default(),
            shelving: Shelving::default(),
            layout: if file.is_open_floor() { Layout::Open } else { Layout::Circuit },
            course,
            areas,
            storeys,
            inclines,
            movers,
            doors,
        };
        validate::built(&track)?;
        if track.layout == Layout::Circuit {
            track.merges = merges::find(&track);
        }
        Ok(Track { shelving: Shelving::of(&track, false), ..track })
    }

    /// A plain floor with no walls, on which one cart starts at the origin.
    pub fn endless_floor() -> Track {
        // Every track has a path, though nothing follows this one.
        let file =
            br#"{"version": 1, "name": "Floor", "width": 5, "path": [[0,0], [30,0], [15,30]]}"#;
        let mut track = Track::from_bytes(file).expect("the tests drive on it");
        track.storeys[0].walls = Walls::NONE;
        Track { shelving: Shelving::default(), layout: Layout::Endless, ..track }
    }

    /// The main path, if the floor is a road that follows it.
    pub fn road(&self) -> Option<&Course> {
        (self.layout == Layout::Circuit).then_some(&self.course)
    }

    /// The storey on `level`, or else the nearest.
    pub fn on(&self, level: Level) -> &Storey {
        self.storeys
            .iter()
            .find(|storey| storey.level >= level)
            .unwrap_or(&self.storeys[self.storeys.len() - 1])
    }

    /// The storey nearest to the ground. An arena or a shop has no other.
    pub fn ground(&self) -> &Storey {
        self.on(0)
    }

    /// Every patch, after its storey. One that reaches over an incline is on two.
    pub fn patches(&self) -> impl Iterator<Item = (&Storey, &Patch)> {
        self.storeys
            .iter()
            .flat_map(|storey| storey.terrain.patches.iter().map(move |patch| (storey, patch)))
    }

    /// Whether any zone, mover, door or region belongs to certain laps.
    pub fn changes_by_lap(&self) -> bool {
        self.file.lists_of_laps().any(|(_, _, laps)| !laps.0.is_empty())
    }

    /// The main path, then each route.
    pub fn roads(&self) -> impl Iterator<Item = &Course> + Clone {
        [&self.course].into_iter().chain(self.routes.iter().map(|route| &route.course))
    }
}
