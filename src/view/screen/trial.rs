//! A time trial's own parts: its splits, its results, and a track's sheet of medals and records.

use macroquad::color::Color;

use super::cards;
use super::widgets::{HUD_PANEL, pill};
use crate::app::{App, Entry, Opponent, RaceScreen, TrackSheet, Trial};
use crate::math::{Rect, Vec2, vec2};
use crate::play::Match;
use crate::replay::{Ghost, Verdict};
use crate::rules::{Rules, RulesState};
use crate::track::{Medal, Medals};
use crate::view::art::sprites;
use crate::view::bodywork::bodywork;
use crate::view::paint::Paint;
use crate::view::palette::{
    GREEN, INK, METALS, ORANGE, RED, SKY, SLATE, STEEL, TEAL, VIOLET, WHITE, YELLOW,
};
use crate::view::rules;
use crate::view::text::{clock_time, fine_time, gap, label, physics_label};

pub const LAPS_LISTED: usize = 3;

pub fn medal(paint: &mut Paint, medal: Medal, at: Vec2, scale: f32) {
    let colour = [METALS[2], METALS[1], METALS[0], VIOLET][medal as usize];
    paint.icon(sprites::MEDAL, at, scale, colour);
}

fn title(medal: Medal) -> &'static str {
    ["Bronze", "Silver", "Gold", "Champion"][medal as usize]
}

fn ghost_name(opponent: Opponent, ghost: &Ghost) -> String {
    let name = match opponent {
        Opponent::OwnBest | Opponent::EarlierBest => "Your best",
        Opponent::Champion => "The champion",
        Opponent::Challenger => "Challenger",
    };
    format!("{name}{}", physics_label(ghost.physics))
}

/// The HUD's corner: the clock, the gap to the ghost here and now, and the gap at each lap.
pub fn splits(paint: &mut Paint, game: &Match, trial: &Trial, area: Rect, backing: f32) {
    let RulesState::Race(race) = &game.rules else { return };
    let (racer, ghost) = (&race.racers[0], trial.ghost.as_ref());
    let laps = Vec::from_iter(game.rules.lap_times(0).enumerate());
    let listed = &laps[laps.len().saturating_sub(LAPS_LISTED)..];
    let panel = Rect::new(area.min, vec2(area.size().x, 66.0 + 18.0 * listed.len() as f32));
    paint.rounded(panel, 14.0, HUD_PANEL.with_alpha(HUD_PANEL.a * backing));
    let (left, right) = (panel.min + vec2(10.0, 0.0), panel.at(1.0, 0.0) - vec2(10.0, 0.0));
    let line = |paint: &mut Paint,
                down: f32,
                (name, name_size): (&str, f32),
                figure: Option<(String, Color)>,
                size: f32| {
        label(name, name_size, STEEL)
            .outlined_if(backing < 0.9)
            .within(62.0)
            .draw(paint, left + vec2(0.0, down));
        if let Some((text, colour)) = figure {
            label(&text, size, colour)
                .outlined()
                .right_aligned()
                .within(52.0)
                .draw(paint, right + vec2(0.0, down));
        }
    };
    let time = racer.finish_time.unwrap_or(game.world.time());
    label(&fine_time(time), 24.0, WHITE)
        .outlined()
        .within(right.x - left.x)
        .draw(paint, left + vec2(0.0, 22.0));
    let lead = ghost
        .filter(|_| time > 1.0)
        .map(|ghost| gap(ghost.lead(racer.progress.distance(), time), 2));
    line(
        paint,
        49.0,
        (&format!("Lap {}/{}", (laps.len() as u32 + 1).min(race.laps), race.laps), 13.0),
        lead,
        17.0,
    );
    for (row, &(lap, time)) in listed.iter().enumerate() {
        let behind =
            ghost.and_then(|ghost| Some(gap(racer.splits[lap] - ghost.splits.get(lap)?, 3)));
        line(paint, 70.0 + 18.0 * row as f32, (&fine_time(time), 12.0), behind, 12.0);
    }
}

/// Draws the gap to the ghost, under the announcement of a new lap.
pub fn lap_gap(paint: &mut Paint, splits: &[f64], trial: &Trial, at: Vec2) {
    let both = trial.ghost.iter().flat_map(|ghost| splits.iter().zip(&ghost.splits));
    if let Some((text, colour)) = both.last().map(|(own, ghost)| gap(own - ghost, 3)) {
        label(&text, 26.0, colour).centred().outlined().draw(paint, at);
    }
}

/// Who the ghost is, during the countdown.
pub fn introduce_ghost(paint: &mut Paint, trial: &Trial, at: Vec2, room: f32) {
    let Some(ghost) = &trial.ghost else { return };
    let (proof, colour) = match (trial.verdict, trial.opponent) {
        (Verdict::Verified, Opponent::Challenger) => ("  ·  verified", GREEN),
        (Verdict::Verified, _) => ("", SKY),
        _ => ("  ·  not verified", ORANGE),
    };
    let text = format!(
        "{}  {}  ·  {}{proof}",
        ghost_name(trial.opponent, ghost),
        fine_time(ghost.time),
        bodywork(ghost.model).title
    );
    pill(paint, &text, 14.0, colour, at, room);
}

/// Draws a trial's results, and returns the dialog's heading.
pub fn results(
    paint: &mut Paint,
    app: &App,
    screen: &RaceScreen,
    trial: &Trial,
    body: Rect,
) -> String {
    let (Match { spec, rules, .. }, medals) = (screen.game(), app.medals_on(&screen.raced));
    let time = rules.finish_time(0).unwrap_or_default();
    let centred = |paint: &mut Paint, text: &str, size: f32, colour: Color, down: f32| {
        label(text, size, colour)
            .centred()
            .within(body.size().x)
            .draw(paint, body.at(0.5, 0.0) + vec2(0.0, down));
    };
    centred(paint, &fine_time(time), 42.0, INK, 18.0);
    let rival = trial.ghost.as_ref().map(|ghost| (ghost_name(trial.opponent, ghost), ghost.time));
    let (verdict, colour) =
        match rival.clone().or(trial.previous_best.map(|best| ("Your best".to_owned(), best))) {
            _ if !screen.is_fair() => ("Edited or slowed, so no record".to_owned(), SLATE),
            Some((name, other)) => {
                let text = format!("{}  ·  {name} {}", gap(time - other, 3).0, fine_time(other));
                (text, if time < other { TEAL } else { RED })
            }
            None if trial.is_new_best => ("This run is now your ghost".to_owned(), TEAL),
            None => (spec.track.name.clone(), SLATE),
        };
    centred(paint, &verdict, 15.0, colour, 54.0);
    let laps = Vec::from_iter(rules.lap_times(0).map(fine_time));
    centred(paint, &laps[laps.len().saturating_sub(4)..].join("  ·  "), 12.0, SLATE, 76.0);
    let (rungs, earned) = (
        Rect { min: body.min + vec2(30.0, 94.0), max: body.max - vec2(30.0, 0.0) },
        screen.medal(medals),
    );
    if spec.has_usual_laps() {
        ladder(paint, medals, earned, rungs);
    } else {
        centred(paint, &format!("Medals are for {} laps", spec.track.laps), 14.0, SLATE, 140.0);
    }
    let won = rival.is_some_and(|(_, other)| time < other)
        && matches!(trial.opponent, Opponent::Champion | Opponent::Challenger);
    match earned {
        _ if won && screen.counts() => "You win!".to_owned(),
        Some(medal) if trial.is_new_best => format!("New best: {}!", medal.name()),
        _ if trial.is_new_best => "New best!".to_owned(),
        _ => "Finished!".to_owned(),
    }
}

fn ladder(paint: &mut Paint, medals: Medals, earned: Option<Medal>, area: Rect) {
    let height = (area.size().y / 4.0).min(40.0);
    for (row, rung) in Medal::BEST_FIRST.into_iter().enumerate() {
        let middle = area.centre() + vec2(0.0, (row as f32 - 1.5) * height);
        let row = Rect::centred(middle, vec2(area.size().x, height - 2.0));
        if earned == Some(rung) {
            paint.rounded(row, 8.0, YELLOW);
        }
        medal(paint, rung, row.at(0.0, 0.5) + vec2(16.0, 0.0), 0.95);
        label(title(rung), 14.0, INK).draw(paint, row.at(0.0, 0.5) + vec2(33.0, 0.0));
        let time = medals.time(rung).map_or("…".to_owned(), |time| clock_time(time.into()));
        label(&time, 14.0, INK).right_aligned().draw(paint, row.at(1.0, 0.5) - vec2(7.0, 0.0));
    }
}

pub fn sheet(paint: &mut Paint, app: &App, entry: &Entry) {
    let sheet = TrackSheet::on(app.size());
    let (Some(track), Some(id)) = (entry.inspection.raceable(), entry.content_id()) else {
        label("This track has an error", 16.0, RED).centred().draw(paint, sheet.medals.centre());
        return;
    };
    cards::preview(paint, track, sheet.picture);
    if entry.trial_laps().is_none() {
        let rules = rules::words(Rules::usual_on(track)).how_to_play;
        let area = Rect { min: sheet.medals.min, max: sheet.records.max };
        for (row, rule) in rules.iter().enumerate() {
            label(rule, 15.0, INK)
                .centred()
                .within(area.size().x)
                .draw(paint, area.centre() + vec2(0.0, (row as f32 - 2.0) * 30.0));
        }
        return;
    }
    let best = app.career.trial(id, track.laps);
    ladder(paint, app.medals_on(entry), best.and_then(|best| best.medal), sheet.medals);

    let record = app.career.record(id);
    let current = [
        ("Time trial", best.map(|best| &best.best)),
        ("Race", record.and_then(|record| record.race.as_ref())),
        ("Lap", record.map(|record| &record.lap)),
    ];
    let current =
        current.map(|(name, best)| (name.to_owned(), best.map(|best| best.seconds), INK, None));
    let earlier = app.career.earlier_times(id, &track.name).into_iter();
    let earlier = earlier.map(|time| (time.label, Some(time.seconds), SLATE, time.medal));
    let area = sheet.records.grown(-4.0);
    let room = (area.size().y / 19.0) as usize - 1;
    let mut rows = Vec::from_iter(current.into_iter().chain(earlier));
    if rows.len() > room {
        let more = format!("…and {} more, in an export", rows.len() + 1 - room);
        rows.splice(room - 1.., [(more, None, SLATE, None)]);
    }
    let top = area.centre().y - 9.5 * rows.len() as f32;
    label("Your records", 12.0, TEAL).draw(paint, vec2(area.min.x, top));
    for (row, (name, time, colour, won)) in rows.into_iter().enumerate() {
        let (down, size) = (top + 19.0 * (row + 1) as f32, if colour == INK { 14.0 } else { 11.0 });
        let time = time.map_or(if colour == INK { "-" } else { "" }.to_owned(), fine_time);
        let width = label(&time, size, colour).right_aligned().draw(paint, vec2(area.max.x, down));
        won.inspect(|&won| medal(paint, won, vec2(area.max.x - width - 10.0, down), 0.55));
        label(&name, size, colour)
            .within(area.size().x - width - if won.is_some() { 22.0 } else { 6.0 })
            .draw(paint, vec2(area.min.x, down));
    }
}
