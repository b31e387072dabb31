//! The checker: everything that is wrong with a track, from its spelling to its design.
//!
//! [`Inspection::of`] is quick, and stands before every race. [`Inspection::prove`] then has bots
//! drive a lap.

mod design;
mod doors;
mod goods;
mod laps;
mod movers;
mod off_floor;
mod passages;
mod places;
mod proof;
mod ramps;
mod shortcuts;
mod traps;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::file_error::FileError;
use crate::math::{Vec2, vec2};
use crate::rules::Rules;
use crate::sorting::Arrange;
use crate::track::cause::{Flaw, Location};
use crate::track::{
    Cause, Document, Fault, Feature, KeyPath, Level, List, Problem, Severity, Step, Track,
};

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
    /// The problems of a track that was read, before they were given their lines.
    faults: Vec<Fault>,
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
            faults: Vec::new(),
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
        faults.into_iter().for_each(|fault| places::add_once(&mut self.faults, fault));
        self.problems = self
            .document
            .iter()
            .flat_map(|document| document.locate(self.faults.clone()))
            .collect();
        self.problems.arrange_by_key(|problem| problem.severity);
    }

    /// The track, unless it has an error.
    pub fn raceable(&self) -> Option<&Arc<Track>> {
        self.track
            .as_ref()
            .filter(|_| self.problems.iter().all(|problem| problem.severity != Severity::Error))
    }

    /// Has a hard bot and then an easy one drive from a standing start, and returns the first one's
    /// lap time. With no laps, bots play a short while, and it returns for how long.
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
    let level = key.as_ref().and_then(|key| feature_at(track, key)).map(|it| track.level_of(it));
    let distance = track.road().map(|road| road.in_lap(road.nearest_on(level, at)));
    let cause = Cause::Flaw(flaw, Location { at, level, distance, point: nearest });
    Fault::new(key.unwrap_or_else(|| KeyPath::from("path").index(nearest)), cause).at(at)
}

fn feature_at<'a>(track: &'a Track, key: &KeyPath) -> Option<&'a dyn Feature> {
    let [Step::Key(list), Step::Index(index), ..] = &key.0[..] else { return None };
    track.file.feature(list.parse().ok()?, *index)
}

fn warning(track: &Track, key: Option<KeyPath>, at: Vec2, flaw: Flaw) -> Fault {
    Fault { severity: Severity::Warning, ..finding(track, key, at, flaw) }
}

/// The feature of `lists` whose shape is nearest to `at`; one on `level`, if any is.
fn nearest(track: &Track, lists: &[List], level: Level, at: Vec2) -> Option<(List, usize)> {
    let features = lists.iter().flat_map(|&list| {
        track.file.features(list).map(move |(index, feature)| (list, index, feature))
    });
    let gaps = features.filter_map(|(list, index, feature)| {
        Some((
            (list, index),
            track.level_of(feature) != level,
            feature.geometry()?.area()?.distance(at),
        ))
    });
    gaps.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(found, ..)| found)
}
