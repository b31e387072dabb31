//! Names one value in a track's file, for a message or for the editor.

use std::fmt;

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
