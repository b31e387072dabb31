//! Slick walls: no friction and a slight bounce, so a hit slows a cart and never stops it.
//!
//! A frictionless wall would be a free rail round every bend, so leaning on one saps the push.

use rapier2d::prelude::{CoefficientCombineRule, Collider};

use super::Helper;
use crate::math::move_toward;
use crate::sim::{BOUNCE, Cart, TICK, Tuning};

/// Below this speed a scrape costs nothing, so that a cart can always push itself free, in m/s.
const FREE_SPEED: f32 = 3.0;

/// Gives the walls' collider its surface, overruling that of whatever hits it.
pub fn coat(walls: &mut Collider, tuning: &Tuning) {
    let slick = tuning.has(Helper::SlickWalls);
    walls.set_friction(if slick { 0.0 } else { tuning.walls.rough_friction });
    walls.set_friction_combine_rule(CoefficientCombineRule::Max);
    walls.set_restitution(if slick { tuning.walls.bounce / BOUNCE } else { 0.0 });
    walls.set_restitution_combine_rule(CoefficientCombineRule::Multiply);
}

pub fn feel_scrape(cart: &mut Cart, tuning: &Tuning) {
    let leaning = cart.wall.touching() && cart.motion.speed() > FREE_SPEED;
    cart.scrape = if leaning && tuning.has(Helper::SlickWalls) {
        move_toward(cart.scrape, 1.0, TICK / tuning.walls.scrape_time)
    } else {
        move_toward(cart.scrape, 0.0, TICK / tuning.walls.scrape_recover_time)
    };
}

/// The share of the push that a scrape leaves.
pub fn push_left(cart: &Cart, tuning: &Tuning) -> f32 {
    1.0 - cart.scrape * tuning.walls.scrape_loss
}

/// The share of scrubbed speed to give back at a wall. A wall turns the cart faster than its wheels
/// can follow, and that scrub is not the driver's fault.
pub fn speed_return(cart: &Cart, tuning: &Tuning) -> f32 {
    if cart.wall.touching() && tuning.has(Helper::SlickWalls) {
        tuning.walls.speed_return
    } else {
        0.0
    }
}
