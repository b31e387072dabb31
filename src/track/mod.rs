//! Tracks: from a file's bytes to the geometry that a race runs on.
//!
//! [`Track::build`] is the one builder, for the game, the checker, the map and the editor.

mod branches;
mod build;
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
mod key_path;
mod laps;
mod levels;
pub mod limits;
mod list;
pub mod looks;
mod medals;
mod merges;
mod mirror;
pub mod moving;
mod outline;
mod place;
mod position;
mod printable;
mod problem;
mod read;
mod recipe;
mod shape;
mod shaped;
mod shelving;
mod spline;
mod storey;
mod terrain;
pub mod timetable;
mod validate;
mod version;
mod walls;
mod way;
mod write;

#[cfg(test)]
mod tests;

pub use branches::{Area, Route};
pub use cause::Cause;
pub use course::{Course, Station, saving, slot};
pub use doorway::Doorway;
pub use feature::Feature;
pub use features::{Floor, IslandKind, PropKind};
pub use file::TrackFile;
pub use floorplan::{Distances, Floorplan};
pub use geometry::Geometry;
pub use goods::{Good, Shelf, Till};
pub use grid::{ARENA_CARTS, Slot};
pub use index::Index;
pub use key_path::{KeyPath, Step};
pub use laps::{Lap, Laps};
pub use levels::{Incline, Inclines, Levels};
pub use limits::{COORDINATE_M, MAX_FILE_BYTES, MAX_LAPS};
pub use list::List;
pub(crate) use list::with_list;
pub use looks::Theme;
pub use medals::{Medal, Medals};
pub use merges::Merge;
pub use outline::{Outline, roughly};
pub use place::{MAX_SKIP, Place};
pub use position::{Level, Point};
pub use printable::{is_unprintable, printable};
pub use problem::{Fault, Problem, Severity};
pub use read::{Document, TrackIds, decode as decode_text, fingerprint};
pub use recipe::Recipe;
pub use shape::{Shape, Strip};
pub use shaped::{ShapeKeys, Shaped};
pub use shelving::{Shelving, Stand};
pub use storey::Storey;
pub use terrain::{Effect, Ground, Patch, Surface, Terrain};
pub use timetable::{Moment, Timetable};
pub use walls::{NearestWall, Walls};

use crate::math::Rect;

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
