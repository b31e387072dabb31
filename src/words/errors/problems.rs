//! The text of a track's problems, in each form that the game shows them in.

use super::explanation::Explanation;
use super::{breaches, files, flaws, misreadings};
use crate::editor::store::StoreError;
use crate::track::{Cause, Problem, Severity};
use crate::words::{Text, text};

impl From<&Problem> for Text {
    fn from(problem: &Problem) -> Text {
        let message = explain(&problem.cause).whole();
        if problem.key.0.is_empty() {
            return message;
        }
        text!("track-error-with-key", key = Text::user(&problem.key.to_string()), message = message)
    }
}

impl From<&StoreError> for Text {
    fn from(error: &StoreError) -> Text {
        match error {
            StoreError::File(error) => error.into(),
            StoreError::Problem(problem) => problem.as_ref().into(),
        }
    }
}

/// The problem on one line, as a compiler would print it.
pub fn problem_report(problem: &Problem, file: &str) -> Text {
    let position = problem.excerpt.iter().flat_map(|excerpt| [excerpt.line, excerpt.column]);
    let place = Text::joined(":", [Text::user(file)].into_iter().chain(position.map(Text::figure)));
    let message = Text::from(problem);
    match problem.severity {
        Severity::Error => text!("track-error-report", place = place, message = message),
        Severity::Warning => text!("track-error-report-warning", place = place, message = message),
    }
}

pub fn explain(cause: &Cause) -> Explanation {
    match *cause {
        Cause::File(ref error) => files::explain(error),
        Cause::Misreading(ref misreading) => misreadings::explain(misreading),
        Cause::Breach(breach) => breaches::explain(breach),
        Cause::Flaw(flaw, location) => flaws::explain_at(flaw, location),
        Cause::HopelessMedal { time, laps, bot_race } => {
            flaws::hopeless_medal(time, laps, bot_race)
        }
    }
}
