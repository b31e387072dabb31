//! The pause and results panels.

use super::widgets::slab;
use crate::app::{App, RaceScreen, Stage};
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, INK, SLATE, WHITE, YELLOW};
use crate::view::text::{clock_time, label, ordinal_suffix};

const ROW: f32 = 26.0;

pub fn draw(paint: &mut Paint, app: &App, screen: &RaceScreen) {
    let dialog = screen.dialog(app.size());
    slab(paint, dialog.panel, 5.0, CREAM);
    let heading = if screen.stage == Stage::Results {
        results(paint, screen, dialog.body);
        match screen.race().place(screen.player) {
            _ if screen.race().racers.len() == 1 => "Finished!".to_owned(),
            1 => "You win!".to_owned(),
            place => format!("You came {place}{}", ordinal_suffix(place)),
        }
    } else {
        controls(paint, dialog.body, &app.control_list());
        "Paused".to_owned()
    };
    label(&heading, 32.0, INK)
        .centred()
        .within(dialog.heading.size().x)
        .draw(paint, dialog.heading.centre());
}

fn controls(paint: &mut Paint, body: Rect, list: &[(&str, String)]) {
    for (row, (action, keys)) in list.iter().enumerate() {
        let down = (row as f32 + 0.5) / list.len() as f32;
        if keys.is_empty() {
            label(action, 15.0, SLATE).centred().draw(paint, body.at(0.5, down));
            continue;
        }
        label(action, 14.0, SLATE).draw(paint, body.at(0.0, down));
        label(keys, 14.0, INK).right_aligned().draw(paint, body.at(1.0, down));
    }
}

fn results(paint: &mut Paint, screen: &RaceScreen, body: Rect) {
    let race = screen.race();
    let (best_column, time_column) = (0.7, 0.97);
    label(&race.track.name, 11.0, SLATE)
        .within(body.size().x * 0.45)
        .draw(paint, body.min + vec2(8.0, 6.0));
    for (title, column) in [("Best lap", best_column), ("Time", time_column)] {
        label(title, 11.0, SLATE)
            .right_aligned()
            .draw(paint, body.at(column, 0.0) + vec2(0.0, 6.0));
    }

    // In a big field the last row goes to the player, wherever they came.
    let mut rows: Vec<(usize, usize)> = race.standings().into_iter().enumerate().collect();
    let players_row = race.place(screen.player) - 1;
    if players_row >= RaceScreen::RESULT_ROWS {
        rows.swap(players_row, RaceScreen::RESULT_ROWS - 1);
    }
    for (row, (rank, cart)) in rows.into_iter().take(RaceScreen::RESULT_ROWS).enumerate() {
        let area = Rect::new(
            body.min + vec2(0.0, 17.0 + ROW * row as f32),
            vec2(body.size().x, ROW - 2.0),
        );
        if cart == screen.player {
            paint.rounded(area, 8.0, YELLOW);
        }
        let (racer, livery, left) =
            (&race.racers[cart], livery(cart, Some(screen.player)), area.at(0.0, 0.5));
        label(&(rank + 1).to_string(), 15.0, INK)
            .centred()
            .within(24.0)
            .draw(paint, left + vec2(14.0, 0.0));
        let face = left + vec2(40.0, 0.0);
        paint.disc(face, 12.0, livery.colour);
        paint.sprite(
            livery.head,
            Pose { position: face, forward: Vec2::NEG_Y },
            Vec2::splat(44.0),
            WHITE,
        );
        label(livery.name, 15.0, INK).draw(paint, left + vec2(58.0, 0.0));
        let best = racer.best_lap().map(clock_time).unwrap_or_default();
        label(&best, 13.0, SLATE).right_aligned().draw(paint, area.at(best_column, 0.5));
        let (time, colour) =
            racer.finish_time.map_or(("racing…".to_owned(), SLATE), |t| (clock_time(t), INK));
        label(&time, 15.0, colour).right_aligned().draw(paint, area.at(time_column, 0.5));
    }

    let laps: Vec<String> = race.racers[screen.player].lap_times().map(clock_time).collect();
    let shown = &laps[laps.len().saturating_sub(5)..];
    let lead = if shown.len() < laps.len() { "Your last laps" } else { "Your laps" };
    let verdict = match screen.medal() {
        _ if !race.counts_for_records() => "Edited or slowed, so no record.  ".to_owned(),
        Some(medal) => format!("A {medal} time!  "),
        None => String::new(),
    };
    let line = format!("{verdict}{lead}:  {}", shown.join("  ·  "));
    label(&line, 13.0, SLATE)
        .centred()
        .within(body.size().x)
        .draw(paint, body.at(0.5, 1.0) - vec2(0.0, 8.0));
}
