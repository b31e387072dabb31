//! Buttons and panels.

use std::f32::consts::PI;

use macroquad::color::Color;

use super::lab;
use super::minimap::Minimap;
use super::paint::Paint;
use super::palette::{CREAM, GREEN, INK, RED, SLATE, WHITE, YELLOW};
use super::text::{byline, label};
use crate::app::layout::MARGIN;
use crate::app::{Action, App, Button, Entry, Screen};
use crate::math::{Pose, Rect, Vec2, direction, vec2};
use crate::track::printable;

pub const HUD_PANEL: Color = Color { a: 0.9, ..INK };

pub fn dim(paint: &mut Paint, screen: Vec2, darkness: f32) {
    paint.polygon(&Rect::new(Vec2::ZERO, screen).grown(2.0).corners(), INK.with_alpha(darkness));
}

/// A raised slab with an ink rim.
pub fn slab(paint: &mut Paint, area: Rect, lift: f32, colour: Color) {
    paint.rounded(Rect { max: area.max + vec2(0.0, lift), ..area }, 14.0, INK);
    paint.rounded(area.grown(-2.5), 11.5, colour);
}

/// A heading and a few lines on a dark plate, no wider than the screen.
pub fn caption(paint: &mut Paint, heading: &str, lines: &[&str], centre: Vec2, screen_width: f32) {
    let room = screen_width - 4.0 * MARGIN;
    let labels = lines.iter().map(|line| label(line, 14.0, WHITE));
    let labels: Vec<_> = [label(heading, 18.0, YELLOW)].into_iter().chain(labels).collect();
    let width = labels.iter().map(|label| label.width(paint)).fold(0.0, f32::max).min(room);
    let area = Rect::centred(centre, vec2(width, 21.0 * labels.len() as f32));
    paint.rounded(area.grown(MARGIN), 14.0, HUD_PANEL);
    for (row, label) in labels.into_iter().enumerate() {
        label
            .centred()
            .within(room)
            .draw(paint, area.at(0.5, 0.0) + vec2(0.0, 10.0 + 21.0 * row as f32));
    }
}

pub fn buttons(paint: &mut Paint, app: &App) {
    let buttons = app.buttons();
    let focused = app.menu.focused(&buttons).filter(|_| !app.is_driving());
    for Button { action, area } in buttons {
        let pressed = app.menu.pressed.is_some_and(|(_, pressed)| pressed == action);
        let colour = match (action, &app.screen) {
            _ if focused == Some(action) => YELLOW,
            (Action::Lab(action), Screen::Lab(screen)) if lab::is_lit(screen, action) => GREEN,
            _ => WHITE,
        };
        let sink = if pressed { 3.0 } else { 0.0 };
        let area = area.moved(vec2(0.0, sink));
        slab(paint, area, 3.0 - sink, colour);
        face(paint, app, action, area);
    }
}

fn face(paint: &mut Paint, app: &App, action: Action, area: Rect) {
    let text = match (action, &app.screen) {
        (Action::Race(index), _) => {
            return app
                .library
                .entries()
                .nth(index)
                .into_iter()
                .for_each(|entry| track_card(paint, entry, area));
        }
        (Action::TurnPage(step), _) => {
            if step < 0 {
                "←"
            } else {
                "→"
            }
        }
        (Action::OpenFile, _) => "Open file",
        (Action::Pause, _) => return pause_icon(paint, area.centre()),
        (Action::Reset, _) => return reset_icon(paint, area.centre()),
        (Action::Lab(action), Screen::Lab(screen)) => {
            return lab::button_face(paint, screen, action, area, app.size);
        }
        (Action::Title, Screen::Lab(_)) => "Exit",
        (Action::Title, _) => "Title screen",
        (Action::Resume, _) => "Resume",
        (Action::Restart, _) => "Restart",
        (Action::RaceAgain, _) => "Race again",
        (Action::NextTrack, _) => "Next track",
        (Action::OpenLab | Action::Lab(_), _) => "Handling Lab",
    };
    label(text, 18.0, INK).centred().within(area.size().x - 18.0).draw(paint, area.centre());
}

fn track_card(paint: &mut Paint, entry: &Entry, card: Rect) {
    let wide = card.size().x > 2.0 * card.size().y;
    let (map, words) = if wide {
        (Rect { max: card.at(0.42, 1.0), ..card }, Rect { min: card.at(0.42, 0.0), ..card })
    } else {
        let split = card.max.y - 56.0;
        (
            Rect { max: vec2(card.max.x, split + 10.0), ..card },
            Rect { min: vec2(card.min.x, split), ..card },
        )
    };
    let (name, facts) = match entry.inspection.raceable() {
        Some(track) => {
            Minimap::draw(paint, track, map.grown(-12.0), CREAM);
            (track.name.clone(), format!("{:.0} m a lap{}", track.course.length(), byline(track)))
        }
        None => {
            paint.disc(map.centre(), 20.0, RED);
            label("!", 28.0, WHITE).centred().draw(paint, map.centre());
            (printable(&entry.label), "Has an error: pick it to see".to_owned())
        }
    };
    let room = words.size().x - 16.0;
    label(&name, 20.0, INK).centred().within(room).draw(paint, words.centre() - vec2(0.0, 10.0));
    label(&facts, 12.0, SLATE).centred().within(room).draw(paint, words.centre() + vec2(0.0, 11.0));
}

fn pause_icon(paint: &mut Paint, centre: Vec2) {
    for side in [-5.5, 5.5] {
        paint.rounded(Rect::centred(centre + vec2(side, 0.0), vec2(6.5, 20.0)), 2.0, INK);
    }
}

fn reset_icon(paint: &mut Paint, centre: Vec2) {
    let angle = |step: u8| (-0.75 + f32::from(step) * 0.075) * PI;
    let arc: Vec<Vec2> = (0..=21).map(|step| centre + direction(angle(step)) * 9.5).collect();
    paint.line(&arc, 4.0, INK);
    let head = Pose::new(arc[0], angle(0) - PI / 2.0);
    paint.polygon(&[vec2(7.0, 0.0), vec2(-1.5, 6.5), vec2(-1.5, -6.5)].map(|p| head.point(p)), INK);
}
