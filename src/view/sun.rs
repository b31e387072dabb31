//! The one light that throws every shadow.

use crate::math::{Vec2, vec2};

/// Where it throws the shadow of a point that is a metre up.
pub const SUN: Vec2 = vec2(0.28, 0.42);
/// Where it throws the shadow of something cart-high, in metres.
pub const SHADOW: Vec2 = vec2(0.12, 0.18);
