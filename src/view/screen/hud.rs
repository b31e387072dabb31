//! What is shown over a race: place, laps, times, the map, and the calls across the middle.

use macroquad::color::Color;

use super::minimap::Minimap;
use super::widgets::{HUD_PANEL, pill};
use super::{lesson, slider, trial};
use crate::app::layout::is_portrait;
use crate::app::{App, RaceScreen, Stage};
use crate::career::{Cup, CupRun};
use crate::controls::Command;
use crate::math::{Rect, Vec2, direction, ease, lerp, ramp, vec2};
use crate::sim::{Race, Racer};
use crate::track::MAX_LAPS;
use crate::view::camera::Shot;
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, GREEN, INK, RED, STEEL, WHITE, YELLOW};
use crate::view::text::{self, Label, byline, clock_time, label, ordinal_suffix};

pub const LAPS_LISTED: usize = 3;
/// Seconds for which a new lap is announced.
const LAP_CALL: f64 = 1.6;
/// A corner fades by this share while it lies over the next so many metres of road.
const FADE: f32 = 0.65;
const ROAD_AHEAD: u8 = 24;

#[derive(Default)]
pub struct Hud {
    /// For the standing, the map and the slider.
    faded: [f32; 3],
}

impl Hud {
    pub fn draw(
        &mut self,
        paint: &mut Paint,
        app: &App,
        screen: &RaceScreen,
        shot: Shot,
        seconds: f32,
    ) {
        let (race, layout, bleed) = (screen.race(), app.page().hud(), app.display.bleed());
        let here = race.racers[screen.player].progress.distance();
        let ahead = (0..ROAD_AHEAD).step_by(2).map(|metres| {
            let share = shot.share(race.track.course.at(here + f64::from(metres)).position);
            bleed.at(share.x, share.y)
        });
        for (faded, area) in self.faded.iter_mut().zip([layout.standing, layout.map, layout.slider])
        {
            let covers_road = ahead.clone().any(|point| area.grown(10.0).contains(point));
            *faded = lerp(*faded, FADE * f32::from(covers_road), ease(seconds, 0.15));
        }
        let backing = 1.0 - self.faded[0] / FADE;
        match &screen.trial {
            Some(trial) => trial::splits(paint, race, trial, layout.standing, backing),
            None => standing(paint, race, screen.player, layout.standing, backing),
        }
        name_tag(paint, screen, shot, bleed);
        paint.opacity = 1.0 - self.faded[1];
        paint.rounded(layout.map, 14.0, HUD_PANEL);
        let map = Minimap::draw(paint, &race.track, layout.map.grown(-9.0), CREAM, None);
        screen.scene().ghost_pose().inspect(|ghost| map.ghost(paint, ghost.position));
        map.carts(paint, race, screen.player);
        paint.opacity = 1.0;
        lesson::draw(paint, app, layout.lesson);
        paint.opacity = if app.controls.slider.is_held() { 1.0 } else { 1.0 - self.faded[2] };
        slider::draw(paint, app);
        paint.opacity = 1.0;
        calls(paint, app, screen);
    }
}

/// Names the rival to beat next, while it is close ahead.
fn name_tag(paint: &mut Paint, screen: &RaceScreen, shot: Shot, bleed: Rect) {
    let (race, scene) = (screen.race(), screen.scene());
    let Some(rank) = race.place(screen.player).checked_sub(2).filter(|_| race.time() > 2.0) else {
        return;
    };
    let rival = race.standings()[rank];
    let [own, at] = [screen.player, rival].map(|cart| scene.pose(cart).position);
    let gap = own.distance(at);
    paint.opacity = ramp(gap, 12.0, 10.0) * ramp(gap, 2.8, 3.8);
    let (share, livery) =
        (shot.share(at - direction(shot.turn).perp() * 1.35), livery(rival, race.racers.len()));
    label(livery.name, 11.0, WHITE).centred().outlined().draw(paint, bleed.at(share.x, share.y));
}

pub fn standing(paint: &mut Paint, race: &Race, player: usize, area: Rect, backing: f32) {
    // Only the panel fades; outlines keep the figures readable without it.
    fn label(text: &str, size: f32, colour: Color) -> Label<'_> {
        text::label(text, size, colour).outlined()
    }
    let racer = &race.racers[player];
    let laps: Vec<(usize, f64)> = racer.lap_times().enumerate().collect();
    let listed = &laps[laps.len().saturating_sub(LAPS_LISTED)..];
    let panel = Rect { max: area.max + vec2(0.0, 18.0 * listed.len() as f32), ..area };
    paint.rounded(panel, 14.0, HUD_PANEL.with_alpha(HUD_PANEL.a * backing));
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
    let of = if race.laps < MAX_LAPS { format!("/{}", race.laps) } else { String::new() };
    label(&format!("{lap}{of}"), 22.0, WHITE)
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
fn calls(paint: &mut Paint, app: &App, screen: &RaceScreen) {
    let size = app.size();
    let (race, racer) = (screen.race(), &screen.race().racers[screen.player]);
    let centre = size * vec2(0.5, if is_portrait(size) { 0.33 } else { 0.22 });
    let shout = |paint: &Paint, text: &str, text_size: f32, colour: Color, age: f64| {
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
    let time = race.time();
    if screen.stage == Stage::Paused {
        // The track is uncovered for its author; the Resume button says enough.
    } else if screen.stage == Stage::Countdown {
        let count = (-time).ceil();
        shout(paint, &count.to_string(), 96.0, YELLOW, count + time);
        // Between the bottom corners if they leave room, and over them if not.
        let (name_height, name_room) = if is_portrait(size) {
            (size.y - 140.0, size.x - 36.0)
        } else {
            (size.y - 84.0, size.x - 300.0)
        };
        let driver = if screen.demo { "  ·  a bot is driving" } else { "" };
        let in_cup =
            |(_, run): &(Cup, CupRun)| format!("Race {} of {}: ", run.places.len() + 1, Cup::RACES);
        let number = screen.cup.as_ref().map(in_cup).unwrap_or_default();
        let name = format!("{number}{}{}{driver}", race.track.name, byline(&race.track));
        let at = vec2(centre.x, name_height);
        pill(paint, &name, 15.0, WHITE, at, name_room);
        screen
            .trial
            .as_ref()
            .inspect(|trial| trial::billing(paint, trial, at - vec2(0.0, 32.0), name_room));
    } else if let Some(finish) = racer.finish_time {
        shout(paint, "FINISH!", 72.0, YELLOW, time - finish);
    } else if time < 0.7 {
        shout(paint, "GO!", 96.0, GREEN, time);
    } else if racer.progress.astray > 0.0 {
        warning(paint, "OFF COURSE", "No shortcuts: putting you back", centre);
    } else if racer.progress.wrong_way() {
        let reset = app.bound_to(Command::Reset).unwrap_or("the round arrow".to_owned());
        warning(paint, "WRONG WAY", &format!("Turn round, or press {reset}"), centre);
    } else if let Some((text, age)) = lap_call(race, racer) {
        shout(paint, &text, 44.0, WHITE, age);
        screen
            .trial
            .as_ref()
            .inspect(|trial| trial::lap_gap(paint, racer, trial, centre + vec2(0.0, 38.0)));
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
    label(advice, 14.0, WHITE).centred().within(240.0).draw(paint, sign.at(0.5, 0.77));
}
