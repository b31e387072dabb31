//! Tracks: from a file's bytes to the geometry that a race runs on.

pub mod builtin;
mod course;
mod file;
mod grid;
mod limits;
mod outline;
mod problem;
mod read;
mod spline;
mod validate;
mod walls;

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use course::Course;
pub use grid::Slot;
pub use limits::{MAX_FILE_BYTES, MAX_LAPS};
pub use outline::Outline;
pub use problem::{Problem, printable};
pub use walls::Walls;

use file::TrackFile;
use problem::Fault;

/// A track that has been read, checked and built.
pub struct Track {
    pub name: String,
    pub laps: u32,
    pub course: Course,
    pub outline: Outline,
    pub walls: Arc<Walls>,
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
            walls: Arc::new(Walls::along(&outline)),
            course,
            outline,
        })
    }
}
