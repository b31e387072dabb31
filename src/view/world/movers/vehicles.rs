//! Polishers, forklifts and cars, with their lights.

use macroquad::color::Color;

use super::Sighting;
use crate::math::{Pose, Vec2, vec2};
use crate::ui::palette::{INK, ORANGE, PARTY, WHITE, YELLOW};
use crate::view::art::{Sprite, sprites};
use crate::view::paint::Paint;
use crate::view::world::Frame;
use crate::view::world::standing::Standing;

const HEADLIGHT: Color = Color::from_hex(0xfff0a8);
/// The greatest height that a vehicle is drawn to, in metres.
const TALLEST: f32 = 1.1;

pub fn polisher(paint: &mut Paint, mover: &Sighting, frame: &Frame) {
    let (pose, local) = (mover.moment.pose, local_look(mover, frame));
    for side in [-1.0, 1.0].into_iter().filter(|_| local.is_none()) {
        let brush = Pose::new(pose.point(vec2(0.58, 0.28 * side)), side * 9.0 * frame.ambient_time);
        paint.sprite(sprites::POLISHER_BRUSH, brush, Vec2::ONE, WHITE);
    }
    let body = body(local.unwrap_or(sprites::POLISHER), mover);
    body.draw(paint, frame);
    beacon(paint, frame.lean.raised(pose.point(vec2(-0.68, 0.0)), body.height()), mover, frame);
}

pub fn forklift(paint: &mut Paint, mover: &Sighting, frame: &Frame) {
    reversing_lights(paint, mover, frame);
    let body = body(local_look(mover, frame).unwrap_or(sprites::FORKLIFT), mover);
    body.draw(paint, frame);
    let tail = body.pose.point(vec2(-0.98, 0.0));
    beacon(paint, frame.lean.raised(tail, body.height()), mover, frame);
}

/// What the place where a mover starts has instead of its usual look.
fn local_look(mover: &Sighting, frame: &Frame) -> Option<Sprite> {
    frame.districts.at(mover.timetable.points[0].1).vehicle(mover.timetable.kind)
}

/// A drawing that fills the mover's footprint. It is kept low, so that it leans over no cart.
fn body(sprite: Sprite, mover: &Sighting) -> Standing {
    let scale = 2.06 * mover.timetable.kind.half_size() / sprite.extent.size();
    let rise = (TALLEST / sprite.solid.height).min(1.0);
    Standing { scale, rise, ..Standing::new(sprite, mover.moment.pose) }
}

pub fn car(paint: &mut Paint, mover: &Sighting, frame: &Frame) {
    let (pose, half) = (mover.moment.pose, mover.timetable.kind.half_size());
    if !reversing_lights(paint, mover, frame) {
        beams(paint, pose, half, HEADLIGHT);
    }
    match local_look(mover, frame) {
        Some(sprite) => body(sprite, mover).draw(paint, frame),
        None => {
            let tint = PARTY[mover.index % PARTY.len()];
            let body = Standing { tint, ..body(sprites::CAR_BODY, mover) };
            body.draw(paint, frame);
            let (lean, height) = (frame.lean, body.height());
            let scale = body.scale * lean.growth(height);
            paint.sprite(sprites::CAR_GLASS, lean.raised_pose(pose, height), scale, WHITE);
        }
    }
    if mover.moment.is_warning {
        for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let at = pose.point(corner * (half - 0.17));
            paint.disc(at, 0.4, ORANGE.with_alpha(0.55 * frame.blink()));
            paint.disc(at, 0.13, YELLOW);
        }
    }
}

/// Draws them if the mover is backing up or about to, and returns whether it is.
fn reversing_lights(paint: &mut Paint, mover: &Sighting, frame: &Frame) -> bool {
    let (pose, is_on) = (mover.moment.pose, mover.is_reversing(frame.scene.match_time()));
    if is_on {
        let backwards = Pose { forward: -pose.forward, ..pose };
        beams(paint, backwards, mover.timetable.kind.half_size(), WHITE);
    }
    is_on
}

/// Two lamps at the end that `pose` faces, and their light on the floor.
fn beams(paint: &mut Paint, pose: Pose, half: Vec2, colour: Color) {
    for side in [-0.55, 0.55] {
        let lamp = vec2(half.x - 0.05, side * half.y);
        let [left, right] = [-0.75, 0.75].map(|spread| pose.point(lamp + vec2(2.6, spread)));
        let (near, far) = (colour.with_alpha(0.85), colour.with_alpha(0.0));
        paint.shaded(&[(pose.point(lamp - vec2(0.5, 0.0)), near), (left, far), (right, far)]);
        paint.disc(pose.point(lamp), 0.16, INK);
        paint.disc(pose.point(lamp), 0.12, colour);
    }
}

/// A turning amber light, which throws its beams farther as a warning.
fn beacon(paint: &mut Paint, at: Vec2, mover: &Sighting, frame: &Frame) {
    let reach = if mover.moment.is_warning { 2.6 } else { 1.3 };
    let turned = Pose::new(at, 6.0 * frame.ambient_time);
    for end in [-reach, reach] {
        let [left, right] = [-0.45, 0.45].map(|spread| turned.point(vec2(1.0, spread) * end));
        let far = ORANGE.with_alpha(0.0);
        paint.shaded(&[(at, ORANGE.with_alpha(0.9)), (left, far), (right, far)]);
    }
    paint.disc(at, 0.18, INK);
    paint.disc(at, 0.14, ORANGE);
    paint.disc(at, 0.07, YELLOW);
}
