//! How the bars and the dock share the screen with the road.

use crate::math::{Rect, Vec2, vec2};
use crate::ui::{MARGIN, TARGET, is_portrait};

/// The gap between buttons is small, so that six fit across the narrowest phone.
pub const GAP: f32 = 3.0;

const STEP: f32 = TARGET + GAP;

/// A button's width where there is room for its whole name.
pub const ROOMY: f32 = 56.0;

pub const DOCK_WIDTH: f32 = 204.0;

/// On an upright screen the dock lies along the bottom, and is at most this high.
pub fn dock_height(screen: Vec2) -> f32 {
    (0.25 * screen.y - STEP).clamp(100.0, 180.0)
}

/// The part of the screen that the bars and the dock leave. It is the same whatever is selected.
pub fn road_area(screen: Vec2) -> Rect {
    let (before, after) = match is_portrait(screen) {
        true => (vec2(0.0, 2.0 * STEP), vec2(0.0, dock_height(screen) + GAP + STEP)),
        false => (vec2(ROOMY + GAP, STEP), vec2(DOCK_WIDTH + GAP, 0.0)),
    };
    Rect { min: before + MARGIN, max: screen - after - MARGIN }
}
