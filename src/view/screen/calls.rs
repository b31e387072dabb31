//! The one most urgent thing to say across the middle of a race.

use macroquad::color::Color;

use super::bout::LAST_SECONDS;
use super::trial;
use super::widgets::pill;
use crate::app::layout::is_portrait;
use crate::app::{App, Pane, RaceScreen, Stage};
use crate::career::{Cup, CupRun};
use crate::controls::Command;
use crate::math::{Rect, Vec2, ramp, vec2};
use crate::sim::{Race, Racer};
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::palette::{GREEN, INK, ORANGE, RED, WHITE, YELLOW};
use crate::view::text::{byline, label, ordinal};

/// Seconds for which a new lap is announced.
const LAP_CALL: f64 = 1.6;
/// What a bout is about, and the seconds into it for which that is said.
const AIM: &str = "Ram them, and scoop up what they drop";
const AIM_SHOWN: f64 = 6.0;

pub fn draw(paint: &mut Paint, app: &App, screen: &RaceScreen, pane: &Pane) {
    let (race, size) = (screen.race(), pane.page.size);
    let (racer, time) = (&race.racers[pane.cart], race.time());
    let centre = size * vec2(0.5, if is_portrait(size) { 0.33 } else { 0.22 });
    let shout = |paint: &mut Paint, text: &str, text_size: f32, colour: Color, age: f64| {
        let pop = if app.settings.reduced_motion {
            1.0
        } else {
            1.0 + 0.35 * ramp(age as f32, 0.15, 0.0)
        };
        label(text, text_size * pop, colour)
            .centred()
            .outlined()
            .within(size.x - 40.0)
            .draw(paint, centre);
    };
    if screen.stage == Stage::Paused {
        // The track is uncovered for its author; the Resume button says enough.
    } else if screen.stage == Stage::Countdown {
        let count = (-time).ceil();
        shout(paint, &count.to_string(), 96.0, YELLOW, count + time);
        billing(paint, app, screen, pane);
    } else if let Some(finish) = racer.finish_time {
        let call = match pane.rig {
            _ if race.bout.is_some() => "CLOSING TIME!".to_owned(),
            Some(_) => format!("{}!", ordinal(race.place(pane.cart))),
            None => "FINISH!".to_owned(),
        };
        shout(paint, &call, 72.0, YELLOW, time - finish);
    } else if time < 0.7 {
        shout(paint, "GO!", 96.0, GREEN, time);
    } else if let Some(bout) = &race.bout {
        match bout.seconds_left() {
            left @ ..=0.0 => shout(paint, "SUDDEN DEATH", 40.0, RED, -left),
            left @ ..5.0 => {
                shout(paint, &left.ceil().to_string(), 56.0, ORANGE, left.ceil() - left)
            }
            left if (LAST_SECONDS - LAP_CALL..LAST_SECONDS).contains(&left) => {
                shout(paint, "TEN SECONDS", 40.0, WHITE, LAST_SECONDS - left)
            }
            _ => {}
        }
        if bout.shoppers[pane.cart].has_bottle && !screen.demo {
            let how = app.bound_on(pane.rig, Command::Drift).unwrap_or("A tap".to_owned());
            let (at, room) = foot(size);
            pill(paint, &format!("{how} throws the bottle"), 15.0, ORANGE, at, room);
        } else if time < AIM_SHOWN {
            pill(paint, AIM, 15.0, YELLOW, foot(size).0, foot(size).1);
        }
    } else if racer.progress.astray > 0.0 {
        warning(paint, "OFF COURSE", "No shortcuts: putting you back", centre);
    } else if racer.progress.wrong_way() {
        let reset = app.bound_on(pane.rig, Command::Reset).unwrap_or("the round arrow".to_owned());
        warning(paint, "WRONG WAY", &format!("Turn round, or press {reset}"), centre);
    } else if let Some((text, age)) = lap_call(race, racer) {
        shout(paint, &text, 44.0, WHITE, age);
        screen
            .trial
            .as_ref()
            .inspect(|trial| trial::lap_gap(paint, racer, trial, centre + vec2(0.0, 38.0)));
    }
}

/// A place for a line, and its width: between the bottom corners if they leave room, or over them.
fn foot(size: Vec2) -> (Vec2, f32) {
    let (up, margins) = if is_portrait(size) { (140.0, 36.0) } else { (84.0, 300.0) };
    (vec2(size.x / 2.0, size.y - up), size.x - margins)
}

/// What is about to begin.
fn billing(paint: &mut Paint, app: &App, screen: &RaceScreen, pane: &Pane) {
    let (race, (mut at, room)) = (screen.race(), foot(pane.page.size));
    let driver = if screen.demo { "  ·  a bot is driving" } else { "" };
    let in_cup =
        |(_, run): &(Cup, CupRun)| format!("Race {} of {}: ", run.places.len() + 1, Cup::RACES);
    let number = screen.cup.as_ref().map(in_cup).unwrap_or_default();
    let name = format!("{number}{}{}{driver}", race.track.name, byline(&race.track));
    let aim = race.bout.as_ref().map(|_| (AIM.to_owned(), YELLOW));
    let livery = livery(pane.cart, screen.cast());
    let whose = pane.rig.map(|rig| {
        (
            format!("{}  ·  {}  ·  {}", livery.name, app.rig_name(rig), app.rig_extras(rig)[0]),
            livery.colour,
        )
    });
    for (text, colour) in [Some((name, WHITE)), aim, whose].into_iter().flatten() {
        pill(paint, &text, 15.0, colour, at, room);
        at.y -= 32.0;
    }
    screen.trial.as_ref().inspect(|trial| trial::billing(paint, trial, at, room));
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
    label(advice, 14.0, WHITE).centred().within(240.0).draw(paint, sign.at(0.5, 0.77));
}
