//! A good's hop from its stand into a basket. In the simulation it is there at once.

use super::sprite;
use crate::math::{Pose, Vec2, lerp};
use crate::scene::Scene;
use crate::sim::Event;
use crate::track::Good;
use crate::ui::palette::WHITE;
use crate::view::paint::Paint;

const SECONDS: f32 = 0.28;

#[derive(Default)]
pub struct Snatches(Vec<Snatch>);

struct Snatch {
    good: Good,
    cart: usize,
    from: Vec2,
    /// From 0 to 1.
    done: f32,
}

impl Snatches {
    pub fn advance(&mut self, scene: &Scene, seconds: f32) {
        self.0.iter_mut().for_each(|snatch| snatch.done += seconds / SECONDS);
        self.0.retain(|snatch| snatch.done < 1.0);
        for &event in scene.events {
            if let Event::Took { cart, good, from } = event {
                self.0.push(Snatch { good, cart, from, done: 0.0 });
            }
        }
    }

    pub fn draw(&self, paint: &mut Paint, scene: &Scene) {
        for &Snatch { good, cart, from, done } in &self.0 {
            let at = from.lerp(scene.pose(cart).point(Vec2::X * 0.35), done.sqrt());
            let scale = lerp(1.1, 0.55, done) + 2.4 * done * (1.0 - done);
            paint.sprite(sprite(good), Pose::new(at, 3.0 * done), Vec2::splat(scale), WHITE);
        }
    }
}
