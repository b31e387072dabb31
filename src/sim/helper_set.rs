//! The helpers' names, and which of them are switched on.

use strum::{IntoStaticStr, VariantArray};

use crate::names::named;

/// Replays use these names in kebab case, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Helper {
    Launch,
    SteeringCurve,
    CornerSpeed,
    Drift,
    Drafting,
    SlickWalls,
    WallGuide,
    CloseShave,
    Suspension,
    Ramps,
    Landing,
    LocalGravity,
    OutsideForces,
    BodyLanguage,
}

named!(Helper);

/// Which helpers are switched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelperSet(u32);

impl HelperSet {
    pub const NONE: HelperSet = HelperSet(0);
    pub const ALL: HelperSet = HelperSet((1 << Helper::ALL.len()) - 1);

    pub fn contains(self, helper: Helper) -> bool {
        self.0 & 1 << helper as u32 != 0
    }

    pub fn toggle(&mut self, helper: Helper) {
        self.0 ^= 1 << helper as u32;
    }
}
