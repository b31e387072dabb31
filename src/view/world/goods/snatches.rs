//! A good's hop into a basket, and out of it at the till. In the simulation both take no time.

use crate::math::{Pose, Vec2, direction, lerp};
use crate::scene::Scene;
use crate::sim::Event;
use crate::track::Good;
use crate::ui::palette::WHITE;
use crate::view::goods::good_sprite;
use crate::view::paint::Paint;
use crate::view::world::Frame;

/// The seconds that a hop takes, in and out, and those between one good and the next at the till.
const SECONDS: (f32, f32) = (0.28, 0.5);
const STAGGER: f32 = 0.06;

#[derive(Default)]
pub struct Snatches {
    hops: Vec<Hop>,
    /// Each basket as it was in the last frame.
    baskets: Vec<Vec<Good>>,
}

struct Hop {
    good: Good,
    cart: usize,
    way: Way,
    age: f32,
}

#[derive(Clone, Copy)]
enum Way {
    InFrom(Vec2),
    /// Toward this offset from the cart.
    Out(Vec2),
}

impl Snatches {
    pub fn advance(&mut self, scene: &Scene, seconds: f32) {
        self.hops.iter_mut().for_each(|hop| hop.age += seconds);
        self.hops.retain(|hop| hop.done() < 1.0);
        let baskets = &scene.world.groceries.baskets;
        self.baskets.resize(baskets.len(), Vec::new());
        for &event in scene.events {
            match event {
                Event::Took { cart, good, from } => {
                    self.hops.push(Hop { good, cart, way: Way::InFrom(from), age: 0.0 })
                }
                Event::RungUp { cart, .. } => {
                    let goods = self.baskets[cart].iter().rev().zip(0_u8..);
                    self.hops.extend(goods.map(|(&good, turn)| {
                        let turn = f32::from(turn);
                        Hop {
                            good,
                            cart,
                            way: Way::Out(direction(2.4 * turn) * 2.4),
                            age: -STAGGER * turn,
                        }
                    }));
                }
                _ => {}
            }
        }
        for (seen, basket) in self.baskets.iter_mut().zip(baskets) {
            basket.goods().clone_into(seen);
        }
    }

    pub fn draw(&self, paint: &mut Paint, frame: &Frame) {
        let scene = frame.scene;
        for hop in self.hops.iter().filter(|hop| scene.cart_level(hop.cart) == frame.level) {
            let (basket, done) = (scene.pose(hop.cart).point(Vec2::X * 0.35), hop.done());
            let (at, scale) = match hop.way {
                Way::InFrom(from) => (from.lerp(basket, done.sqrt()), lerp(1.1, 0.55, done)),
                Way::Out(offset) => (basket + offset * done.sqrt(), lerp(0.6, 0.0, done)),
            };
            let scale = scale + 2.4 * done * (1.0 - done);
            paint.sprite(
                good_sprite(hop.good),
                Pose::new(at, 3.0 * done),
                Vec2::splat(scale),
                WHITE,
            );
        }
    }
}

impl Hop {
    /// From 0 to 1.
    fn done(&self) -> f32 {
        self.age.max(0.0) / if let Way::Out(_) = self.way { SECONDS.1 } else { SECONDS.0 }
    }
}
