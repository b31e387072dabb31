//! The checker: everything that is wrong with a track, from its spelling to its design.
//!
//! [`Inspection::of`] is quick, and stands before every race. [`Inspection::prove`] then has bots
//! drive a lap.

mod design;
mod doors;
mod findings;
mod goods;
mod laps;
mod movers;
mod off_floor;
mod passages;
mod proof;
mod ramps;
mod repeats;
mod shortcuts;
mod traps;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::file_error::FileError;
use crate::rules::Rules;
use crate::sorting::Arrange;
use crate::track::{Cause, Document, Fault, Problem, Severity, Track};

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
    /// Whether its design has yet to be checked.
    is_trusted: bool,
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
        let mut inspection = Inspection::trusting(contents);
        inspection.check_design();
        inspection
    }

    /// Reads and builds a track whose design is known to be sound, in half the time.
    pub fn trusting(contents: &Contents) -> Inspection {
        let mut inspection = Inspection {
            document: None,
            track: None,
            problems: Vec::new(),
            fingerprint: fingerprint(contents),
            faults: Vec::new(),
            is_trusted: true,
        };
        match contents.as_deref().map(Document::read) {
            Err(why) => inspection.problems.push(Problem::error(Cause::File(why.clone()))),
            Ok(Err(problems)) => inspection.problems = problems,
            Ok(Ok(document)) => {
                let built = Track::build(&document.file).map(Arc::new);
                (inspection.document, inspection.track) =
                    (Some(Arc::new(document)), built.as_ref().ok().cloned());
                inspection.add(built.err().unwrap_or_default());
            }
        }
        inspection
    }

    fn check_design(&mut self) {
        let is_due = std::mem::take(&mut self.is_trusted);
        if let Some(faults) = self.track.as_ref().filter(|_| is_due).map(design::faults) {
            self.add(faults);
        }
    }

    fn add(&mut self, faults: Vec<Fault>) {
        faults.into_iter().for_each(|fault| repeats::add_once(&mut self.faults, fault));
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
        self.check_design();
        let track = self.raceable()?;
        let (time, faults) = match Rules::usual_on(track).laps() {
            Some(_) => proof::drive_lap(track),
            None => proof::play_briefly(track),
        };
        self.add(faults);
        time
    }
}
