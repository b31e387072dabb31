//! The number of a version of the physics. `versions/` says what each one holds.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Records and replays each belong to one. A file may name one that this game does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PhysicsVersion(pub u32);

impl PhysicsVersion {
    pub const V1: PhysicsVersion = PhysicsVersion(1);
    pub const V2: PhysicsVersion = PhysicsVersion(2);
    /// The one that new matches use.
    pub const CURRENT: PhysicsVersion = PhysicsVersion::V2;
}

impl fmt::Display for PhysicsVersion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
