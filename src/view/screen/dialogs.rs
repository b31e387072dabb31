//! The panels of a race: paused, its results, and a cup's standings and podium.

use super::widgets::slab;
use super::{cups, trial};
use crate::app::{App, Cast, Finish, RaceScreen, Scoreboard};
use crate::career::{Cup, CupRun};
use crate::math::{Rect, vec2};

use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, INK, RED, SLATE, WHITE, YELLOW};
use crate::view::text::{clock_time, label, ordinal};

const ROW: f32 = 26.0;
/// Where the table's two figures end, as shares of its width.
const COLUMNS: [f32; 2] = [0.76, 0.985];

pub fn draw(paint: &mut Paint, app: &App, screen: &RaceScreen) {
    let dialog = screen.dialog(app.size());
    slab(paint, dialog.panel, 5.0, CREAM);
    let cast = screen.cast();
    // Whichever person did best.
    let best = |order: &[usize]| {
        order
            .iter()
            .zip(1..)
            .find(|(cart, _)| cast.people().contains(cart))
            .map_or(("You", 1), |(&cart, place)| (livery(cart, cast).name, place))
    };
    let heading = match (&screen.finish, &screen.cup) {
        (None, _) => {
            controls(paint, dialog.body, &app.control_list());
            "Paused".to_owned()
        }
        (Some(Finish { board: Scoreboard::Standings, .. }), Some((cup, run))) => {
            standings(paint, run, cast, dialog.body);
            cup.name().to_owned()
        }
        (Some(Finish { board: Scoreboard::Podium, .. }), Some((cup, run))) => {
            cups::podium(paint, run, cast, dialog.body);
            match best(&run.standings()) {
                ("You", 1) => format!("You win the {}!", cup.name()),
                ("You", place) => format!("{} in the {}", ordinal(place), cup.name()),
                (name, 1) => format!("{name} wins the {}!", cup.name()),
                (name, place) => format!("{name} is {} in the cup", ordinal(place)),
            }
        }
        (Some(_), _) if let Some(trial) = &screen.trial => {
            trial::results(paint, app, screen, trial, dialog.body)
        }
        (Some(finish), _) => {
            results(paint, screen, finish, dialog.body);
            match best(&finish.race().standings()) {
                ("You", 1) => "You win!".to_owned(),
                (name, 1) => format!("{name} wins!"),
                (name, place) => format!("{name} came {}", ordinal(place)),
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

/// `order` is every cart from first to last.
fn table(
    paint: &mut Paint,
    body: Rect,
    titles: [&str; 3],
    order: &[usize],
    cast: Cast,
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
    // In a big field the last rows go to the people, wherever they came.
    let mut rows = Vec::from_iter(order.iter().copied().enumerate());
    while let Some(bot) = rows
        .iter()
        .rposition(|(_, cart)| !cast.people().contains(cart))
        .filter(|_| rows.len() > RaceScreen::RESULT_ROWS)
    {
        rows.remove(bot);
    }
    for (row, (rank, cart)) in rows.into_iter().enumerate() {
        let area = Rect::new(
            body.min + vec2(0.0, 17.0 + ROW * row as f32),
            vec2(body.size().x, ROW - 2.0),
        );
        if cast.people().contains(&cart) {
            paint.rounded(
                area,
                8.0,
                cast.seat_of(cart).map_or(YELLOW, |_| livery(cart, cast).colour.with_alpha(0.55)),
            );
        }
        let (livery, left, [minor, major]) = (livery(cart, cast), area.at(0.0, 0.5), figures(cart));
        label(&(rank + 1).to_string(), 15.0, INK)
            .centred()
            .within(22.0)
            .draw(paint, left + vec2(12.0, 0.0));
        paint.icon(livery.portrait, left + vec2(36.0, 0.0), 0.38, WHITE);
        let width = label(livery.name, 13.5, INK).draw(paint, left + vec2(52.0, 0.0));
        let room = body.size().x * COLUMNS[0] - 52.0 - 57.0 - width;
        label(livery.style, 9.5, SLATE).within(room).draw(paint, left + vec2(57.0 + width, 1.0));
        label(&minor, 12.0, SLATE).right_aligned().draw(paint, area.at(COLUMNS[0], 0.5));
        label(&major, 15.0, INK).right_aligned().draw(paint, area.at(COLUMNS[1], 0.5));
    }
}

fn standings(paint: &mut Paint, run: &CupRun, cast: Cast, body: Rect) {
    let after = format!("After race {} of {}", run.places.len(), Cup::RACES);
    table(paint, body, [&after, "This race", "Points"], &run.standings(), cast, |cart| {
        [format!("+{}", run.scores(cart).next_back().unwrap_or(0)), run.points(cart).to_string()]
    });
}

fn results(paint: &mut Paint, screen: &RaceScreen, finish: &Finish, body: Rect) {
    let race = finish.race();
    if let Some(bout) = &race.bout {
        table(
            paint,
            body,
            [&race.track.name, "Knocked", "Groceries"],
            &race.standings(),
            screen.cast(),
            |cart| {
                [
                    bout.shoppers[cart].knocked_loose.to_string(),
                    bout.shoppers[cart].cargo.to_string(),
                ]
            },
        );
        let ending = if bout.tick > bout.bell {
            "Won in sudden death"
        } else {
            "The fullest cart at the bell"
        };
        label(ending, 13.0, SLATE).centred().draw(paint, body.at(0.5, 1.0) - vec2(0.0, 10.0));
        return;
    }
    let no_time = if race.is_over() { "gave up" } else { "racing…" };
    table(
        paint,
        body,
        [&race.track.name, "Best lap", "Time"],
        &race.standings(),
        screen.cast(),
        |cart| {
            let racer = &race.racers[cart];
            [
                racer.best_lap().map(clock_time).unwrap_or_default(),
                racer.finish_time.map_or(no_time.to_owned(), clock_time),
            ]
        },
    );

    let laps = Vec::from_iter(
        race.racers[screen.player].lap_times().map(clock_time).filter(|_| screen.rigs.is_empty()),
    );
    let shown = laps[laps.len().saturating_sub(3)..].join("  ·  ");
    let (verdict, colour) = match finish.records {
        _ if !race.counts_for_records() => ("Edited or slowed, so no record.", SLATE),
        Some((true, _)) => ("A new record!", RED),
        Some((_, true)) => ("A new best lap!", RED),
        _ if laps.is_empty() => ("", SLATE),
        _ => (if laps.len() > 3 { "Your last laps:" } else { "Your laps:" }, SLATE),
    };
    let medal = race.track.file.medals.and_then(|medals| screen.medal(medals));
    let (at, room) =
        (body.at(0.5, 1.0) - vec2(0.0, 10.0), body.size().x - 28.0 * f32::from(medal.is_some()));
    let nudge = vec2((body.size().x - room) / 2.0, 0.0);
    let width = label(&format!("{verdict}  {shown}"), 13.0, colour)
        .centred()
        .within(room)
        .draw(paint, at + nudge);
    medal.inspect(|&medal| trial::medal(paint, medal, at - vec2(width / 2.0, 0.0), 0.9));
}
