//! Physics 2, as its differences from physics 1.

use super::{PhysicsVersion, v1};
use crate::sim::tuning::{Drift, Tuning};

pub const STANDARD: Tuning = Tuning {
    version: PhysicsVersion::V2,
    drift: Drift { stamina: 3.0, worn_drag: 0.35, ..v1::STANDARD.drift },
    ..v1::STANDARD
};
