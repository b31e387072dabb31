//! The helpers: small rules that keep a cart moving and are too subtle to notice.
//! Each has a file here, and all but the spin-out have their numbers in the tuning and a switch.

pub mod air;
pub mod body_language;
pub mod close_shave;
pub mod corner_speed;
pub mod drafting;
pub mod drift;
pub mod launch;
pub mod local_gravity;
pub mod outside_forces;
pub mod slick_walls;
pub mod spin_out;
pub mod steering;
pub mod suspension;
pub mod wall_guide;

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
