//! The title screen's name and prompt. Its cards are buttons like any other.

use super::paint::Paint;
use super::palette::{WHITE, YELLOW};
use super::text::label;
use super::widgets::{HUD_PANEL, dim};
use crate::app::{App, TitleScreen, layout, pages};
use crate::math::{Vec2, vec2};

pub fn draw(paint: &mut Paint, app: &App, screen: &TitleScreen) {
    let layout = app.title_layout();
    let time = app.scene().time();
    dim(paint, app.size, 0.12);

    let logo = layout.logo;
    if layout::is_portrait(app.size) {
        wobbling(paint, "WONKY", 64.0, logo.at(0.5, 0.2), time);
        wobbling(paint, "WHEEL", 64.0, logo.at(0.5, 0.62), time + 1.0);
    } else {
        wobbling(paint, "WONKY WHEEL", (logo.size().y * 0.7).min(70.0), logo.at(0.5, 0.42), time);
    }

    let room = layout.prompt.size().x - 20.0;
    let prompt = match pages(&app.library) {
        1 if room > 150.0 => "Press Enter or pick a track".to_owned(),
        1 => "Pick a track".to_owned(),
        pages => format!("Page {} of {pages}", screen.page(&app.library) + 1),
    };
    if room > 50.0 {
        paint.rounded(layout.prompt, 14.0, HUD_PANEL);
        label(&prompt, 18.0, WHITE).centred().within(room).draw(paint, layout.prompt.centre());
    }
}

/// Letters that each rattle a little, like a cart over tiles.
fn wobbling(paint: &Paint, word: &str, size: f32, centre: Vec2, time: f32) {
    const SPACING: f32 = 0.05;
    let gaps = size * SPACING * (word.len() - 1) as f32;
    let mut x = centre.x - (label(word, size, YELLOW).width(paint) + gaps) / 2.0;
    for (index, letter) in word.chars().enumerate() {
        let y = centre.y + (time * 3.0 + index as f32 * 1.9).sin() * size * 0.04;
        x += label(&letter.to_string(), size, YELLOW).outlined().draw(paint, vec2(x, y))
            + size * SPACING;
    }
}
