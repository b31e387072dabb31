//! What a race shows: places and laps, warnings, the time limit, and the times at the end.

use super::{Overlay, RulesView, Words};
use crate::app::{Finish, NewRecords, RaceScreen, Scene};
use crate::controls::Command;
use crate::math::{Rect, direction, ramp, vec2};
use crate::play::Match;
use crate::rules::{ENDLESS, Race};
use crate::view::livery::{driver_name, is_you};
use crate::view::paint::Paint;
use crate::view::palette::{GREEN, RED, SLATE, STEEL, WHITE, YELLOW};
use crate::view::screen::announcements::Announcements;
use crate::view::screen::dialogs::table;
use crate::view::screen::trial::{self, LAPS_LISTED};
use crate::view::screen::widgets::HUD_PANEL;
use crate::view::text::{clock_time, label, ordinal_suffix};

pub fn words() -> Words {
    Words {
        again: "Race again",
        next: "Next track",
        finish: "FINISH!",
        aim: None,
        how_to_play: Vec::new(),
    }
}

impl RulesView for Race {
    /// Names the rival to beat next, while it is close ahead.
    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, &Overlay { shot, bleed, .. }: &Overlay) {
        let ahead = scene.rules.place(scene.followed).checked_sub(2);
        let Some(rank) = ahead.filter(|_| scene.world.time() > 2.0) else { return };
        let rival = scene.rules.standings()[rank];
        let [own, at] = [scene.followed, rival].map(|cart| scene.pose(cart).position);
        let gap = own.distance(at);
        paint.opacity = ramp(gap, 12.0, 10.0) * ramp(gap, 2.8, 3.8);
        let share = shot.share(at - direction(shot.turn).perp() * 1.35);
        label(&scene.roster[rival].name(), 11.0, WHITE)
            .centred()
            .outlined()
            .draw(paint, bleed.at(share.x, share.y));
        paint.opacity = 1.0;
    }

    fn draw_standing(&self, paint: &mut Paint, scene: &Scene, area: Rect, backing: f32) {
        // Only the panel fades; outlines keep the figures readable without it.
        let outlined = backing < 0.9;
        let (player, rules) = (scene.followed, &**scene.rules);
        let laps: Vec<(usize, f64)> = rules.lap_times(player).enumerate().collect();
        let listed = &laps[laps.len().saturating_sub(LAPS_LISTED)..];
        let panel = Rect { max: area.max + vec2(0.0, 18.0 * listed.len() as f32), ..area };
        paint.rounded(panel, 14.0, HUD_PANEL.with_alpha(HUD_PANEL.a * backing));
        let (left, right) = (panel.min + vec2(12.0, 0.0), panel.at(1.0, 0.0) - vec2(12.0, 0.0));

        let place = rules.place(player);
        let colour = if place == 1 { YELLOW } else { WHITE };
        let width = label(&place.to_string(), 42.0, colour)
            .outlined_if(outlined)
            .within(42.0)
            .draw(paint, left + vec2(0.0, 29.0));
        label(ordinal_suffix(place), 17.0, colour)
            .outlined_if(outlined)
            .draw(paint, left + vec2(width + 1.0, 20.0));
        label(&format!("/{}", self.racers.len()), 13.0, STEEL)
            .outlined_if(outlined)
            .draw(paint, left + vec2(width + 2.0, 39.0));

        let lap = (laps.len() as u32 + 1).min(self.laps);
        label("LAP", 11.0, STEEL)
            .outlined_if(outlined)
            .right_aligned()
            .draw(paint, right + vec2(0.0, 17.0));
        let of = if self.laps < ENDLESS { format!("/{}", self.laps) } else { String::new() };
        label(&format!("{lap}{of}"), 22.0, WHITE)
            .outlined_if(outlined)
            .right_aligned()
            .within(50.0)
            .draw(paint, right + vec2(0.0, 36.0));
        let time = clock_time(rules.done_since(player).unwrap_or(scene.world.time()));
        label(&time, 18.0, WHITE).outlined_if(outlined).draw(paint, left + vec2(0.0, 63.0));

        for (row, &(index, time)) in listed.iter().enumerate() {
            let colour = if Some(time) == rules.best_lap(player) { GREEN } else { STEEL };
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

    fn draw_announcements(&self, paint: &mut Paint, announcements: &Announcements) {
        let Match { world, rules, .. } = announcements.screen.game();
        let (racer, left) = (&self.racers[announcements.pane.cart], rules.seconds_left(world));
        let new_lap = racer.splits.last().map(|split| world.time() - split);
        if let Some(left) = left {
            let what =
                if racer.finish_time.is_some() { "The others have" } else { "Finish within" };
            announcements.time_limit(paint, what, left);
        }
        if racer.finish_time.is_some()
            || left.is_some_and(|left| announcements.count_down(paint, left))
        {
            // Nothing more is drawn, because the middle of the screen is already in use.
        } else if racer.progress.astray > 0.0 {
            announcements.warn(paint, "OFF COURSE", "No shortcuts: putting you back");
        } else if racer.progress.wrong_way() {
            let reset =
                announcements.control(Command::Reset).unwrap_or("the round arrow".to_owned());
            announcements.warn(paint, "WRONG WAY", &format!("Turn round, or press {reset}"));
        } else if let Some(age) = new_lap.filter(|&age| age < Announcements::SHOWN_FOR) {
            let lap = racer.splits.len() as u32 + 1;
            let text = if lap == self.laps { "FINAL LAP".to_owned() } else { format!("LAP {lap}") };
            announcements.shout(paint, &text, 44.0, WHITE, age);
            let at = announcements.centre() + vec2(0.0, 38.0);
            announcements
                .screen
                .trial()
                .inspect(|trial| trial::lap_gap(paint, &racer.splits, trial, at));
        }
    }

    fn draw_results(&self, paint: &mut Paint, screen: &RaceScreen, finish: &Finish, body: Rect) {
        let game = finish.game();
        let Match { spec, rules, .. } = game;
        let without_time = |cart: usize| match game.has_ended() {
            true => {
                let to_go = f64::from(self.laps) * spec.track.course.length() - self.distance(cart);
                format!("{:.0} m to go", to_go.ceil())
            }
            false => "racing…".to_owned(),
        };
        table(
            paint,
            body,
            [&spec.track.name, "Best lap", "Time"],
            &rules.standings(),
            &spec.roster,
            |cart| {
                let best_lap = rules.best_lap(cart).map(clock_time).unwrap_or_default();
                [best_lap, rules.finish_time(cart).map_or_else(|| without_time(cart), clock_time)]
            },
        );

        let is_alone = is_you(screen.player, &spec.roster);
        let laps =
            Vec::from_iter(rules.lap_times(screen.player).map(clock_time).filter(|_| is_alone));
        let shown = laps[laps.len().saturating_sub(3)..].join("  ·  ");
        let news = |what: &str, cart: usize| match is_alone {
            true => (format!("A new {what}!"), RED),
            false => (format!("A new {what}, by {}!", driver_name(cart, &spec.roster)), RED),
        };
        let is_timed_out = |cart: usize| rules.finish_time(cart).is_none();
        let (verdict, colour) = match finish.records.unwrap_or_default() {
            _ if !screen.is_fair() => ("Edited or slowed, so no record.".to_owned(), SLATE),
            NewRecords { race: Some(cart), .. } => news("record", cart),
            NewRecords { lap: Some(cart), .. } => news("best lap", cart),
            _ if screen.players().into_iter().any(is_timed_out) => {
                ("Time ran out.".to_owned(), SLATE)
            }
            _ if laps.is_empty() => (String::new(), SLATE),
            _ => (if laps.len() > 3 { "Your last laps:" } else { "Your laps:" }.to_owned(), SLATE),
        };
        let medal = spec.track.file.medals.and_then(|medals| screen.medal(medals));
        let (at, room) = (
            body.at(0.5, 1.0) - vec2(0.0, 10.0),
            body.size().x - 28.0 * f32::from(medal.is_some()),
        );
        let nudge = vec2((body.size().x - room) / 2.0, 0.0);
        let width = label(&format!("{verdict}  {shown}"), 13.0, colour)
            .centred()
            .within(room)
            .draw(paint, at + nudge);
        medal.inspect(|&medal| trial::medal(paint, medal, at - vec2(width / 2.0, 0.0), 0.9));
    }
}
