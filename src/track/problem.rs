//! What is wrong with a track, and where.

use std::fmt;

use serde::Serialize;

use super::Cause;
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

const DIRECTION_MARKS: [char; 3] = ['\u{61C}', '\u{200E}', '\u{200F}'];

/// Whether a terminal would act on a character instead of showing it: a control code, a line
/// separator, or a change of text direction.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || DIRECTION_MARKS.contains(&character)
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A user's text, with every unprintable character replaced or removed.
pub fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        _ if !is_unprintable(character) => character,
        _ if character.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    // Direction marks are normal in right-to-left names, so they are dropped and not replaced.
    text.chars().filter(|character| !DIRECTION_MARKS.contains(character)).map(replace).collect()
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

/// The way from the top of the file to one value, such as `path[3].width`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyPath(pub Vec<Step>);

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl KeyPath {
    pub fn key(&self, name: &str) -> KeyPath {
        self.then(Step::Key(name.to_owned()))
    }

    pub fn index(&self, index: usize) -> KeyPath {
        self.then(Step::Index(index))
    }

    fn then(&self, step: Step) -> KeyPath {
        KeyPath(self.0.iter().cloned().chain([step]).collect())
    }
}

impl From<&str> for KeyPath {
    fn from(name: &str) -> KeyPath {
        KeyPath::default().key(name)
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, step)| match step {
            Step::Key(name) if depth == 0 => write!(f, "{name:.60}"),
            Step::Key(name) => write!(f, ".{name:.60}"),
            Step::Index(index) => write!(f, "[{index}]"),
        })
    }
}
