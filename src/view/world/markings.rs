//! What is painted on the road.

use std::f32::consts::FRAC_PI_2;

use macroquad::color::Color;

use super::Frame;
use super::bends::Bend;
use crate::math::{Pose, Rect, Vec2, direction, vec2};
use crate::track::{Course, Effect, Floor, Station};
use crate::ui::palette::{GREEN, INK, RED, TEAL, WHITE, YELLOW};
use crate::view::art::sprites;
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::words::{Text, text};

/// Metres between the chevrons that show the way, and from a bend's arrow to the bend.
const CHEVRON_GAP: f64 = 14.0;
const WARNING: f64 = 2.0;
const CHEQUER: f32 = 0.5;

/// A subtle colour for a marking, that still shows on the floor where it is.
pub fn quiet_paint(frame: &Frame, at: Vec2) -> Color {
    let floor = frame.scene.world.surface(frame.level).at(at).floor;
    let is_dark = matches!(floor, Floor::Asphalt | Floor::Carpet | Floor::Spill);
    if is_dark { WHITE.with_alpha(0.3) } else { TEAL.with_alpha(0.2) }
}

fn is_shown(station: &Station, frame: &Frame) -> bool {
    frame.view.grown(3.0).contains(station.position) && frame.shows(station.level, station.position)
}

/// Where an arrow warns of each bend in view, and which way it turns.
fn warnings(frame: &Frame, bends: &[Bend]) -> impl Iterator<Item = (Pose, f32)> {
    bends.iter().filter_map(|bend| {
        let station = frame.scene.track.course.at(bend.start - WARNING);
        is_shown(&station, frame).then(|| (station.beside(station.way), bend.side))
    })
}

/// The arrows go over a lawn or a puddle, but are left out where a pit, a ramp or a belt is.
pub fn bend_arrows(paint: &mut Paint, frame: &Frame, bends: &[Bend]) {
    let patches = &frame.scene.track.on(frame.level).terrain.patches;
    let is_plain = |effect: Effect| matches!(effect, Effect::Floor(floor) if floor != Floor::Boost);
    for (pose, side) in warnings(frame, bends) {
        let mut busy = patches.iter().filter(|patch| !is_plain(patch.effect));
        if busy.all(|patch| patch.shape.distance(pose.position) > 1.2) {
            bent_arrow(paint, pose, side);
        }
    }
}

/// The faint chevrons that show the way.
pub fn chevrons(paint: &mut Paint, frame: &Frame, bends: &[Bend]) {
    let (track, warnings) = (frame.scene.track, Vec::from_iter(warnings(frame, bends)));
    for road in track.roads() {
        let count = (road.length() / CHEVRON_GAP).round().max(2.0) as u32;
        let stations =
            (1..count).map(|index| road.at(road.length() * f64::from(index) / f64::from(count)));
        for station in stations.filter(|station| is_shown(station, frame)) {
            if warnings.iter().all(|(at, _)| at.position.distance(station.position) > 5.0) {
                let pose = station.beside(station.way);
                paint.sprite(
                    sprites::CHEVRON,
                    pose,
                    Vec2::splat(1.5),
                    quiet_paint(frame, pose.position),
                );
            }
        }
    }
}

/// An arena's centre circle, unless something stands there.
pub fn centre_circle(paint: &mut Paint, frame: &Frame) {
    let track = frame.scene.track;
    if track.ground().walls.clearance(track.bounds.centre()) < 0.0 {
        return;
    }
    for (radius, width) in [(4.6, 0.35), (5.2, 0.12)] {
        paint.outline(
            &paint.circle(track.bounds.centre(), radius),
            width,
            quiet_paint(frame, track.bounds.centre()),
        );
    }
}

fn bent_arrow(paint: &mut Paint, pose: Pose, side: f32) {
    const RADIUS: f32 = 0.9;
    let place = |local: Vec2| pose.point((local - vec2(0.0, 0.7)) * vec2(1.0, side));
    let arc = (0..=8)
        .map(|step| direction((step as f32 / 8.0 - 1.0) * FRAC_PI_2) * RADIUS + vec2(0.0, RADIUS));
    let shaft = [vec2(-1.4, 0.0)].into_iter().chain(arc).chain([vec2(RADIUS, RADIUS + 0.3)]);
    let shaft = Vec::from_iter(shaft.map(place));
    let mut head = [vec2(0.6, 0.15), vec2(0.0, 1.0), vec2(-0.6, 0.15)].map(|p| place(p + RADIUS));
    if side < 0.0 {
        head.reverse();
    }
    paint.line(&shaft, 0.62, WHITE);
    paint.outline(&head, 0.18, WHITE);
    paint.line(&shaft, 0.46, YELLOW);
    paint.polygon(&head, YELLOW);
}

/// A line between two stretches that share their floor.
pub fn dividers(paint: &mut Paint, frame: &Frame) {
    let merges = frame.scene.track.merges.iter().filter(|merge| merge.level == frame.level);
    for divider in merges.map(|merge| &merge.divider) {
        if divider.iter().any(|&point| frame.view.grown(2.0).contains(point)) {
            paint.line(divider, 0.34, INK.with_alpha(0.75));
            paint.line(divider, 0.22, YELLOW);
        }
    }
}

/// The finish line, and the start line of a race from end to end.
pub fn lines(paint: &mut Paint, frame: &Frame) {
    let Some(road) = frame.scene.track.road() else { return };
    let is_shown = |distance: f64| {
        let Station { position, half_width, level, .. } = road.at(distance);
        frame.view.grown(2.0 * half_width + 4.0).contains(position) && frame.shows(level, position)
    };
    if !road.is_loop() && is_shown(0.0) {
        let start = road.at(0.0);
        let ends = start.edges();
        for (width, colour) in [(0.8, INK), (0.68, WHITE), (0.3, GREEN)] {
            paint.line(&ends, width, colour);
        }
        word_across(paint, frame, road.at(1.6), &text!("sign-start"));
    }
    let finish = finish(road);
    if is_shown(finish) {
        chequers(paint, road.at(finish), frame.ambient_time);
        let word = frame.districts.at(road.at(finish).position).art().finish;
        word_across(paint, frame, road.at(finish + 2.6), &Text::named("sign", word));
    }
}

/// The distance of the finish line along the road.
pub fn finish(road: &Course) -> f64 {
    if road.is_loop() { 0.0 } else { road.length() }
}

/// A chequered line, swept by the checkout's scanner.
fn chequers(paint: &mut Paint, station: Station, time: f32) {
    let width = 2.0 * station.half_width;
    let columns = (width / CHEQUER).round() as i32;
    let (side, line) = (width / columns as f32, station.beside(-station.half_width));
    let mut fill =
        |area: Rect, colour| paint.polygon(&area.corners().map(|c| line.point(c)), colour);
    fill(Rect::new(Vec2::ZERO, vec2(3.0 * side, width)), WHITE);
    for (row, column) in (0..3).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        if (row + column) % 2 == 0 {
            fill(Rect::new(vec2(row as f32, column as f32) * side, Vec2::splat(side)), INK);
        }
    }
    let beam = [0.0, width]
        .map(|across| line.point(vec2(side * (1.5 + 1.3 * (time * 3.0).sin()), across)));
    paint.stroke(&beam, false, 0.3, 0.3, RED.with_alpha(0.6));
    paint.line(&beam, 0.06, RED);
}

/// The word runs across the road, in whichever direction is the right way up on the screen.
fn word_across(paint: &mut Paint, frame: &Frame, station: Station, word: &Text) {
    let across = station.forward.perp();
    let reading = if across.dot(direction(frame.shot.turn)) < -0.2 { -across } else { across };
    let (word, colour) = (paint.words.get(word), quiet_paint(frame, station.position));
    label(&word, 1.0, colour.with_alpha(2.0 * colour.a))
        .centred()
        .within(1.7 * station.half_width)
        .turned(reading.to_angle())
        .draw(paint, station.position);
}
