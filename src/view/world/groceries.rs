//! The shopping that is only for show, under rules with no goods. It jostles in each basket, flies
//! out in a crash, and is restocked a little later.

use super::carts::GROWTH;
use super::{Frame, SHADOW};
use crate::math::{Pose, Vec2, direction, ramp, vec2};
use crate::scene::Scene;
use crate::sim::{Cart, Event};
use crate::track::{Level, Track};
use crate::ui::palette::WHITE;
use crate::view::art::Sprite;
use crate::view::art::sprites::*;
use crate::view::paint::Paint;

pub const GOODS: [Sprite; 12] = [
    GROCERY_MELON,
    GROCERY_BANANAS,
    GROCERY_MILK,
    GROCERY_APPLE,
    GROCERY_BAGUETTE,
    GROCERY_CHEESE,
    GROCERY_EGGPLANT,
    GROCERY_CEREAL,
    GROCERY_CARROT,
    GROCERY_PINEAPPLE,
    GROCERY_TOILET_ROLL,
    GROCERY_FISH,
];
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
    spilt: Vec<Spilt>,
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

struct Spilt {
    level: Level,
    sprite: Sprite,
    pose: Pose,
    velocity: Vec2,
    spin: f32,
    age: f32,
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
        self.spilt.retain_mut(|spilt| spilt.tumble(scene.track, seconds));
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
            self.spilt.push(Spilt {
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
            let (height, pose) = (spilt.height(), spilt.pose);
            if (height > 0.3) == in_air {
                let scale =
                    (1.45 + 1.5 * GROWTH * height) * ramp(spilt.age, SPILT_FOR, SPILT_FOR - 0.3);
                let shadow =
                    Pose { position: pose.position + SHADOW * (0.3 + 3.0 * height), ..pose };
                paint.shadow(shadow, vec2(0.36, 0.28) * scale.max(0.1), 0.14, 0.22);
                paint.sprite(spilt.sprite, pose, Vec2::splat(scale), WHITE);
            }
        }
    }
}

fn goods(cart: usize, spot: usize) -> Sprite {
    GOODS[(cart * SPOTS.len() + spot) % GOODS.len()]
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

impl Spilt {
    /// Moves the item, and returns whether it should still be shown.
    fn tumble(&mut self, track: &Track, seconds: f32) -> bool {
        self.age += seconds;
        let kept = (-seconds * if self.height() > 0.0 { 1.0 } else { 6.0 }).exp();
        (self.velocity, self.spin) = (self.velocity * kept, self.spin * kept);
        if self.velocity.length() > 0.05 {
            let mut position = self.pose.position + self.velocity * seconds;
            self.level = track.inclines.follow(self.level, position).own;
            let wall = track.on(self.level).walls.nearest(position);
            if wall.distance < 0.2 {
                position += wall.normal * (0.2 - wall.distance);
                self.velocity -= wall.normal * (1.5 * self.velocity.dot(wall.normal).min(0.0));
            }
            self.pose = Pose::new(position, self.pose.heading() + self.spin * seconds);
        }
        let has_fallen =
            self.height() == 0.0 && track.on(self.level).terrain.at(self.pose.position).is_pit;
        self.age < SPILT_FOR && !has_fallen
    }

    /// In metres: one arc and one small bounce.
    fn height(&self) -> f32 {
        let arc = |from: f32, to: f32| (9.81 / 2.0 * (self.age - from) * (to - self.age)).max(0.0);
        arc(-0.25, 0.6) + arc(0.6, 0.9)
    }
}
