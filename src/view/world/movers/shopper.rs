//! A shopper on foot, who dives clear of a fast cart, gets up unhurt and walks on.

use super::{Sighting, shadow};
use crate::math::{Pose, Vec2, ramp, vec2};
use crate::sim::fixtures::Dive;
use crate::ui::palette::{PARTY, WHITE};
use crate::view::art::{Sprite, sprites};
use crate::view::paint::Paint;
use crate::view::world::Frame;

const HEADS: [Sprite; 5] = [
    sprites::HEAD_BUN,
    sprites::HEAD_CURLS,
    sprites::HEAD_PONYTAIL,
    sprites::HEAD_BALD,
    sprites::HEAD_BEANIE,
];
/// How far a dive goes, in metres.
const LEAP: f32 = 1.7;
/// The shares of a dive by which the shopper has landed, and is up again.
const LANDED: f32 = 0.14;
const RISEN: f32 = 0.55;
/// A shopper is drawn a little large, to be seen at speed.
const SCALE: Vec2 = Vec2::splat(1.2);

pub fn draw(paint: &mut Paint, mover: &Sighting, frame: &Frame) {
    let (world, mut pose) = (frame.scene.world, mover.moment.pose);
    let Some(state) = world.fixtures.movers.get(mover.index) else { return };
    let (coat, head) = (PARTY[(mover.index + 2) % PARTY.len()], HEADS[mover.index % HEADS.len()]);
    let mut pace = ramp(mover.moment.velocity.length(), 0.0, 0.5);
    let dived = |dive: Dive| {
        let ticks = world.tick.saturating_sub(dive.began) as f32 + frame.scene.blend;
        (dive.toward, ticks / Dive::TICKS as f32)
    };
    if let Some((toward, share)) = state.dive.map(dived).filter(|dive| dive.1 < 1.0) {
        let (out, back) = (ramp(share, 0.0, LANDED), ramp(share, RISEN, 1.0));
        pose.position += toward * LEAP * out * (2.0 - out) * (1.0 - back);
        if share < RISEN {
            let size = SCALE * (1.0 + 1.4 * out * (1.0 - out));
            pose.forward = toward;
            shadow(paint, pose, vec2(0.7, 0.3));
            paint.sprite(sprites::WALKER_DIVING, pose, size, coat);
            let neck = Pose { position: pose.point(vec2(0.27, 0.0) * size), ..pose };
            return paint.sprite(head, neck, size, WHITE);
        }
        (pose, pace) = (Pose { forward: -toward, ..pose }.lerp(pose, back * back), 1.0);
    }
    let stride = (frame.scene.time() * 9.0 + mover.index as f32).sin() * pace;
    shadow(paint, pose, vec2(0.3, 0.4));
    for side in [-1.0, 1.0] {
        let position = pose.point(vec2(0.25 + 0.2 * stride * side, 0.13 * side));
        paint.sprite(sprites::SHOPPER_LEG, Pose { position, ..pose }, SCALE, WHITE);
    }
    if !state.has_dropped_bag {
        let position = pose.point(vec2(0.08 - 0.1 * stride, 0.48));
        paint.sprite(sprites::WALKER_BAG, Pose { position, ..pose }, SCALE, WHITE);
    }
    let swaying = Pose::new(pose.position, pose.heading() + 0.18 * stride);
    paint.sprite(sprites::WALKER, swaying, SCALE, coat);
    paint.sprite(head, pose, SCALE, WHITE);
}
