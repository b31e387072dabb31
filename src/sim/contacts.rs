//! Reads Rapier's contacts after a step, and says what they meant for each cart.

use rapier2d::prelude::{ColliderHandle, PhysicsWorld};

use super::helpers::outside_forces;
use super::{Cart, Event, TICK, Tuning};
use crate::math::Vec2;

/// Touches of a wall that are no more than this many seconds apart count as one hit.
const SAME_HIT: f32 = 0.4;
/// A gentler knock than this, in m/s, is not worth an event.
const NOTICEABLE: f32 = 1.0;

/// Updates the cart from the contacts on its `collider`, and reports its hardest hit.
pub fn feel(
    index: usize,
    cart: &mut Cart,
    collider: ColliderHandle,
    physics: &PhysicsWorld,
    tuning: &Tuning,
) -> Option<Event> {
    let (mut on_wall, mut hardest, mut hardest_is_wall) = (false, Vec2::ZERO, false);
    for pair in physics.contact_pairs_with(collider).filter(|pair| pair.has_any_active_contact()) {
        let (other, toward_other) = if pair.collider1 == collider {
            (pair.collider2, pair.total_impulse())
        } else {
            (pair.collider1, -pair.total_impulse())
        };
        let is_wall = physics.colliders[other].parent().is_none();
        if is_wall {
            on_wall |= toward_other != Vec2::ZERO;
        } else {
            outside_forces::knock(cart, toward_other.length() / tuning.body.mass, tuning);
        }
        if toward_other.length_squared() > hardest.length_squared() {
            (hardest, hardest_is_wall) = (toward_other, is_wall);
        }
    }
    if on_wall && cart.wall.seconds_since > SAME_HIT {
        cart.wall_hits += 1;
    }
    cart.wall.seconds_since = if on_wall { 0.0 } else { cart.wall.seconds_since + TICK };

    let strength = hardest.length() / tuning.body.mass;
    (strength > NOTICEABLE).then(|| Event::Hit {
        cart: index,
        at: cart.edge_toward(hardest),
        strength,
        is_wall: hardest_is_wall,
    })
}
