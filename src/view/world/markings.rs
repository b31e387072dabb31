//! What is painted on the road.

use std::f32::consts::FRAC_PI_2;

use macroquad::color::Color;

use super::bends::Bend;
use crate::math::{Pose, Rect, Vec2, direction, vec2};
use crate::track::{Floor, Track};
use crate::ui::palette::{INK, RED, TEAL, WHITE, YELLOW};
use crate::view::art::sprites;
use crate::view::camera::Shot;
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::view::theme_art::theme_art;
use crate::words::Text;

/// Metres between the chevrons that show the way, and from a bend's arrow to the bend.
const CHEVRON_GAP: f64 = 14.0;
const WARNING: f64 = 2.0;
const CHEQUER: f32 = 0.5;

/// A subtle colour for markings that still shows on this track's floor.
fn quiet_paint(track: &Track) -> Color {
    let is_dark =
        matches!(track.ground().terrain.base, Floor::Asphalt | Floor::Carpet | Floor::Spill);
    if is_dark { WHITE.with_alpha(0.3) } else { TEAL.with_alpha(0.2) }
}

pub fn arrows(paint: &mut Paint, track: &Track, bends: &[Bend], view: Rect) {
    let view = view.grown(3.0);
    let before = |bend: &Bend| {
        let station = track.course.at(bend.start - WARNING);
        (station.beside(station.way), bend.side)
    };
    let warnings =
        Vec::from_iter(bends.iter().map(before).filter(|(at, _)| view.contains(at.position)));
    for road in track.roads() {
        let count = (road.length() / CHEVRON_GAP).round().max(2.0) as u32;
        let stations =
            (1..count).map(|index| road.at(road.length() * f64::from(index) / f64::from(count)));
        for station in stations.filter(|station| view.contains(station.position)) {
            if warnings.iter().all(|(at, _)| at.position.distance(station.position) > 5.0) {
                let pose = station.beside(station.way);
                paint.sprite(sprites::CHEVRON, pose, Vec2::splat(1.5), quiet_paint(track));
            }
        }
    }
    warnings.into_iter().for_each(|(pose, side)| bent_arrow(paint, pose, side));
}

pub fn centre_circle(paint: &mut Paint, track: &Track) {
    for (radius, width) in [(4.6, 0.35), (5.2, 0.12)] {
        paint.outline(&paint.circle(track.bounds.centre(), radius), width, quiet_paint(track));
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
pub fn dividers(paint: &mut Paint, track: &Track, view: Rect) {
    for divider in track.merges.iter().map(|merge| &merge.divider) {
        if divider.iter().any(|&point| view.grown(2.0).contains(point)) {
            paint.line(divider, 0.34, INK.with_alpha(0.75));
            paint.line(divider, 0.22, YELLOW);
        }
    }
}

/// A chequered line, swept by the checkout's scanner.
pub fn finish_line(paint: &mut Paint, track: &Track, shot: Shot, time: f32) {
    let station = track.course.at(0.0);
    let width = 2.0 * station.half_width;
    if !shot.bounds().grown(width + 4.0).contains(station.position) {
        return;
    }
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

    let after = track.course.at(2.6);
    // The word runs across the road, in whichever direction is the right way up on the screen.
    let across = after.forward.perp();
    let reading = if across.dot(direction(shot.turn)) < -0.2 { -across } else { across };
    let colour = quiet_paint(track);
    let word = paint.words.get(&Text::named("sign", theme_art(track).finish));
    label(&word, 1.0, colour.with_alpha(2.0 * colour.a))
        .centred()
        .within(width * 0.85)
        .turned(reading.to_angle())
        .draw(paint, after.position);
}
