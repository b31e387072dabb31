//! Why a setup that came from a file cannot be played.

use super::PhysicsVersion;

#[derive(Clone, Debug, PartialEq)]
pub enum SetupError {
    UnknownPhysics(PhysicsVersion),
    UnknownId(String),
    NotInSetup(&'static str),
    OutOfRange { knob: &'static str, value: f32, low: f32, high: f32 },
}
