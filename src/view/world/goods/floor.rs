//! What lies under the carts: stands, messes and spilt goods.

use crate::math::{Pose, Rect, Vec2, ramp, vec2};
use crate::scene::Scene;
use crate::sim::TICK;
use crate::sim::groceries::{Mess, MessKind, Stock};
use crate::track::Stand;
use crate::ui::palette::{GREEN, INK, RED, WHITE};
use crate::view::art::sprites;
use crate::view::camera::Shot;
use crate::view::goods::{Lying, good_sprite};
use crate::view::paint::Paint;
use crate::view::world::Frame;

/// A cart whose side touches a ring of this many metres takes its good.
const RING: f32 = 1.05;

pub fn draw(paint: &mut Paint, frame: &Frame) {
    let Frame { scene, shot, .. } = *frame;
    let (groceries, view) = (&scene.world.groceries, frame.view.grown(3.0));
    let is_shown = |level, at: Vec2| view.contains(at) && frame.shows(level, at);
    let stands = scene.track.shelving.stands.iter().zip(&groceries.shelves);
    for (stand, &stock) in stands.filter(|(stand, _)| is_shown(stand.level, stand.pose.position)) {
        draw_stand(paint, stand, stock, scene, shot);
    }
    invite(paint, frame, view);
    groceries
        .messes
        .iter()
        .filter(|mess| is_shown(mess.level, mess.position))
        .for_each(|mess| draw_mess(paint, mess));
    loose(frame, view)
        .filter(|lying| lying.flown == 1.0)
        .for_each(|lying| lying.draw(paint, scene.time()));
}

/// Until a racer has taken something, chevrons lead across the road to the next stand.
fn invite(paint: &mut Paint, frame: &Frame, view: Rect) -> Option<()> {
    let (scene, shelving) = (frame.scene, &frame.scene.track.shelving);
    let cart = scene.player().filter(|&cart| scene.cart_level(cart) == frame.level)?;
    scene
        .world
        .groceries
        .baskets
        .get(cart)
        .filter(|basket| basket.tally.taken == 0 && !basket.is_closed)?;
    let stand =
        shelving.stands[shelving.next_after(scene.rules.progress(cart)?, &scene.track.course)?];
    let (own, at) = (scene.pose(cart).position, stand.approach());
    let (forward, distance) = (at - own).normalize_and_length();
    let is_beside = scene.world.carts[cart].levels.include(stand.level);
    if !view.contains(at) || !is_beside || scene.track.on(stand.level).walls.stand_between(own, at)
    {
        return None;
    }
    for step in 0..4_u8 {
        let back = 1.2 + 1.1 * (f32::from(step) + 1.0 - (2.0 * scene.time()).fract());
        let pose = Pose { position: at - forward * back, forward };
        let colour = GREEN.with_alpha(ramp(back, 5.6, 3.5).min(ramp(distance - back, 1.0, 2.5)));
        paint.line(
            &[vec2(-0.25, -0.4), vec2(0.15, 0.0), vec2(-0.25, 0.4)]
                .map(|corner| pose.point(corner)),
            0.2,
            colour,
        );
    }
    Some(())
}

pub(super) fn loose(frame: &Frame, view: Rect) -> impl Iterator<Item = Lying> {
    let in_view = frame.scene.world.groceries.loose.iter().filter(move |loose| {
        view.contains(loose.position) && frame.shows(loose.level, loose.position)
    });
    in_view.map(|loose| Lying {
        sprite: good_sprite(loose.good),
        scale: 0.8,
        number: loose.number,
        position: loose.position,
        flown: loose.flown(),
    })
}

fn draw_stand(paint: &mut Paint, stand: &Stand, stock: Stock, scene: &Scene, shot: Shot) {
    let (at, time) = (stand.pose.position, scene.time());
    let age = time - stock.ready_at as f32 * TICK;
    let is_stocked = stock.offer(scene.world.tick).is_some();
    // Only a stand with a wall behind it has a back, which would otherwise seem solid.
    if scene.track.on(stand.level).walls.clearance(at) < RING {
        paint.sprite(sprites::DISPLAY_STAND, stand.pose, Vec2::ONE, WHITE);
    }
    paint.disc(at, RING, WHITE.with_alpha(if is_stocked { 0.35 } else { 0.1 }));
    paint.outline(
        &paint.circle(at, RING),
        0.12,
        GREEN.with_alpha(if is_stocked { 1.0 } else { 0.3 }),
    );
    let rocking = Pose::new(at, shot.turn + 0.12 * (time * 4.0 + at.x).sin());
    if is_stocked {
        let size = if stock.ready_at == 0 { 1.0 } else { ramp(age, -0.03, 0.12) };
        paint.sprite(good_sprite(stock.good), rocking, Vec2::splat(1.2 * size), WHITE);
    } else if stock.is_fixed {
        // The ring fills as the next one comes, so that a shopper can judge whether to wait.
        let ring = paint.circle(at, RING);
        let filled = ramp(age, -(scene.world.groceries.terms.restock_ticks as f32) * TICK, 0.0);
        paint.line(&ring[..(filled * ring.len() as f32) as usize], 0.12, GREEN);
        paint.sprite(good_sprite(stock.good), shot.upright(at), Vec2::ONE, WHITE.with_alpha(0.3));
    }
}

fn draw_mess(paint: &mut Paint, mess: &Mess) {
    let (pose, radius) = (Pose::new(mess.position, 7.0 * mess.position.x), mess.radius());
    let fade = ramp(mess.seconds_left(), 0.0, 0.6);
    let (sprite, scale, opacity) = match mess.kind {
        MessKind::Peel => {
            // A peel is small and costs the most, so it has a warning of its own.
            let warning = [vec2(0.0, -0.95), vec2(0.85, 0.55), vec2(-0.85, 0.55)]
                .map(|corner| pose.point(corner));
            paint.polygon(&warning, INK.with_alpha(0.55 * fade));
            paint.outline(&warning, 0.1, RED.with_alpha(fade));
            (sprites::BANANA_PEEL, 2.4, 1.0)
        }
        MessKind::Oil => (sprites::OIL_SLICK, 1.0, 1.0),
        MessKind::Smear => (sprites::OIL_SLICK, 1.0, 0.55),
        MessKind::Egg => (sprites::EGG_SPLAT, 1.0, 1.0),
        MessKind::Flour => (sprites::SPLAT, 2.0, 0.6),
    };
    paint.sprite(sprite, pose, Vec2::splat(scale * radius), WHITE.with_alpha(opacity * fade));
}
