//! What a racing bot does in Left Behind once it is out: it aims at the leader's way, and drops.

use super::skill::Skill;
use crate::rules::knockout::{Dropper, Knockout};
use crate::sim::{CartInput, Device, World};

/// It thinks of dropping once in this many ticks, and does if the sight is within so many metres
/// of the leader's way.
const THINKING_TICKS: u32 = 45;
const NEAR_ENOUGH: f32 = 1.0;

pub fn drop_goods(
    cart: usize,
    dropper: &Dropper,
    skill: &Skill,
    knockout: &Knockout,
    world: &World,
) -> CartInput {
    let Some((sight, _)) = dropper.sight else { return CartInput::default() };
    let miss = world.carts[knockout.leader()].motion.pose.local(sight).y + 2.0 * skill.lane;
    let is_thinking = (world.tick + 7 * cart as u32).is_multiple_of(THINKING_TICKS);
    let steer = if miss.abs() > NEAR_ENOUGH / 2.0 { -miss.signum() } else { 0.0 };
    CartInput {
        use_good: is_thinking && miss.abs() < NEAR_ENOUGH && dropper.good(world).is_some(),
        ..CartInput::new(Device::Keys, 0.0, steer)
    }
}
