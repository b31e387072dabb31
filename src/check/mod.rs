//! The checker: everything that is wrong with a track, from its spelling to its design.
//!
//! [`Inspection::of`] is quick, and stands before every race. [`Inspection::prove`] then has a bot
//! drive a lap.

mod design;
mod goods;
mod proof;
mod ramps;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::file_error::FileError;
use crate::math::{Vec2, vec2};
use crate::rules::Rules;
use crate::track::cause::{Flaw, Location};
use crate::track::{Cause, Document, Fault, KeyPath, Problem, Severity, Track};

/// More findings of one kind than this are one mistake repeated.
const MAX_OF_A_KIND: usize = 20;

/// A track file, as far as it could be understood, with what is wrong with it.
#[derive(Clone)]
pub struct Inspection {
    pub document: Option<Arc<Document>>,
    /// Present even with errors in its design, so that it can be drawn.
    pub track: Option<Arc<Track>>,
    /// Errors first.
    pub problems: Vec<Problem>,
    /// Tells one version of a file from another.
    pub fingerprint: u64,
}

/// A file's bytes, or why they could not be had.
pub type Contents = Result<Vec<u8>, FileError>;

pub fn fingerprint(contents: &Contents) -> u64 {
    match contents {
        Ok(bytes) => crate::track::fingerprint(bytes),
        Err(error) => crate::track::fingerprint(format!("{error:?}").as_bytes()),
    }
}

impl Inspection {
    pub fn of(contents: &Contents) -> Inspection {
        let mut inspection = Inspection {
            document: None,
            track: None,
            problems: Vec::new(),
            fingerprint: fingerprint(contents),
        };
        match contents.as_deref().map(Document::read) {
            Err(why) => inspection.problems.push(Problem::error(Cause::File(why.clone()))),
            Ok(Err(problems)) => inspection.problems = problems,
            Ok(Ok(document)) => {
                let built = Track::build(&document.file).map(Arc::new);
                (inspection.document, inspection.track) =
                    (Some(Arc::new(document)), built.as_ref().ok().cloned());
                inspection.add(built.map_or_else(|faults| faults, |track| design::faults(&track)));
            }
        }
        inspection
    }

    fn add(&mut self, faults: Vec<Fault>) {
        self.problems
            .extend(self.document.iter().flat_map(|document| document.locate(faults.clone())));
        self.problems.sort_by_key(|problem| problem.severity);
    }

    /// The track, unless it has an error.
    pub fn raceable(&self) -> Option<&Arc<Track>> {
        self.track
            .as_ref()
            .filter(|_| self.problems.iter().all(|problem| problem.severity != Severity::Error))
    }

    /// Has a bot drive a lap from a standing start, or bots play a short while, and returns its time.
    pub fn prove(&mut self) -> Option<f64> {
        let track = self.raceable()?;
        let (time, faults) = match Rules::usual_on(track).laps() {
            Some(_) => proof::drive_lap(track),
            None => proof::play_briefly(track),
        };
        self.add(faults);
        time
    }
}

/// A finding at a place on the track, told in metres and by the nearest point of the path.
/// Without a `key` of its own, it points at that point.
fn finding(track: &Track, key: Option<KeyPath>, at: Vec2, flaw: Flaw) -> Fault {
    let gaps = track.file.path.iter().map(|point| vec2(point.x, point.y).distance_squared(at));
    let nearest = gaps.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
    let distance = track.road().map(|road| road.nearest(at).rem_euclid(road.length()));
    let cause = Cause::Flaw(flaw, Location { at, distance, point: nearest });
    Fault::new(key.unwrap_or_else(|| KeyPath::from("path").index(nearest)), cause).at(at)
}

fn warning(track: &Track, key: Option<KeyPath>, at: Vec2, flaw: Flaw) -> Fault {
    Fault { severity: Severity::Warning, ..finding(track, key, at, flaw) }
}

/// The key of one item in a top-level list.
fn item(list: &str, index: usize) -> Option<KeyPath> {
    Some(KeyPath::from(list).index(index))
}
