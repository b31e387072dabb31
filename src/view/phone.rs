//! The simulated Nexus One, and the fingers on it: where they are, and where it reports them.

use macroquad::color::Color;

use crate::controls::nexus::{self, NexusOne};
use crate::math::{Rect, Vec2, vec2};
use crate::ui::Display;
use crate::ui::palette::{CREAM, INK, RED, STEEL, WHITE};
use crate::view::art::sprites;
use crate::view::camera::Shot;
use crate::view::paint::Paint;
use crate::view::text::label;
use crate::words::text;

const DESK: Color = Color::from_hex(0x3d405b);
const SKIN: Color = Color::from_hex(0xf2b48c);
/// In the phone's pixels: a fingertip 7 mm across.
const FINGERTIP: f32 = 35.0;

/// From now on, draws over the whole window in the phone's pixels. Returns the window in those.
fn look_at_desk(paint: &mut Paint, display: Display) -> Rect {
    let desk = Rect { min: display.to_phone(Vec2::ZERO), max: display.to_phone(display.window) };
    paint.look_at(Rect::new(Vec2::ZERO, display.window), Shot::of(desk));
    desk
}

pub fn body(paint: &mut Paint, display: Display) {
    let (desk, centre) = (look_at_desk(paint, display), nexus::SCREEN / 2.0);
    paint.polygon(&desk.grown(2.0).corners(), DESK);
    paint.icon(sprites::PHONE, centre, 1.0, WHITE);

    // The help is on the bezel, which shows in any window that the screen itself does not fill.
    let [help, actual, reported] =
        [text!("phone-help"), text!("phone-true"), text!("phone-reported")]
            .map(|text| paint.words.get(&text));
    let y = nexus::SCREEN.y + 22.0;
    label(&help, 14.0, CREAM).within(560.0).draw(paint, vec2(0.0, y));
    fingertip(paint, vec2(586.0, y), 9.0, 1.0);
    label(&actual, 14.0, STEEL).within(72.0).draw(paint, vec2(601.0, y));
    cross(paint, vec2(692.0, y));
    label(&reported, 14.0, STEEL).within(92.0).draw(paint, vec2(708.0, y));
}

pub fn fingers(paint: &mut Paint, display: Display, phone: &NexusOne) {
    look_at_desk(paint, display);
    // With two fingers, lines show the values that each axis senses, which explains the faults.
    for point in phone.reported.iter().filter(|_| phone.reported.len() > 1) {
        paint.line(&[vec2(point.x, 0.0), vec2(point.x, nexus::SCREEN.y)], 1.5, RED.with_alpha(0.6));
        paint.line(&[vec2(0.0, point.y), vec2(nexus::SCREEN.x, point.y)], 1.5, RED.with_alpha(0.6));
    }
    let touching = phone.fingers();
    if let Some(hover) = phone.hover.filter(|hover| !touching.contains(hover)) {
        fingertip(paint, hover, FINGERTIP + 4.0, 0.3);
    }
    touching.into_iter().for_each(|finger| fingertip(paint, finger, FINGERTIP, 0.75));
    phone.reported.iter().for_each(|&point| cross(paint, point));
}

fn fingertip(paint: &mut Paint, at: Vec2, radius: f32, pressure: f32) {
    let outline = paint.circle(at, radius);
    paint.polygon(&outline, SKIN.with_alpha(pressure * 0.8));
    paint.outline(&outline, 2.0, INK.with_alpha(pressure));
}

fn cross(paint: &mut Paint, at: Vec2) {
    for (reach, width, colour) in [(11.0, 6.0, WHITE), (9.5, 3.0, RED)] {
        for axis in [Vec2::X, Vec2::Y] {
            paint.line(&[at - axis * reach, at + axis * reach], width, colour);
        }
    }
}
