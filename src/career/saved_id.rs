//! The id of a cart in a save, which a newer game may have written.

use serde::{Deserialize, Serialize};

/// An id that this game does not know is kept as it is, so a new cart needs no new format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum SavedId<T> {
    Known(T),
    Unknown(String),
}

impl<T: Copy> SavedId<T> {
    pub fn known(&self) -> Option<T> {
        if let SavedId::Known(known) = *self { Some(known) } else { None }
    }
}

impl<T> From<T> for SavedId<T> {
    fn from(known: T) -> SavedId<T> {
        SavedId::Known(known)
    }
}
