//! The messes, missiles and movers that a bot has noticed. It overlooks some, and sees nothing in flour.

use super::skill::Skill;
use crate::math::Vec2;
use crate::sim::groceries::MessKind;
use crate::sim::{Cart, World};
use crate::track::Level;

/// A bot needs this many seconds to see that something has been dropped or thrown.
const REACTION: f32 = 0.2;
/// It looks this many seconds ahead for a missile's path.
const FORESIGHT: f32 = 1.0;

/// A disc for the middle of a cart to keep out of.
#[derive(Clone, Copy)]
pub struct Danger {
    pub position: Vec2,
    pub level: Level,
    pub radius: f32,
    /// About the seconds that it would cost.
    pub cost: f32,
}

pub fn noticed(cart: usize, skill: &Skill, world: &World) -> impl Iterator<Item = Danger> {
    let (groceries, own) = (&world.groceries, world.carts[cart].motion);
    // Each thing is noticed or overlooked for good, by a draw that its own numbers seed.
    let notices = move |mark: f32| {
        let luck = fastrand::Rng::with_seed(skill.seed ^ u64::from(mark.to_bits())).f32();
        luck * (1.3 - 0.3 * skill.temperament.care) < skill.attention
    };
    let messes = groceries.messes.iter().filter_map(move |mess| {
        let cost = match mess.kind {
            MessKind::Peel => 1.0,
            MessKind::Egg => 0.6,
            MessKind::Oil => 0.5,
            MessKind::Flour => 0.2,
            MessKind::Smear => return None,
        };
        let is_seen = mess.age > REACTION
            && mess.position.distance(own.pose.position) < 20.0
            && notices(mess.position.x)
            && (mess.kind == MessKind::Flour || !groceries.is_hidden(mess.level, mess.position));
        is_seen.then(|| Danger {
            position: mess.position,
            level: mess.level,
            radius: mess.kind.radius() + Cart::HALF_WIDTH,
            cost,
        })
    });
    let missiles = groceries.missiles.iter().filter_map(move |missile| {
        let (offset, closing) =
            (own.pose.position - missile.position, missile.velocity - own.velocity);
        let seconds = offset.dot(closing) / closing.length_squared().max(1.0);
        let is_seen = missile.age > REACTION
            && (0.0..FORESIGHT).contains(&seconds)
            && notices(missile.velocity.x);
        let position = missile.position + missile.velocity * seconds;
        is_seen.then(|| Danger {
            position,
            level: missile.level,
            radius: missile.radius() + Cart::HALF_WIDTH,
            cost: 1.0,
        })
    });
    messes.chain(missiles)
}

/// Each mover that is near, where it will be when the cart could reach it.
pub fn movers(cart: usize, world: &World) -> impl Iterator<Item = Danger> {
    let own = world.carts[cart].motion;
    world.fixtures.movers_near(&world.track).map(move |(mover, now)| {
        let seconds =
            (now.pose.position.distance(own.pose.position) / own.speed().max(3.0)).min(FORESIGHT);
        let then = mover.at(world.time() + f64::from(seconds));
        Danger {
            position: then.pose.position,
            level: mover.level,
            radius: then.extent(own.pose.right()) + Cart::HALF_WIDTH,
            cost: 1.0,
        }
    })
}
