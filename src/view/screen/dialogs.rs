//! The panels of a race: paused, its results, and a cup's standings and podium.

use super::widgets::slab;
use super::{cups, trial};
use crate::app::{App, Finish, RaceScreen, Scoreboard};
use crate::career::{Cup, CupRun};
use crate::math::{Rect, vec2};

use crate::play::Roster;
use crate::view::livery::{driver_name, is_you, livery};
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, INK, SLATE, WHITE, YELLOW};
use crate::view::rules;
use crate::view::text::{label, ordinal};

const ROW: f32 = 26.0;
/// Where the table's two figures end, as shares of its width.
const COLUMNS: [f32; 2] = [0.76, 0.985];

pub fn draw(paint: &mut Paint, app: &App, screen: &RaceScreen) {
    let dialog = screen.dialog(app.size());
    slab(paint, dialog.panel, 5.0, CREAM);
    let roster = &screen.game().spec.roster;
    // The player who did best: their name, unless they are alone, and their place.
    let best = |order: &[usize]| {
        order
            .iter()
            .zip(1..)
            .find(|(cart, _)| roster[**cart].seat().is_some())
            .map_or((None, 1), |(&cart, place)| {
                (Some(roster[cart].name()).filter(|_| !is_you(cart, roster)), place)
            })
    };
    let heading = match (&screen.finish, screen.cup()) {
        (None, _) => {
            controls(paint, dialog.body, &app.control_list());
            "Paused".to_owned()
        }
        (Some(Finish { board: Scoreboard::Standings, .. }), Some((cup, run))) => {
            standings(paint, run, roster, dialog.body);
            cup.name().to_owned()
        }
        (Some(Finish { board: Scoreboard::Podium, .. }), Some((cup, run))) => {
            cups::podium(paint, run, roster, dialog.body);
            match best(&run.standings()) {
                (None, 1) => format!("You win the {}!", cup.name()),
                (None, place) => format!("{} in the {}", ordinal(place), cup.name()),
                (Some(name), 1) => format!("{name} wins the {}!", cup.name()),
                (Some(name), place) => format!("{name} is {} in the cup", ordinal(place)),
            }
        }
        (Some(_), _) if let Some(trial) = screen.trial() => {
            trial::results(paint, app, screen, trial, dialog.body)
        }
        (Some(finish), _) => {
            rules::of(&finish.game().rules).draw_results(paint, screen, finish, dialog.body);
            match best(&finish.game().rules.standings()) {
                (None, 1) => "You win!".to_owned(),
                (Some(name), 1) => format!("{name} wins!"),
                (None, place) => format!("You came {}", ordinal(place)),
                (Some(name), place) => format!("{name} came {}", ordinal(place)),
            }
        }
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

/// Draws a results table. `order` is every cart from first to last.
pub fn table(
    paint: &mut Paint,
    body: Rect,
    titles: [&str; 3],
    order: &[usize],
    roster: &Roster,
    figures: impl Fn(usize) -> [String; 2],
) {
    label(titles[0], 11.0, SLATE)
        .within(body.size().x * 0.55)
        .draw(paint, body.min + vec2(8.0, 6.0));
    for (title, column) in titles[1..].iter().zip(COLUMNS) {
        label(title, 11.0, SLATE)
            .right_aligned()
            .draw(paint, body.at(column, 0.0) + vec2(0.0, 6.0));
    }
    // In a big field, bots' rows are dropped from the bottom so that every player is listed.
    let mut rows = Vec::from_iter(order.iter().copied().enumerate());
    while let Some(bot) = rows
        .iter()
        .rposition(|(_, cart)| roster[*cart].seat().is_none())
        .filter(|_| rows.len() > RaceScreen::RESULT_ROWS)
    {
        rows.remove(bot);
    }
    for (row, (rank, cart)) in rows.into_iter().enumerate() {
        let area = Rect::new(
            body.min + vec2(0.0, 17.0 + ROW * row as f32),
            vec2(body.size().x, ROW - 2.0),
        );
        if roster[cart].seat().is_some() {
            paint.rounded(
                area,
                8.0,
                if is_you(cart, roster) {
                    YELLOW
                } else {
                    livery(cart, roster).colour.with_alpha(0.55)
                },
            );
        }
        let (livery, left, [minor, major]) =
            (livery(cart, roster), area.at(0.0, 0.5), figures(cart));
        label(&(rank + 1).to_string(), 15.0, INK)
            .centred()
            .within(22.0)
            .draw(paint, left + vec2(12.0, 0.0));
        paint.icon(livery.portrait, left + vec2(36.0, 0.0), 0.38, WHITE);
        let width = label(&driver_name(cart, roster), 13.5, INK)
            .within(body.size().x * COLUMNS[0] - 109.0)
            .draw(paint, left + vec2(52.0, 0.0));
        let room = body.size().x * COLUMNS[0] - 52.0 - 57.0 - width;
        label(livery.style, 9.5, SLATE).within(room).draw(paint, left + vec2(57.0 + width, 1.0));
        label(&minor, 12.0, SLATE).right_aligned().draw(paint, area.at(COLUMNS[0], 0.5));
        label(&major, 15.0, INK)
            .right_aligned()
            .within(body.size().x * (COLUMNS[1] - COLUMNS[0]) - 6.0)
            .draw(paint, area.at(COLUMNS[1], 0.5));
    }
}

fn standings(paint: &mut Paint, run: &CupRun, roster: &Roster, body: Rect) {
    let after = format!("After race {} of {}", run.places.len(), Cup::RACES);
    table(paint, body, [&after, "This race", "Points"], &run.standings(), roster, |cart| {
        [format!("+{}", run.scores(cart).next_back().unwrap_or(0)), run.points(cart).to_string()]
    });
}
