//! When a bot uses its top good: when that seems to gain more than keeping it would.

use super::skill::Skill;
use crate::math::{ramp, vec2};
use crate::sim::World;
use crate::sim::groceries::{Action, MessKind};
use crate::track::Good;

/// A good is worth this many seconds even with nobody to use it on, since it may find someone.
const POT_LUCK: f32 = 0.03;

/// `keeping` is what the top good is worth if it stays in the basket, in seconds.
pub fn wants_to_use(
    cart: usize,
    keeping: f32,
    skill: &Skill,
    random: &mut fastrand::Rng,
    world: &World,
) -> bool {
    let Some((good, action)) = world.next_use(cart) else {
        return false;
    };
    // A careless bot misjudges its moment.
    let judgement = 1.0 + (1.0 - skill.attention) * (2.0 * random.f32() - 1.0);
    let gain = (POT_LUCK + gain(cart, good, action, world)) * judgement * skill.temperament.spite;
    gain > keeping.max(0.0)
}

/// About the seconds that using it now would gain.
fn gain(cart: usize, good: Good, action: Action, world: &World) -> f32 {
    let (own, basket) = (world.carts[cart].motion.pose, &world.groceries.baskets[cart]);
    let seen = |rival: usize| own.local(world.carts[rival].motion.pose.position);
    // From 0 to 1: how squarely any rival is within `reach` metres ahead, or behind if negative.
    let in_line = |reach: f32, width: f32| {
        let rivals = (0..world.carts.len())
            .filter(|&rival| {
                rival != cart && world.carts[cart].levels.include(world.carts[rival].levels.own)
            })
            .map(|rival| seen(rival) / vec2(reach, width));
        rivals
            .filter(|at| (0.1..1.0).contains(&at.x))
            .map(|at| ramp(at.y.abs(), 1.0, 0.3))
            .fold(0.0, f32::max)
    };
    match action {
        Action::Throw(None) => 0.0,
        Action::Throw(Some(_)) if good == Good::Eggs => 0.25,
        Action::Throw(Some(rival)) => 0.55 * ramp(seen(rival).length(), 16.0, 6.0),
        Action::Drop(MessKind::Peel) => 0.35 * in_line(-9.0, 1.0),
        Action::Drop(_) => 0.25 * in_line(-10.0, 2.0),
        Action::Rocket => {
            let is_open = !world
                .track
                .on(world.carts[cart].levels.own)
                .walls
                .stand_between(own.position, own.point(vec2(14.0, 0.0)));
            f32::from(is_open && world.carts[cart].boost == 0.0) * 0.85 * basket.fizz
        }
        _ if basket.gear.is_some() => 0.0,
        Action::Tow(rival) => 0.55 * ramp(seen(rival).length(), 3.0, 7.0),
        Action::Cushion => 0.15 * in_line(-12.0, 3.0),
        Action::Lance => 0.35 * in_line(5.0, 1.5),
    }
}
