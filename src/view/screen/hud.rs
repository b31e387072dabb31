//! What is shown over each person's view of a race: place, laps, times and the map.

use super::minimap::Minimap;
use super::widgets::HUD_PANEL;
use super::{bout, calls, lesson, slider, trial};
use crate::app::{App, Pane, RaceScreen, Scene};
use crate::controls::Rig;
use crate::math::{Rect, Vec2, direction, ease, lerp, ramp, vec2};
use crate::sim::Race;
use crate::track::MAX_LAPS;
use crate::view::camera::Shot;
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, GREEN, STEEL, WHITE, YELLOW};
use crate::view::text::{clock_time, label, ordinal_suffix};

pub const LAPS_LISTED: usize = 3;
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
        (pane, shot): (Pane, Shot),
        seconds: f32,
    ) {
        let (race, layout, bleed) = (screen.race(), pane.page.hud(), pane.bleed);
        let scene = &Scene { followed: pane.cart, ..screen.scene() };
        let here = race.racers[pane.cart].progress.distance();
        let ahead = (0..ROAD_AHEAD).step_by(2).map(|metres| {
            let share = shot.share(match race.bout {
                Some(_) => scene.pose(pane.cart).point(Vec2::X * f32::from(metres)),
                None => race.track.course.at(here + f64::from(metres)).position,
            });
            bleed.at(share.x, share.y)
        });
        for (faded, area) in self.faded.iter_mut().zip([layout.standing, layout.map, layout.slider])
        {
            let covers_road = ahead.clone().any(|point| area.grown(10.0).contains(point));
            *faded = lerp(*faded, FADE * f32::from(covers_road), ease(seconds, 0.15));
        }
        let corners =
            [layout.standing, layout.map, layout.slider, layout.buttons[0], layout.buttons[1]];
        match &race.bout {
            Some(rules) => bout::tags(
                paint,
                scene,
                rules,
                shot,
                bleed,
                Rect::new(Vec2::ZERO, pane.page.size),
                &corners,
            ),
            None => name_tag(paint, race, scene, shot, bleed),
        }
        let backing = 1.0 - self.faded[0] / FADE;
        match &screen.trial {
            Some(trial) => trial::splits(paint, race, trial, layout.standing, backing),
            None => standing(paint, race, pane.cart, layout.standing, backing),
        }
        // With three playing, the spare pane has a larger one.
        if app.spare_pane().is_none() {
            paint.opacity = 1.0 - self.faded[1];
            paint.rounded(layout.map, 14.0, HUD_PANEL);
            let map = Minimap::draw(paint, &race.track, layout.map.grown(-9.0), CREAM, None);
            scene.ghost_pose().inspect(|ghost| map.ghost(paint, ghost.position));
            map.carts(paint, scene);
        }
        if !app.controls.slider.is_held() || pane.rig.is_some_and(|rig| rig != Rig::Slider) {
            paint.opacity = 1.0 - self.faded[2];
            slider::resting(paint, app, pane.cart, layout.slider);
        }
        paint.opacity = 1.0;

        lesson::draw(paint, app, layout.lesson);
        calls::draw(paint, app, screen, &pane);
    }
}

/// Names the rival to beat next, while it is close ahead.
fn name_tag(paint: &mut Paint, race: &Race, scene: &Scene, shot: Shot, bleed: Rect) {
    let Some(rank) = race.place(scene.followed).checked_sub(2).filter(|_| race.time() > 2.0) else {
        return;
    };
    let rival = race.standings()[rank];
    let [own, at] = [scene.followed, rival].map(|cart| scene.pose(cart).position);
    let gap = own.distance(at);
    paint.opacity = ramp(gap, 12.0, 10.0) * ramp(gap, 2.8, 3.8);
    let (share, livery) =
        (shot.share(at - direction(shot.turn).perp() * 1.35), livery(rival, scene.cast));
    label(livery.name, 11.0, WHITE).centred().outlined().draw(paint, bleed.at(share.x, share.y));
    paint.opacity = 1.0;
}

pub fn standing(paint: &mut Paint, race: &Race, player: usize, area: Rect, backing: f32) {
    if let Some(rules) = &race.bout {
        return bout::standing(paint, rules, player, race.place(player), area);
    }
    // Only the panel fades; outlines keep the figures readable without it.
    let outlined = backing < 0.9;
    let racer = &race.racers[player];
    let laps: Vec<(usize, f64)> = racer.lap_times().enumerate().collect();
    let listed = &laps[laps.len().saturating_sub(LAPS_LISTED)..];
    let panel = Rect { max: area.max + vec2(0.0, 18.0 * listed.len() as f32), ..area };
    paint.rounded(panel, 14.0, HUD_PANEL.with_alpha(HUD_PANEL.a * backing));
    let (left, right) = (panel.min + vec2(12.0, 0.0), panel.at(1.0, 0.0) - vec2(12.0, 0.0));

    let place = race.place(player);
    let colour = if place == 1 { YELLOW } else { WHITE };
    let width = label(&place.to_string(), 42.0, colour)
        .outlined_if(outlined)
        .within(42.0)
        .draw(paint, left + vec2(0.0, 29.0));
    label(ordinal_suffix(place), 17.0, colour)
        .outlined_if(outlined)
        .draw(paint, left + vec2(width + 1.0, 20.0));
    label(&format!("/{}", race.racers.len()), 13.0, STEEL)
        .outlined_if(outlined)
        .draw(paint, left + vec2(width + 2.0, 39.0));

    let lap = (laps.len() as u32 + 1).min(race.laps);
    label("LAP", 11.0, STEEL)
        .outlined_if(outlined)
        .right_aligned()
        .draw(paint, right + vec2(0.0, 17.0));
    let of = if race.laps < MAX_LAPS { format!("/{}", race.laps) } else { String::new() };
    label(&format!("{lap}{of}"), 22.0, WHITE)
        .outlined_if(outlined)
        .right_aligned()
        .within(50.0)
        .draw(paint, right + vec2(0.0, 36.0));
    let time = clock_time(racer.finish_time.unwrap_or(race.time()));
    label(&time, 18.0, WHITE).outlined_if(outlined).draw(paint, left + vec2(0.0, 63.0));

    for (row, &(index, time)) in listed.iter().enumerate() {
        let colour = if Some(time) == racer.best_lap() { GREEN } else { STEEL };
        let down = vec2(0.0, 83.0 + 18.0 * row as f32);
        label(&format!("Lap {}", index + 1), 12.0, colour)
            .outlined_if(outlined)
            .draw(paint, left + down);
        label(&clock_time(time), 12.0, colour)
            .outlined_if(outlined)
            .right_aligned()
            .draw(paint, right + down);
    }
}
