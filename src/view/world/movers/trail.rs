//! The floor that a mover leaves behind it.

use macroquad::color::Color;

use super::Sighting;
use crate::math::ramp;
use crate::track::Floor;
use crate::ui::palette::WHITE;
use crate::view::paint::Paint;
use crate::view::world::Frame;

const FROST: Color = Color::from_hex(0xaadcf2);

pub fn draw(paint: &mut Paint, mover: &Sighting, frame: &Frame) {
    let Some(floor) = mover.timetable.trail else { return };
    let art = frame.districts.at(mover.moment.pose.position);
    // Ice is so pale that a narrow strip of it would not show on a light floor.
    let frost = (floor == Floor::Ice).then_some(FROST);
    let colour = art.liquid(floor).or(frost).unwrap_or_else(|| paint.art.tone(art.pattern(floor)));
    let points = Vec::from_iter(mover.timetable.trail_at(frame.scene.match_time()));
    // It narrows at the far end, where it is drying.
    let radius = |step: usize| {
        mover.moment.radius() * ramp(step as f32, points.len() as f32, points.len() as f32 - 3.0)
    };
    let pieces = points.windows(2).enumerate().filter(|(_, ends)| ends[0].distance(ends[1]) > 0.05);
    for (step, ends) in pieces.clone() {
        let right = (ends[1] - ends[0]).normalize_or_zero().perp();
        let (near, far) = (right * radius(step), right * radius(step + 1));
        paint.polygon(&[ends[0] - near, ends[1] - far, ends[1] + far, ends[0] + near], colour);
        paint.disc(ends[1], radius(step + 1), colour);
    }
    for (step, ends) in pieces {
        let right = (ends[1] - ends[0]).normalize_or_zero().perp();
        let aside = right * radius(step + 1) * if step % 2 == 0 { 0.45 } else { -0.4 };
        let gleam = [0.2, 0.75].map(|share| ends[0].lerp(ends[1], share) + aside);
        paint.line(&gleam, 0.07, WHITE.with_alpha(0.65));
    }
}
