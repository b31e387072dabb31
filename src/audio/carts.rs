//! What a cart sounds like, and how a sound reaches the listener.

use super::synth::{CartSound, OneShot, Sound, Surface};
use crate::math::{Vec2, ramp};
use crate::scene::{Pane, Scene};
use crate::sim::Cart;
use crate::track::Floor;

/// Nothing is heard from farther than this, in metres: a little past the screen's edge.
const EARSHOT: f32 = 24.0;
/// A sound this many metres to one side is panned as far as it goes.
const FULL_PAN: f32 = 10.0;
/// A pack of rivals must not drown the player's own cart.
const RIVAL_GAIN: f32 = 0.45;

/// The listeners: one rides with each person's cart, and faces the way that their screen does.
pub struct Listeners {
    /// Each listener's cart, position and right-hand direction.
    listeners: Vec<(usize, Vec2, Vec2)>,
}

impl Listeners {
    pub fn new(scene: &Scene, panes: &[Pane]) -> Listeners {
        let listener = |cart: usize, rotates: bool| {
            let pose = scene.world.carts[cart].motion.pose;
            (cart, pose.position, if rotates { pose.right() } else { Vec2::X })
        };
        let mut listeners = Vec::from_iter(panes.iter().map(|it| listener(it.cart, it.rotates)));
        if scene.is_shared() {
            let leader = scene.knockout().map(|knockout| knockout.leader());
            listeners
                .extend(scene.marked().into_iter().chain(leader).map(|cart| listener(cart, false)));
        }
        Listeners { listeners }
    }

    /// The gain and pan of a sound at `at`, for the nearest listener.
    fn gain_and_pan(&self, at: Vec2) -> (f32, f32) {
        let heard = self.listeners.iter().map(|&(_, position, right)| {
            let nearness = ramp(at.distance(position), EARSHOT, 1.5);
            (nearness * nearness, 0.85 * ((at - position).dot(right) / FULL_PAN).clamp(-1.0, 1.0))
        });
        heard.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
    }

    fn share_of(&self, cart: Option<usize>) -> f32 {
        if cart.is_none_or(|cart| self.listeners.iter().any(|listener| listener.0 == cart)) {
            1.0
        } else {
            RIVAL_GAIN
        }
    }

    /// A one-shot sound at `at`; `None` if it is out of earshot. `cart` is the cart that made it,
    /// if any.
    pub fn shot(
        &self,
        sound: Sound,
        strength: f32,
        at: Vec2,
        cart: Option<usize>,
    ) -> Option<OneShot> {
        let (gain, pan) = self.gain_and_pan(at);
        (gain > 0.0).then(|| OneShot { sound, strength, gain: gain * self.share_of(cart), pan })
    }

    pub fn rolling(&self, id: usize, scene: &Scene) -> CartSound {
        let cart = &scene.world.carts[id];
        let (gain, pan) = self.gain_and_pan(cart.motion.pose.position);
        let (slide, surface) = (cart.wheels[2].sliding().length(), surface(cart, scene));
        CartSound {
            id,
            gain: gain * self.share_of(Some(id)),
            pan,
            speed: cart.motion.speed() * scene.pace,
            surface,
            skid: if surface == Surface::Air { 0.0 } else { ramp(slide, 1.6, 6.0) },
            scrape: f32::from(cart.wall.touching()) * ramp(cart.motion.speed(), 0.5, 8.0),
            wind: cart.draft.strength,
        }
    }
}

pub fn surface(cart: &Cart, scene: &Scene) -> Surface {
    match scene.floor_at(cart.levels.own, cart.motion.pose.position) {
        _ if cart.suspension.airborne || cart.fall.is_some() => Surface::Air,
        Floor::Tile | Floor::Boost => Surface::Tile,
        Floor::Carpet => Surface::Carpet,
        Floor::Asphalt => Surface::Asphalt,
        Floor::Wet => Surface::Wet,
        Floor::Ice => Surface::Ice,
        Floor::Spill => Surface::Spill,
        Floor::Bumps => Surface::Bumps,
    }
}
