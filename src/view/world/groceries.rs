//! The shopping that is only for show, under rules with no goods. It jostles in each basket, flies
//! out in a crash, and is restocked a little later.

use super::Frame;
use super::tumble::Tumbler;
use crate::math::{Pose, Vec2, direction, ramp, vec2};
use crate::scene::Scene;
use crate::sim::{Cart, Event};
use crate::view::art::Sprite;
use crate::view::goods::GROCERY_SPRITES;
use crate::view::paint::Paint;

/// Each item's position and angle in the basket. The back is left bare to show the mesh.
const SPOTS: [(Vec2, f32); 5] = [
    (vec2(0.60, -0.09), 0.5),
    (vec2(0.56, 0.11), -0.35),
    (vec2(0.36, -0.14), -0.35),
    (vec2(0.32, 0.13), 0.4),
    (vec2(0.13, -0.15), 0.25),
];
const PACKED_SCALE: f32 = 0.85;
/// A hit throws out one item for each multiple of this strength, in m/s.
const SPILLING_HIT: f32 = 2.2;
/// Seconds for which a spilt thing lies about, before it is back in its basket.
const SPILT_FOR: f32 = 6.0;
const MAX_SPILT: usize = 60;

#[derive(Default)]
pub struct Groceries {
    baskets: Vec<Basket>,
    spilt: Vec<Tumbler>,
    time: f32,
}

#[derive(Clone, Default)]
struct Basket {
    /// The whole load's slide on its spring, in the cart's axes.
    slide: Vec2,
    slide_speed: Vec2,
    /// How hard the load rattles, from 0 to 1.
    rattle: f32,
    /// When each spot is next filled.
    filled_at: [f32; SPOTS.len()],
}

impl Groceries {
    pub fn advance(&mut self, scene: &Scene, random: &mut fastrand::Rng, seconds: f32) {
        self.time += seconds;
        let full = Basket { filled_at: [-1.0; SPOTS.len()], ..Basket::default() };
        self.baskets.resize(scene.world.carts.len(), full);
        for &event in scene.events {
            match event {
                // Where the groceries count, the rules decide what flies out.
                Event::Hit { cart, at, strength, .. }
                    if scene.rules.score(cart).is_none() && !scene.world.groceries.is_in_play() =>
                {
                    self.crash(scene, cart, at, strength, random)
                }
                Event::Landed { cart } => self.baskets[cart].slide_speed.x += 1.5,
                _ => {}
            }
        }
        for (basket, cart) in self.baskets.iter_mut().zip(&scene.world.carts) {
            basket.jostle(cart, seconds);
        }
        self.spilt.retain_mut(|spilt| spilt.advance(scene.track, seconds) && spilt.age < SPILT_FOR);
    }

    fn crash(
        &mut self,
        scene: &Scene,
        cart: usize,
        at: Vec2,
        strength: f32,
        random: &mut fastrand::Rng,
    ) {
        let (pose, basket) = (scene.pose(cart), &mut self.baskets[cart]);
        basket.slide_speed += pose.local(at).normalize_or_zero() * strength.min(4.0) * 0.5;
        let aboard = basket.filled_at.iter_mut().enumerate().filter(|(_, at)| **at <= self.time);
        let room = MAX_SPILT - self.spilt.len();
        for (spot, filled_at) in aboard.take(((strength / SPILLING_HIT) as usize).min(room)) {
            *filled_at = self.time + SPILT_FOR;
            let away = (pose.position - at).normalize_or_zero();
            let fling =
                away.rotate(direction(3.0 * random.f32() - 1.5)) * (2.5 + 2.5 * random.f32());
            self.spilt.push(Tumbler {
                level: scene.world.carts[cart].levels.own,
                sprite: goods(cart, spot),
                pose: Pose { position: pose.point(SPOTS[spot].0), ..pose },
                velocity: scene.world.carts[cart].motion.velocity * 0.5 + fling,
                spin: 30.0 * random.f32() - 15.0,
                age: 0.0,
            });
        }
    }

    /// Each thing in a cart's basket, with its place in the cart's axes and its scale.
    pub fn in_basket(
        &self,
        cart: usize,
        cargo: Option<u8>,
    ) -> impl Iterator<Item = (Sprite, Pose, f32)> {
        let basket = &self.baskets[cart];
        // Items past the first few are heaped in layers, each farther back and wider.
        (0..cargo.map_or(SPOTS.len(), usize::from).min(4 * SPOTS.len())).filter_map(move |number| {
            let (spot, layer) = (number % SPOTS.len(), (number / SPOTS.len()) as f32);
            let (place, angle) = (
                SPOTS[spot].0 * vec2(1.0, 1.0 + 0.45 * layer) - vec2(0.15 * layer, 0.0),
                SPOTS[spot].1 + layer,
            );
            let arrived = ramp(self.time - basket.filled_at[spot], 0.0, 0.2);
            let shake =
                (self.time * (23.0 + 4.0 * spot as f32) + cart as f32).sin() * basket.rattle;
            let place = place + basket.slide * (0.6 + 0.15 * spot as f32) + 0.012 * shake;
            let pose = Pose::new(place, angle + 0.13 * shake + 3.0 * basket.slide.y);
            (arrived > 0.0)
                .then(|| (goods(cart, number), pose, (PACKED_SCALE + 0.1 * layer) * arrived))
        })
    }

    /// Draws the spilt items that are in the air, which go over the carts, or those on the floor.
    pub fn draw_spilt(&self, paint: &mut Paint, frame: &Frame, in_air: bool) {
        let near = self.spilt.iter().filter(|it| frame.view.grown(1.0).contains(it.pose.position));
        for spilt in near.filter(|it| frame.shows(it.level, it.pose.position)) {
            if spilt.is_in_air() == in_air {
                let scale = 1.45 * ramp(spilt.age, SPILT_FOR, SPILT_FOR - 0.3);
                spilt.draw_shadow(paint, scale);
                spilt.draw(paint, scale);
            }
        }
    }
}

fn goods(cart: usize, spot: usize) -> Sprite {
    GROCERY_SPRITES[(cart * SPOTS.len() + spot) % GROCERY_SPRITES.len()]
}

impl Basket {
    fn jostle(&mut self, cart: &Cart, seconds: f32) {
        const STIFFNESS: f32 = 260.0;
        const DAMPING: f32 = 9.0;
        // The step is capped, because the spring would be unstable over a slow frame.
        let step = seconds.min(1.0 / 30.0);
        let pull = (-cart.lean * 0.05 - self.slide) * STIFFNESS - self.slide_speed * DAMPING;
        self.slide_speed += pull * step;
        self.slide = (self.slide + self.slide_speed * step).clamp_length_max(0.1);
        self.rattle = ramp(cart.motion.speed(), 0.5, 12.0);
    }
}
