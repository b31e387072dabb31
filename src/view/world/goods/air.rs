//! What is over the carts: thrown goods, gear, clouds of flour, and the mark on a target.

use std::f32::consts::TAU;

use super::floor;
use crate::math::{Pose, Vec2, direction, ramp, vec2};
use crate::scene::Scene;
use crate::sim::TICK;
use crate::sim::groceries::{Action, Gear, Mess, MessKind, Missile};
use crate::track::Good;
use crate::ui::palette::{CREAM, INK, SKY, WHITE};
use crate::view::art::sprites;
use crate::view::goods::{good_sprite, insides, target_ring};
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;
use crate::view::world::Frame;

pub fn draw(paint: &mut Paint, frame: &Frame) {
    let (scene, view) = (frame.scene, frame.view.grown(4.0));
    let groceries = &scene.world.groceries;
    let is_shown = |level, at: Vec2| view.contains(at) && frame.shows(level, at);
    let is_here = |cart: usize| scene.cart_level(cart) == frame.level;
    floor::loose(frame, view)
        .filter(|lying| lying.flown < 1.0)
        .for_each(|lying| lying.draw(paint, scene.time()));
    for (cart, basket) in groceries.baskets.iter().enumerate().filter(|(cart, _)| is_here(*cart)) {
        basket.gear.inspect(|&gear| draw_gear(paint, scene, cart, gear));
    }
    let clouds = groceries.messes.iter().filter(|mess| mess.kind == MessKind::Flour);
    clouds
        .filter(|cloud| is_shown(cloud.level, cloud.position))
        .for_each(|cloud| draw_cloud(paint, cloud));
    let missiles =
        groceries.missiles.iter().filter(|missile| is_shown(missile.level, missile.position));
    missiles.for_each(|missile| draw_missile(paint, missile, scene.blend));
    for cart in scene.viewers().into_iter().filter(|_| groceries.is_in_play()) {
        if let Some((_, Action::Throw(Some(target)) | Action::Tow(target))) =
            scene.world.next_use(cart)
            && is_here(target)
        {
            target_ring(paint, scene, target);
        }
    }
}

fn draw_missile(paint: &mut Paint, missile: &Missile, blend: f32) {
    let at = missile.position - missile.velocity * (TICK * (1.0 - blend));
    let (radius, tail) = (missile.radius().max(0.45), -missile.velocity * missile.age.min(0.13));
    // The streak shows where it is going, which a small fast thing does not.
    let side = tail.normalize_or_zero().perp() * radius;
    paint.polygon(&[at + side, at - side, at + tail], insides(missile.good).with_alpha(0.6));
    paint.disc(at + SHADOW * 1.5, radius, INK.with_alpha(0.25));
    paint.sprite(
        good_sprite(missile.good),
        Pose::new(at, 16.0 * missile.age),
        Vec2::splat(2.2 * radius),
        WHITE,
    );
}

fn draw_cloud(paint: &mut Paint, cloud: &Mess) {
    const PUFFS: u8 = 7;
    let (radius, colour) =
        (cloud.radius(), WHITE.with_alpha(0.92 * ramp(cloud.seconds_left(), 0.0, 0.7)));
    let size = |share: f32| Vec2::splat(share * radius / sprites::PUFF.extent.size().x);
    paint.disc(cloud.position, 0.85 * radius, CREAM.with_alpha(colour.a));
    for puff in 0..PUFFS {
        let angle = TAU * f32::from(puff) / f32::from(PUFFS) + 0.3 * cloud.age;
        let pose = Pose::new(cloud.position + direction(angle) * 0.6 * radius, angle - cloud.age);
        paint.sprite(sprites::PUFF, pose, size(1.2), colour);
    }
    paint.sprite(sprites::PUFF, Pose::new(cloud.position, cloud.age), size(1.5), colour);
}

fn draw_gear(paint: &mut Paint, scene: &Scene, cart: usize, gear: Gear) {
    let (pose, time) = (scene.pose(cart), scene.time());
    match gear {
        Gear::Cushion { left } => {
            paint.opacity = ramp(left, -0.5, 1.0);
            let ring = paint.circle(pose.position, 1.3);
            paint.outline(&ring, 0.26, SKY);
            paint.outline(&ring, 0.16, WHITE);
            for roll in [0.0, 1.0, 2.0] {
                let at = pose.position + direction(3.0 * time + TAU * roll / 3.0) * 1.3;
                paint.icon(good_sprite(Good::ToiletRoll), at, 0.55, WHITE);
            }
        }
        Gear::Lance { left } => {
            paint.opacity = ramp(left, -0.5, 1.0);

            let position = Gear::lance_tip(pose) - pose.forward * 0.6;

            paint.sprite(
                good_sprite(Good::Baguette),
                Pose { position, ..pose },
                vec2(1.6, 1.1),
                WHITE,
            );
        }
        Gear::Tow { rival, .. } => {
            let (from, to) = (pose.point(Vec2::X * 0.6), scene.pose(rival).position);
            let flutter = |share: f32| {
                (to - from).normalize_or_zero().perp()
                    * (share * 14.0 - time * 25.0).sin()
                    * 0.5
                    * share
                    * (1.0 - share)
            };
            let paper = Vec::from_iter(
                (0..=20_u8)
                    .map(|step| f32::from(step) / 20.0)
                    .map(|share| from.lerp(to, share) + flutter(share)),
            );
            paint.line(&paper, 0.3, INK);
            paint.line(&paper, 0.22, WHITE);
            paint.icon(good_sprite(Good::ToiletRoll), from, 0.6, WHITE);
        }
    }
    paint.opacity = 1.0;
}
