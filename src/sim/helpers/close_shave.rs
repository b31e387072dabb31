//! Close shave: running near a wall without touching it gives a small boost.

use super::Helper;
use crate::sim::{Cart, TICK, Tuning};
use crate::track::NearestWall;

pub fn apply(cart: &mut Cart, wall: Option<NearestWall>, tuning: &Tuning) {
    let feel = &tuning.close_shave;
    let shaving = tuning.has(Helper::CloseShave)
        && wall.is_some_and(|wall| cart.gap_to(wall) < feel.gap)
        && cart.motion.forward_speed() > feel.min_speed
        && cart.wall.seconds_since > feel.wait;
    cart.shave.near_for += TICK;
    if !shaving {
        cart.shave.near_for = cart.shave.near_for.min(0.0);
    } else if cart.shave.near_for > feel.time {
        cart.shave.near_for = -feel.wait;
        cart.grant_boost(feel.boost);
    }
}
