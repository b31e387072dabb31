//! Tracks: from a file's bytes to the geometry that a race runs on.

pub mod builtin;
mod course;
mod features;
mod file;
mod grid;
mod limits;
mod outline;
mod problem;
mod read;
mod shape;
mod spline;
mod terrain;
mod validate;
mod walls;

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

pub use course::Course;
pub use features::{Floor, Prop, PropKind};
pub use grid::Slot;
pub use limits::{MAX_FILE_BYTES, MAX_LAPS};
pub use outline::Outline;
pub use problem::{Problem, printable};
pub use shape::Shape;
pub use terrain::{Effect, Ground, Patch, Terrain};
pub use walls::{NearestWall, Walls};

use file::TrackFile;
use problem::Fault;

/// A track that has been read, checked and built.
pub struct Track {
    pub name: String,
    pub laps: u32,
    pub course: Course,
    pub outline: Outline,
    pub walls: Walls,
    pub terrain: Terrain,
    pub props: Vec<Prop>,
}

impl Track {
    /// Reads and builds a track, or says everything that stands in the way.
    pub fn from_bytes(bytes: &[u8]) -> Result<Track, Vec<Problem>> {
        read::with_file(bytes, Track::build)
    }

    fn build(file: &TrackFile) -> Result<Track, Vec<Fault>> {
        validate::file(file)?;
        let course = Course::through(&spline::trace(&file.knots()));
        validate::course(&course)?;
        let outline = Outline::of(&course);
        validate::outline(&outline)?;
        Ok(Track {
            name: file.name.trim().to_owned(),
            laps: file.laps.unwrap_or(file::DEFAULT_LAPS),
            walls: Walls::along(&outline),
            terrain: Terrain::of(file),
            props: file.props.clone(),
            course,
            outline,
        })
    }
}
