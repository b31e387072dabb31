//! What can go wrong with a save. `words/errors/saves.rs` has the text of each.

use crate::file_error::FileError;

/// An unknown name is cut to this many characters, since it may be of any length.
const NAME_LENGTH: usize = 40;

/// Why a file cannot be read as progress.
#[derive(Clone, Debug, PartialEq)]
pub enum Unusable {
    /// The limit is in bytes.
    TooLarge {
        limit: usize,
    },
    /// It is an export that holds more files than this.
    TooManyFiles {
        limit: usize,
    },
    Newer {
        version: u64,
    },
    NotText,
    NotProgress,
    CutShort,
    Garbled {
        line: usize,
    },
    /// It holds a key or a choice that this game does not have.
    Unknown {
        name: String,
    },
    /// Something under this top-level key is missing, of the wrong kind or impossible.
    BadValue {
        key: String,
    },
}

impl Unusable {
    /// Whether the file may be valid though this game cannot read it, so it must be left alone.
    pub(super) fn is_foreign(&self) -> bool {
        matches!(self, Unusable::TooLarge { .. } | Unusable::Newer { .. })
    }

    /// The fault that serde found in the value of a top-level key.
    pub fn under(key: &str, error: &serde_json::Error) -> Unusable {
        // Serde gives the name only as a part of its message.
        let message = error.to_string();
        let rest = ["unknown field `", "unknown variant `"]
            .into_iter()
            .find_map(|opening| message.strip_prefix(opening));
        match rest.and_then(|rest| rest.split_once('`')) {
            Some((name, _)) => Unusable::unknown(name),
            None => Unusable::bad_value(key),
        }
    }

    pub(super) fn unknown(name: &str) -> Unusable {
        Unusable::Unknown { name: name.chars().take(NAME_LENGTH).collect() }
    }

    pub(super) fn bad_value(key: &str) -> Unusable {
        Unusable::BadValue { key: key.to_owned() }
    }
}

/// What was found wrong in storage, and what was done about it.
#[derive(Clone, Debug, PartialEq)]
pub enum Repair {
    /// The main file was missing, and the backup took its place.
    Missing { place: String },
    /// A file was damaged, and is kept under the name `aside`.
    Damaged { place: String, why: Unusable, aside: String, outcome: Outcome },
}

/// What became of the progress in a damaged file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// Only the backup was damaged.
    Unharmed,
    Restored,
    StartedAfresh,
}

/// Why changes are not in storage, or why it could not be read.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveFailure {
    Unreadable {
        place: String,
        why: FileError,
    },
    Unwritable {
        place: String,
        why: FileError,
    },
    LeftAlone {
        place: String,
        why: Unusable,
    },
    /// The progress has grown past [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
}
