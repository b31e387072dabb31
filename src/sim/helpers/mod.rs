//! The helpers: small rules that keep a cart moving and are too subtle to notice.
//! Each has a file here, its numbers in `tuning.rs`, and a switch.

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
pub mod steering;
pub mod suspension;
pub mod wall_guide;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Helper {
    pub const ALL: [(Helper, &str); 14] = [
        (Helper::Launch, "Launch"),
        (Helper::SteeringCurve, "Steering curve"),
        (Helper::CornerSpeed, "Corner speed"),
        (Helper::Drift, "Drift"),
        (Helper::Drafting, "Drafting"),
        (Helper::SlickWalls, "Slick walls"),
        (Helper::WallGuide, "Wall guide"),
        (Helper::CloseShave, "Close shave"),
        (Helper::Suspension, "Suspension"),
        (Helper::Ramps, "Ramps"),
        (Helper::Landing, "Landing"),
        (Helper::LocalGravity, "Local gravity"),
        (Helper::OutsideForces, "Outside forces"),
        (Helper::BodyLanguage, "Body language"),
    ];
}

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
