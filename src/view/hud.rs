//! What is shown over a race: place, laps, times, the map, and the calls across the middle.

use macroquad::color::Color;

use super::minimap::Minimap;
use super::paint::Paint;
use super::palette::{CREAM, GREEN, INK, RED, STEEL, WHITE, YELLOW};
use super::slider;
use super::text::{byline, clock_time, label, ordinal_suffix};
use super::widgets::{HUD_PANEL, caption};
use crate::app::layout::{MARGIN, is_portrait};
use crate::app::{App, RaceScreen, Stage};
use crate::math::{Rect, Vec2, ramp, vec2};
use crate::sim::{Race, Racer};

const PANEL_WIDTH: f32 = 150.0;
const LAPS_LISTED: usize = 3;
/// Seconds for which a new lap is announced.
const LAP_CALL: f64 = 1.6;

pub fn draw(paint: &mut Paint, app: &App, screen: &RaceScreen) {
    let race = screen.race();
    standing(paint, race, screen.player);
    let map_size = vec2(130.0, 96.0) * (app.size.min_element() / 540.0).max(0.8);
    let map = Rect::new(vec2(MARGIN, app.size.y - MARGIN - map_size.y), map_size);
    paint.rounded(map, 14.0, HUD_PANEL);
    Minimap::draw(paint, &race.track, map.grown(-9.0), CREAM).carts(paint, race, screen.player);
    slider::draw(paint, &app.controls.slider, &race.world.carts[screen.player], app.size);
    calls(paint, screen, app.size);
}

fn standing(paint: &mut Paint, race: &Race, player: usize) {
    let racer = &race.racers[player];
    let laps: Vec<(usize, f64)> = racer.lap_times().enumerate().collect();
    let listed = &laps[laps.len().saturating_sub(LAPS_LISTED)..];
    let panel =
        Rect::new(Vec2::splat(MARGIN), vec2(PANEL_WIDTH, 80.0 + 18.0 * listed.len() as f32));
    paint.rounded(panel, 14.0, HUD_PANEL);
    let (left, right) = (panel.min + vec2(12.0, 0.0), panel.at(1.0, 0.0) - vec2(12.0, 0.0));

    let place = race.place(player);
    let colour = if place == 1 { YELLOW } else { WHITE };
    let width =
        label(&place.to_string(), 42.0, colour).within(52.0).draw(paint, left + vec2(0.0, 29.0));
    label(ordinal_suffix(place), 17.0, colour).draw(paint, left + vec2(width + 1.0, 20.0));
    label(&format!("/{}", race.racers.len()), 13.0, STEEL)
        .draw(paint, left + vec2(width + 2.0, 39.0));

    let lap = (laps.len() as u32 + 1).min(race.laps);
    label("LAP", 11.0, STEEL).right_aligned().draw(paint, right + vec2(0.0, 17.0));
    label(&format!("{lap}/{}", race.laps), 22.0, WHITE)
        .right_aligned()
        .within(50.0)
        .draw(paint, right + vec2(0.0, 36.0));
    let time = clock_time(racer.finish_time.unwrap_or(race.time()));
    label(&time, 18.0, WHITE).draw(paint, left + vec2(0.0, 63.0));

    for (row, &(index, time)) in listed.iter().enumerate() {
        let colour = if Some(time) == racer.best_lap() { GREEN } else { STEEL };
        let down = vec2(0.0, 83.0 + 18.0 * row as f32);
        label(&format!("Lap {}", index + 1), 12.0, colour).draw(paint, left + down);
        label(&clock_time(time), 12.0, colour).right_aligned().draw(paint, right + down);
    }
}

/// The one most urgent thing to say, if any.
fn calls(paint: &mut Paint, screen: &RaceScreen, size: Vec2) {
    let (race, racer) = (screen.race(), &screen.race().racers[screen.player]);
    let centre = size * vec2(0.5, if is_portrait(size) { 0.3 } else { 0.22 });
    let shout = |paint: &Paint, text: &str, text_size: f32, colour: Color, age: f64| {
        let pop = 1.0 + 0.35 * ramp(age as f32, 0.15, 0.0);
        label(text, text_size * pop, colour)
            .centred()
            .outlined()
            .within(size.x - 40.0)
            .draw(paint, centre);
    };
    let time = race.time();
    if screen.stage == Stage::Paused {
        // The track is uncovered for its author; the Resume button says enough.
    } else if screen.stage == Stage::Countdown {
        let count = (-time).ceil();
        shout(paint, &count.to_string(), 96.0, YELLOW, count + time);
        briefing(paint, screen, size);
    } else if let Some(finish) = racer.finish_time {
        shout(paint, "FINISH!", 72.0, YELLOW, time - finish);
    } else if time < 0.7 {
        shout(paint, "GO!", 96.0, GREEN, time);
    } else if racer.progress.astray > 0.0 {
        warning(paint, "OFF COURSE", "No shortcuts: putting you back", centre);
    } else if racer.progress.wrong_way() {
        warning(paint, "WRONG WAY", "Turn round, or reset with R", centre);
    } else if let Some((text, age)) = lap_call(race, racer) {
        shout(paint, &text, 44.0, WHITE, age);
    }
}

fn lap_call(race: &Race, racer: &Racer) -> Option<(String, f64)> {
    let age = Some(race.time() - racer.splits.last()?).filter(|&age| age < LAP_CALL)?;
    let lap = racer.splits.len() as u32 + 1;
    Some((if lap == race.laps { "FINAL LAP".to_owned() } else { format!("LAP {lap}") }, age))
}

fn warning(paint: &mut Paint, heading: &str, advice: &str, centre: Vec2) {
    let sign = Rect::centred(centre, vec2(260.0, 76.0));
    paint.rounded(sign.grown(3.0), 17.0, INK);
    paint.rounded(sign, 14.0, RED);
    label(heading, 32.0, WHITE).centred().draw(paint, sign.at(0.5, 0.38));
    label(advice, 14.0, WHITE).centred().draw(paint, sign.at(0.5, 0.77));
}

fn briefing(paint: &mut Paint, screen: &RaceScreen, size: Vec2) {
    let race = screen.race();
    let how = match (screen.demo, race.world.tuning().two_handed) {
        (true, _) => ["A bot is driving", "Esc pauses"],
        (_, true) => ["W and S: left hand  ·  ↑ and ↓: right hand", "or hold anywhere and drag"],
        _ => ["Arrows or WASD drive  ·  Space drifts", "or hold anywhere and drag up"],
    };
    caption(
        paint,
        &format!("{}{}", race.track.name, byline(&race.track)),
        &how,
        size * vec2(0.5, if is_portrait(size) { 0.7 } else { 0.8 }),
        size.x,
    );
}
