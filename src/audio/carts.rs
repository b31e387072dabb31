//! What a cart sounds like, and how a sound reaches the listener.

use super::synth::{CartSound, Shot, Sound, Surface};
use crate::app::Scene;
use crate::math::{Vec2, ramp};
use crate::sim::Cart;
use crate::track::Floor;

/// Nothing is heard from farther than this, in metres: a little past the screen's edge.
const EARSHOT: f32 = 24.0;
/// This far to one side, a sound is as far round as it goes.
const FULL_PAN: f32 = 10.0;
/// A pack of rivals must not drown the player's own cart.
const RIVAL_GAIN: f32 = 0.45;

/// The listener rides with the followed cart, and faces the way that the screen does.
pub struct Ear {
    position: Vec2,
    right: Vec2,
    cart: usize,
}

impl Ear {
    pub fn new(scene: &Scene, camera_rotates: bool) -> Ear {
        let pose = scene.world.carts[scene.followed].motion.pose;
        let right = if camera_rotates { pose.right() } else { Vec2::X };
        Ear { position: pose.position, right, cart: scene.followed }
    }

    /// The gain and pan of something at a place.
    fn hear(&self, at: Vec2) -> (f32, f32) {
        let (offset, nearness) =
            (at - self.position, ramp(at.distance(self.position), EARSHOT, 1.5));
        (nearness * nearness, 0.85 * (offset.dot(self.right) / FULL_PAN).clamp(-1.0, 1.0))
    }

    fn share_of(&self, cart: Option<usize>) -> f32 {
        if cart.is_none_or(|cart| cart == self.cart) { 1.0 } else { RIVAL_GAIN }
    }

    /// `None` if it is out of earshot. `cart` is the one that made it, if any did.
    pub fn shot(&self, sound: Sound, strength: f32, at: Vec2, cart: Option<usize>) -> Option<Shot> {
        let (gain, pan) = self.hear(at);
        (gain > 0.0).then(|| Shot { sound, strength, gain: gain * self.share_of(cart), pan })
    }

    pub fn rolling(&self, id: usize, scene: &Scene) -> CartSound {
        let cart = &scene.world.carts[id];
        let (gain, pan) = self.hear(cart.motion.pose.position);
        let slide = cart.wheels[2].sliding().length();
        CartSound {
            id,
            gain: gain * self.share_of(Some(id)),
            pan,
            speed: cart.motion.speed() * scene.pace,
            surface: surface(cart, scene),
            skid: if cart.suspension.airborne { 0.0 } else { ramp(slide, 1.6, 6.0) },
            scrape: f32::from(cart.wall.touching()) * ramp(cart.motion.speed(), 0.5, 8.0),
            wind: cart.draft.strength,
        }
    }
}

pub fn surface(cart: &Cart, scene: &Scene) -> Surface {
    match scene.track.terrain.at(cart.motion.pose.position).floor {
        _ if cart.suspension.airborne => Surface::Air,
        Floor::Tile | Floor::Boost => Surface::Tile,
        Floor::Carpet => Surface::Carpet,
        Floor::Asphalt => Surface::Asphalt,
        Floor::Wet => Surface::Wet,
        Floor::Ice => Surface::Ice,
        Floor::Spill => Surface::Spill,
        Floor::Bumps => Surface::Bumps,
    }
}
