//! Versions of the physics. A released one gives the same bits for the same inputs for ever.
//!
//! Each owns its tuning and its carts. A constant elsewhere is shared by all versions, so to change
//! one, first move it into [`Tuning`]. A rule that differs branches on the version in one place:
//! search for `PhysicsVersion::V1`.

pub(super) mod v1;
mod v2;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Handling, Tuning};

/// Records and replays each belong to one. A file may name one that this game does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PhysicsVersion(pub u32);

impl PhysicsVersion {
    pub const V1: PhysicsVersion = PhysicsVersion(1);
    pub const V2: PhysicsVersion = PhysicsVersion(2);
    /// The one that new matches use.
    pub const CURRENT: PhysicsVersion = PhysicsVersion::V2;

    /// The standard cart's tuning; `None` if this game does not have the version.
    pub fn standard(self) -> Option<Tuning> {
        [v1::STANDARD, v2::STANDARD].into_iter().find(|tuning| tuning.version == self)
    }

    pub fn is_known(self) -> bool {
        self.standard().is_some()
    }

    /// A setup's tuning, untouched.
    pub fn stock(self, handling: Handling) -> Option<Tuning> {
        let mut tuning = self.standard()?;
        for &step in Handling::ALL[handling as usize..].iter().rev() {
            v1::step_back_to(step, &mut tuning);
        }
        Some(tuning)
    }
}

impl fmt::Display for PhysicsVersion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Tuning {
    /// The standard cart's, in the current physics.
    pub const STANDARD: Tuning = v2::STANDARD;

    /// A setup's stock tuning, in the current physics.
    pub fn of(handling: Handling) -> Tuning {
        PhysicsVersion::CURRENT.stock(handling).expect("the current physics is known")
    }
}
