//! A small thing that has been thrown: it flies, bounces, slides and comes to rest.

use super::lean::GROWTH_IN_AIR;
use crate::math::{Pose, Vec2, vec2};
use crate::track::{Level, Track};
use crate::ui::palette::WHITE;
use crate::view::art::Sprite;
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;

pub struct Tumbler {
    pub level: Level,
    pub sprite: Sprite,
    pub pose: Pose,
    pub velocity: Vec2,
    pub spin: f32,
    /// Seconds since it was thrown.
    pub age: f32,
}

impl Tumbler {
    /// Moves it, and returns whether it is still there, and not down a pit.
    pub fn advance(&mut self, track: &Track, seconds: f32) -> bool {
        self.age += seconds;
        let kept = (-seconds * if self.height() > 0.0 { 1.0 } else { 6.0 }).exp();
        (self.velocity, self.spin) = (self.velocity * kept, self.spin * kept);
        if self.velocity.length() < 0.05 {
            return true;
        }
        let mut position = self.pose.position + self.velocity * seconds;
        self.level = track.inclines.follow(self.level, position).own;
        let wall = track.on(self.level).walls.nearest(position);
        if wall.distance < 0.2 {
            position += wall.normal * (0.2 - wall.distance);
            self.velocity -= wall.normal * (1.5 * self.velocity.dot(wall.normal).min(0.0));
        }
        self.pose = Pose::new(position, self.pose.heading() + self.spin * seconds);
        self.height() > 0.0 || !track.on(self.level).terrain.at(position).is_pit
    }

    /// Whether it is high enough to be drawn over the carts.
    pub fn is_in_air(&self) -> bool {
        self.height() > 0.3
    }

    pub fn draw_shadow(&self, paint: &mut Paint, scale: f32) {
        let position = self.pose.position + SHADOW * (0.3 + 3.0 * self.height());
        let size = vec2(0.36, 0.28) * self.nearness(scale).max(0.1);
        paint.shadow(Pose { position, ..self.pose }, size, 0.14, 0.22);
    }

    pub fn draw(&self, paint: &mut Paint, scale: f32) {
        paint.sprite(self.sprite, self.pose, Vec2::splat(self.nearness(scale)), WHITE);
    }

    fn nearness(&self, scale: f32) -> f32 {
        scale * (1.0 + GROWTH_IN_AIR * self.height())
    }

    /// In metres: one arc and one small bounce.
    fn height(&self) -> f32 {
        let arc = |from: f32, to: f32| (9.81 / 2.0 * (self.age - from) * (to - self.age)).max(0.0);
        arc(-0.25, 0.6) + arc(0.6, 0.9)
    }
}
