//! Where the badge of a cart that is out of sight goes: at the edge of the view, and on nothing else.

use crate::math::{Rect, Vec2, spots_along};

/// Two badges' middles are at least this far apart, and one's is this far from a panel.
pub const APART: f32 = 30.0;
const CLEAR_OF_PANELS: f32 = 17.0;
const STEP: f32 = 3.0;

/// The free spot that is nearest to `wanted`, on the edge of `room` or round one of the `panels`.
pub fn place(wanted: Vec2, room: Rect, panels: &[Rect], placed: &[Vec2]) -> Vec2 {
    let is_free = |&spot: &Vec2| {
        room.grown(0.5).contains(spot)
            && panels.iter().all(|panel| !panel.grown(CLEAR_OF_PANELS - 0.5).contains(spot))
            && placed.iter().all(|other| other.distance(spot) >= APART)
    };
    if is_free(&wanted) {
        return wanted;
    }
    let edges = panels.iter().map(|panel| panel.grown(CLEAR_OF_PANELS)).chain([room]);
    let spots = edges.flat_map(|edge| spots_along(&edge.corners(), STEP)).filter(is_free);
    spots.min_by(|a, b| a.distance(wanted).total_cmp(&b.distance(wanted))).unwrap_or(wanted)
}
