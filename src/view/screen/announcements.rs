//! Announcements across the middle of a match, of which only the most urgent is shown.

use macroquad::color::Color;

use super::trial;
use super::widgets::pill;
use crate::app::layout::is_portrait;
use crate::app::{App, Pane, RaceScreen, Stage};
use crate::career::{Cup, CupRun};
use crate::controls::Command;
use crate::math::{Rect, Vec2, ramp, vec2};
use crate::play::Match;
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::palette::{GREEN, INK, ORANGE, RED, WHITE, YELLOW};
use crate::view::rules;
use crate::view::text::{byline, label, ordinal, time_left};

/// Seconds for which "GO!" is shown.
const GO_SHOWN: f64 = 0.7;
/// The last seconds of a time limit: those shown as urgent, and those counted one by one.
const URGENT: f64 = 10.0;
const COUNTED: f64 = 5.0;

/// Draws the announcements in one player's pane.
pub struct Announcements<'a> {
    pub app: &'a App,
    pub screen: &'a RaceScreen,
    pub pane: &'a Pane,
}

impl Announcements<'_> {
    /// Seconds for which news stays up.
    pub const SHOWN_FOR: f64 = 1.6;

    pub fn draw(&self, paint: &mut Paint) {
        let (Match { spec, world, rules }, cart) = (self.screen.game(), self.pane.cart);
        let time = world.time();
        if self.screen.stage == Stage::Paused {
            // Nothing is announced in a pause, so that a track's author can see the track.
        } else if self.screen.stage == Stage::Countdown {
            let count = (-time).ceil();
            self.shout(paint, &count.to_string(), 96.0, YELLOW, count + time);
            self.introduce(paint);
        } else if time < GO_SHOWN {
            self.shout(paint, "GO!", 96.0, GREEN, time);
        } else {
            if let Some(since) = rules.done_since(cart) {
                let call = match self.pane.controller {
                    _ if rules.finish_time(cart).is_none() => "TIME'S UP!".to_owned(),
                    Some(_) if spec.rules.laps().is_some() => {
                        format!("{}!", ordinal(rules.place(cart)))
                    }
                    _ => rules::words(spec.rules).finish.to_owned(),
                };
                self.shout(paint, &call, 72.0, YELLOW, time - since);
            }
            if self.screen.stage == Stage::Racing {
                rules::of(rules).draw_announcements(paint, self);
            }
        }
    }

    pub fn centre(&self) -> Vec2 {
        let size = self.pane.page.size;
        size * vec2(0.5, if is_portrait(size) { 0.33 } else { 0.22 })
    }

    /// The name of the player's key or button; `None` for a finger or the mouse.
    pub fn control(&self, command: Command) -> Option<String> {
        self.app.bound_on(self.pane.controller, command)
    }

    /// Draws a large announcement. `age` is how long it has been up, in seconds.
    pub fn shout(&self, paint: &mut Paint, text: &str, size: f32, colour: Color, age: f64) {
        let pop =
            if self.app.settings.reduced_motion { 0.0 } else { 0.35 * ramp(age as f32, 0.15, 0.0) };
        label(text, size * (1.0 + pop), colour)
            .centred()
            .outlined()
            .within(self.pane.page.size.x - 40.0)
            .draw(paint, self.centre());
    }

    /// Shows a countdown in the last few seconds, and returns whether it is showing.
    pub fn count_down(&self, paint: &mut Paint, left: f64) -> bool {
        if left < COUNTED {
            self.shout(paint, &left.ceil().to_string(), 56.0, ORANGE, left.ceil() - left);
        }
        left < COUNTED
    }

    pub fn time_limit(&self, paint: &mut Paint, what: &str, left: f64) {
        self.hint(
            paint,
            &format!("{what} {}", time_left(left)),
            if left < URGENT { ORANGE } else { WHITE },
        );
    }

    pub fn hint(&self, paint: &mut Paint, text: &str, colour: Color) {
        let (at, room) = self.foot();
        pill(paint, text, 15.0, colour, at, room);
    }

    pub fn warn(&self, paint: &mut Paint, heading: &str, advice: &str) {
        let sign = Rect::centred(self.centre(), vec2(260.0, 76.0));
        paint.rounded(sign.grown(3.0), 17.0, INK);
        paint.rounded(sign, 14.0, RED);
        label(heading, 32.0, WHITE).centred().draw(paint, sign.at(0.5, 0.38));
        label(advice, 14.0, WHITE).centred().within(240.0).draw(paint, sign.at(0.5, 0.77));
    }

    /// The position and width of a hint: between the bottom corners if they leave room, or above
    /// them.
    fn foot(&self) -> (Vec2, f32) {
        let size = self.pane.page.size;
        let (up, margins) = if is_portrait(size) { (140.0, 36.0) } else { (84.0, 300.0) };
        (vec2(size.x / 2.0, size.y - up), size.x - margins)
    }

    /// Says what is about to begin.
    fn introduce(&self, paint: &mut Paint) {
        let Announcements { app, screen, pane } = *self;
        let (spec, (mut at, room)) = (&screen.game().spec, self.foot());
        let driver = if screen.demo { "  ·  a bot is driving" } else { "" };
        let in_cup =
            |(_, run): (Cup, &CupRun)| format!("Race {} of {}: ", run.places.len() + 1, Cup::RACES);
        let number = screen.cup().map(in_cup).unwrap_or_default();
        let name = format!("{number}{}{}{driver}", spec.track.name, byline(&spec.track));
        let aim = rules::words(spec.rules).aim.map(|aim| (aim.to_owned(), YELLOW));
        let whose = pane.controller.map(|controller| {
            let name = spec.roster[pane.cart].name();
            (
                format!(
                    "{name}  ·  {}  ·  {}",
                    app.controller_name(controller),
                    app.controller_hints(controller)[0]
                ),
                livery(pane.cart, &spec.roster).colour,
            )
        });
        for (text, colour) in [Some((name, WHITE)), aim, whose].into_iter().flatten() {
            pill(paint, &text, 15.0, colour, at, room);
            at.y -= 32.0;
        }
        screen.trial().inspect(|trial| trial::introduce_ghost(paint, trial, at, room));
    }
}
