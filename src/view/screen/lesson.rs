//! The coach's one line, with the keys to press or a hand that shows the move.

use super::widgets::{HUD_PANEL, slab};
use crate::app::{App, Lesson, Prompt};
use crate::math::{Rect, Vec2, ramp, vec2};
use crate::view::art::sprites;
use crate::view::paint::Paint;
use crate::view::palette::{INK, WHITE, YELLOW};
use crate::view::text::label;

const PADDING: f32 = 10.0;
/// Seconds that the hand takes to show its move once.
const LOOP: f32 = 1.4;

pub fn draw(paint: &mut Paint, app: &App, room: Rect) {
    let Some((lesson, age)) = app.lesson() else { return };
    let Some(Prompt { caps, text }) = app.prompt(lesson) else { return };
    paint.opacity = ramp(age, 0.0, 0.15);
    let cap_width = |name: &String| (label(name, 15.0, INK).width(paint) + 16.0).clamp(32.0, 90.0);
    let widths = Vec::from_iter(caps.iter().map(cap_width));
    let lead = widths.iter().map(|width| width + 6.0).sum::<f32>();
    let words = label(text, 18.0, WHITE);
    let words_width = words.width(paint).min(room.size().x - lead - 3.0 * PADDING);
    let plate =
        Rect::centred(room.centre(), vec2(lead + words_width + 3.0 * PADDING, room.size().y));
    paint.rounded(plate, 14.0, HUD_PANEL);

    let mut left = plate.at(0.0, 0.5) + vec2(PADDING, 0.0);
    for (name, width) in caps.iter().zip(widths) {
        let cap = Rect::new(left - vec2(0.0, 17.0), vec2(width, 32.0));
        slab(paint, cap.grown(1.0), 1.0, YELLOW);
        label(name, 15.0, INK).centred().within(width - 12.0).draw(paint, cap.centre());
        left.x += width + 6.0;
    }
    words.within(words_width).draw(paint, left + vec2(PADDING / 2.0, 0.0));
    if caps.is_empty() {
        // The hand is shown above the slider's corner, where a thumb would go and clear of the
        // cart.
        let corner = app.page().hud().slider;
        hand(paint, lesson, vec2(corner.centre().x, corner.min.y - 62.0), age);
    }
    paint.opacity = 1.0;
}

fn hand(paint: &mut Paint, lesson: Lesson, home: Vec2, age: f32) {
    let beat = age % LOOP / LOOP;
    let (offset, lift) = match lesson {
        Lesson::Push => (vec2(0.0, -54.0 * ramp(beat, 0.25, 0.6)), ramp(beat, 0.15, 0.0)),
        Lesson::Steer => (vec2(32.0 * (beat * std::f32::consts::TAU).sin(), -54.0), 0.0),
        Lesson::Drift => {
            let hop = ramp(beat, 0.4, 0.48) * ramp(beat, 0.62, 0.54);
            (vec2(32.0 * ramp(beat, 0.0, 0.25), -54.0), hop)
        }
    };
    let tip = home + offset;
    paint.line(&[home, tip], 6.0, INK.with_alpha(0.35));
    paint.disc(home, 6.0, INK.with_alpha(0.6));
    paint.disc(tip, 15.0 * (1.0 - lift) + 0.1, YELLOW.with_alpha(0.9));
    paint.icon(sprites::POINTING_HAND, tip + vec2(4.0, 10.0) * lift, 0.8 + 0.2 * lift, WHITE);
}
