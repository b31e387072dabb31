//! What the helpers remember about a cart from one tick to the next. Their rules are in `helpers/`.

use super::state_fields;
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Drift {
    pub held: bool,
    /// From 0 (full grip) to 1 (fully let go).
    pub looseness: f32,
    /// How far the course has turned in this drift, positive to the right.
    pub(super) turned: f32,
    /// How far it has turned lately, drifting or not, and what that was as this drift began.
    pub(super) swerve: f32,
    pub(super) swerve_before: f32,
    pub(super) last_course: Vec2,
    /// In seconds, to set against the tuning's stamina.
    pub(super) wear: f32,
}

state_fields!(Drift: held, looseness, turned, swerve, swerve_before, last_course, wear);

#[derive(Clone, Copy, Debug, Default)]
pub struct Draft {
    /// The slipstream's strength, from 0 to 1. It lingers, which carries a cart past its leader.
    pub strength: f32,
    pub(super) leader_speed: f32,
}

state_fields!(Draft: strength, leader_speed);

#[derive(Clone, Copy, Debug, Default)]
pub struct Shave {
    /// Seconds spent near the wall; negative while waiting after the last shave.
    pub(super) near_for: f32,
}

state_fields!(Shave: near_for);

impl Shave {
    /// Whether a shave has given its boost, and the wait for the next is not over.
    pub fn has_just_paid(self) -> bool {
        self.near_for < 0.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Suspension {
    /// Metres above where it rests on a flat floor, and the rate of that.
    pub height: f32,
    pub climb: f32,
    /// Metres up for each metre ahead and each metre to the right.
    pub tilt: Vec2,
    pub(super) tilt_rate: Vec2,
    /// What each wheel carries, as a multiple of its load at rest.
    pub loads: [f32; 4],
    pub airborne: bool,
}

state_fields!(Suspension: height, climb, tilt, tilt_rate, loads, airborne);

impl Default for Suspension {
    fn default() -> Suspension {
        let level = Vec2::ZERO;
        Suspension {
            height: 0.0,
            climb: 0.0,
            tilt: level,
            tilt_rate: level,
            loads: [1.0; 4],
            airborne: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Flight {
    /// The speed that the air has taken since take-off, in m/s; `None` on the floor.
    pub(super) lost: Option<f32>,
    /// How fast the cart was last falling, in m/s.
    pub(super) fall: f32,
}

state_fields!(Flight: lost, fall);

impl Flight {
    /// How fast the cart was falling when it was last in the air, in m/s.
    pub fn fall(self) -> f32 {
        self.fall
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SpinOut {
    /// The way that the cart faced, and will face again.
    pub(super) heading: Vec2,
    /// 1 for clockwise, and -1 for the other way.
    pub(super) way: f32,
    /// From 0 to 1.
    pub(super) done: f32,
}

state_fields!(SpinOut: heading, way, done);
