//! What is wrong with a track, and where.

use serde::Serialize;

use super::{Cause, KeyPath};
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The track cannot be raced.
    Error,
    Warning,
}

/// A finding for the track's author.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub cause: Cause,
    pub key: KeyPath,
    pub excerpt: Option<Excerpt>,
    /// The place on the track, where there is one.
    pub at: Option<Vec2>,
}

/// A problem's position in the file's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub line: usize,
    pub column: usize,
    /// The line, or the part around the column if it is long.
    pub text: String,
    /// How many characters of `text` come before the column.
    pub caret: usize,
}

impl Problem {
    pub fn error(cause: impl Into<Cause>) -> Problem {
        Fault::new(KeyPath::default(), cause).into_problem(None)
    }
}

/// A [`Problem`] that has its key but no line number yet, since only the reader has the text.
#[derive(Clone, Debug)]
pub struct Fault {
    pub severity: Severity,
    pub key: KeyPath,
    pub cause: Cause,
    pub at: Option<Vec2>,
}

impl Fault {
    pub fn new(key: impl Into<KeyPath>, cause: impl Into<Cause>) -> Fault {
        Fault { severity: Severity::Error, key: key.into(), cause: cause.into(), at: None }
    }

    pub fn at(self, place: Vec2) -> Fault {
        Fault { at: Some(place), ..self }
    }

    pub fn into_problem(self, excerpt: Option<Excerpt>) -> Problem {
        let Fault { severity, key, cause, at } = self;
        Problem { severity, cause, key, excerpt, at }
    }
}
