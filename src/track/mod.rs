//! Tracks: from a file's bytes to the geometry that a race runs on.
//!
//! [`Track::build`] is the one builder, for the game, the checker, the map and the editor.

mod branches;
pub mod builtin;
pub mod cause;
mod course;
pub mod features;
pub mod file;
mod floorplan;
pub mod goods;
mod grid;
mod index;
pub mod limits;
mod merges;
mod outline;
mod place;
mod problem;
mod read;
mod shape;
mod shelving;
mod spline;
mod terrain;
mod validate;
mod walls;
mod way;
mod write;

#[cfg(test)]
mod tests;

pub use branches::{Area, Route};
pub use cause::Cause;
pub use course::{Course, Station};
pub use features::{Floor, IslandKind, PropKind};
pub use file::{Medal, Medals, Theme, TrackFile};
pub use floorplan::{Distances, Floorplan};
pub use goods::{Good, Shelf, Till};
pub use grid::ARENA_CARTS;
pub use index::Index;
pub use limits::{COORDINATE_M, MAX_FILE_BYTES, MAX_LAPS};
pub use merges::Merge;
pub use outline::Outline;
pub use place::{MAX_SKIP, Place, saving};
pub use problem::{Fault, KeyPath, Problem, Severity, Step, is_unprintable, printable};
pub use read::{Document, TrackIds, decode as decode_text, fingerprint};
pub use shape::{Shape, ShapeKeys, Shaped};
pub use shelving::{Shelving, Stand};
pub use terrain::{Effect, Ground, Patch, Terrain};
pub use walls::{NearestWall, Walls};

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
    pub outline: Outline,
    pub walls: Walls,
    pub terrain: Terrain,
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
        } else if !file.islands.is_empty() {
            let open = Vec::from_iter(track.areas.iter().map(|area| area.shape.bounds()));
            let routes = track.routes.iter_mut().map(|route| &mut route.course);
            routes.chain([&mut track.course]).for_each(|road| road.find_way(&track.walls, &open));
        }
        track.shelving = Shelving::of(&track, true);
        Ok(track)
    }

    /// Builds enough of a track to draw it, in a fraction of the time, by leaving out the bots'
    /// navigation data and any shelves that the author did not place.
    pub fn rough(file: &TrackFile) -> Result<Track, Vec<Fault>> {
        validate::file(file)?;
        let measure =
            |knots: Vec<_>, closed| Course::through(&spline::trace(&knots, closed), closed);
        let course = measure(file.knots(), true);
        let route = |route| Route::off(&course, measure(file.route_knots(route), false));
        let routes: Vec<Route> = file.routes.iter().map(route).collect();
        validate::layout(file, &course, &routes)?;

        let (outline, open_floors) = Outline::of(file, &course, &routes);
        validate::outline(file, &outline)?;
        let walls = Walls::along(&outline);
        let layout = if file.is_open_floor() { Layout::Open } else { Layout::Circuit };

        let track = Track {
            file: file.clone(),
            name: printable(file.name.trim()),
            laps: file.laps.unwrap_or(file::DEFAULT_LAPS),
            areas: open_floors.into_iter().map(|edge| Area::beside(&course, edge)).collect(),
            merges: if layout == Layout::Open { Vec::new() } else { merges::find(&course, &walls) },
            floorplan: Floorplan::default(),
            shelving: Shelving::default(),
            terrain: Terrain::of(file),
            course,
            routes,
            outline,
            walls,
            layout,
        };
        Ok(Track { shelving: Shelving::of(&track, false), ..track })
    }

    /// A plain floor with no walls, on which one cart starts at the origin.
    pub fn endless_floor() -> Track {
        // Every track has a path, though nothing follows this one.
        let file =
            br#"{"version": 1, "name": "Floor", "width": 5, "path": [[0,0], [30,0], [15,30]]}"#;
        let track = Track::from_bytes(file).expect("the tests drive on it");
        Track {
            walls: Walls::NONE,
            shelving: Shelving::default(),
            layout: Layout::Endless,
            ..track
        }
    }

    /// The main path, if the floor is a road that follows it.
    pub fn road(&self) -> Option<&Course> {
        (self.layout == Layout::Circuit).then_some(&self.course)
    }

    /// The main path, then each route.
    pub fn roads(&self) -> impl Iterator<Item = &Course> {
        [&self.course].into_iter().chain(self.routes.iter().map(|route| &route.course))
    }
}
