//! The helpers: small rules that keep a cart moving and are too subtle to notice.
//! Each has a file here, its numbers in `tuning.rs`, and a switch.

pub mod corner_speed;
pub mod drift;
pub mod launch;
pub mod slick_walls;
pub mod steering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helper {
    Launch,
    SteeringCurve,
    CornerSpeed,
    Drift,
    SlickWalls,
}

/// Which helpers are switched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelperSet(u32);

impl HelperSet {
    pub const NONE: HelperSet = HelperSet(0);
    pub const ALL: HelperSet = HelperSet(u32::MAX);

    pub fn contains(self, helper: Helper) -> bool {
        self.0 & 1 << helper as u32 != 0
    }
}
