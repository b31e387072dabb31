//! What a race says across the middle of the screen. Only the most urgent banner is shown.

use macroquad::color::Color;

use super::{Hud, trial};
use crate::career::Cup;
use crate::scene::{PhotoFinish, Stage, cart_colour};
use crate::screens::Node;
use crate::screens::rules::{self, Announcements, Announcer};
use crate::screens::session::Mode;
use crate::ui::palette::{GREEN, ORANGE, WHITE, YELLOW};
use crate::words::{Text, dotted, driver_name, edition_names, place, rivalry, text};

/// Seconds for which "GO!" is shown.
const GO_SHOWN: f64 = 0.7;
/// Online, the finish's banner goes after this many, so that the others can be watched.
const FINISH_SHOWN: f64 = 3.0;

impl Hud<'_> {
    pub(super) fn announcements(&self) -> Announcements {
        let Announcements { banner, hints } = self.of_the_match();
        // Until everyone has loaded it, an online match has no countdown to show.
        let is_held = self.race.online.is_some() && self.scene.world.tick == 0;
        Announcements {
            banner: banner.filter(|_| !is_held),
            hints: [self.room_hints(), hints].concat(),
        }
    }

    fn of_the_match(&self) -> Announcements {
        let time = self.scene.world.time();
        match self.race.stage {
            // Nothing is announced in a pause, so that a track's author can see the track.
            Stage::Paused => Announcements::default(),
            Stage::Countdown => {
                Announcements { banner: self.start_signal(), hints: self.introduction() }
            }
            _ if time < GO_SHOWN => {
                Announcements { banner: self.start_signal(), hints: Vec::new() }
            }
            stage => {
                let Announcements { banner, mut hints } = match stage {
                    Stage::Racing => self.while_racing(),
                    _ => Announcements::default(),
                };
                hints.extend(self.margin().map(|words| (words, YELLOW)));
                Announcements { banner: self.photo_finish().or(self.finish()).or(banner), hints }
            }
        }
    }

    fn announcer(&self) -> Announcer<'_> {
        let Hud { context, scene, pane, is_small, .. } = *self;
        let scale = if is_small { 0.55 } else { 1.0 };
        Announcer { context, scene, controller: pane.controller, scale }
    }

    /// The size of the largest banners.
    fn large(&self) -> f32 {
        if self.size.min_element() >= 480.0 { 96.0 } else { 64.0 }
    }

    /// The countdown and then "GO!", for the match and for each later round of it.
    fn start_signal(&self) -> Option<Node> {
        let (announcer, time) = (self.announcer(), self.scene.rules.round_time(self.scene.world));
        if time < 0.0 {
            let count = (-time).ceil();
            return Some(announcer.shout(Text::figure(count), self.large(), YELLOW, count + time));
        }
        (time < GO_SHOWN).then(|| announcer.shout(text!("hud-go"), self.large(), GREEN, time))
    }

    fn while_racing(&self) -> Announcements {
        let Hud { race, scene, pane, .. } = *self;
        let announcer = self.announcer();
        let mut said = Announcements::default();
        // Online, the clock can run out here before the server has said what came of that.
        if race.online.is_none() || race.game().rules.done_since(pane.cart).is_none() {
            said = rules::of(scene.rules).announcements(&announcer);
            said.banner = said.banner.or_else(|| self.start_signal());
        }
        let fall = scene.world.carts[pane.cart].fall.filter(|_| !scene.is_shared());
        let fell = fall.map(|age| announcer.shout(text!("hud-fell"), 44.0, ORANGE, age.into()));
        said.banner = fell.or(said.banner);
        said.hints.extend(scene.is_track_changing().then(|| (text!("hud-track-changing"), YELLOW)));
        said
    }

    /// How the match ended for this pane's cart, or for everyone in a view that they share.
    fn finish(&self) -> Option<Node> {
        let Hud { race, scene, pane, .. } = *self;
        let (time, rules, cart) = (scene.world.time(), scene.rules, pane.cart);
        let age = match scene.is_for_everyone() {
            true => race.seconds_since_finish()?,
            false => time - rules.done_since(cart)?,
        };
        let call = match pane.controller {
            _ if scene.is_for_everyone() && scene.track.file.list.is_some() => {
                text!("rules-bout-finish")
            }
            _ if rules.finish_time(cart).is_none() => text!("hud-time-up"),
            Some(_) if scene.spec.rules.laps().is_some() => {
                text!("hud-placed", place = place(rules.place(cart)))
            }
            _ => rules::words(scene.spec.rules, "finish"),
        };
        (race.online.is_none() || age < FINISH_SHOWN)
            .then(|| self.announcer().shout(call, 0.75 * self.large(), YELLOW, age))
    }

    fn photo_finish(&self) -> Option<Node> {
        (self.scene.photo_finish > 0.0)
            .then(|| self.announcer().shout(text!("hud-photo-finish"), self.large(), WHITE, 1.0))
    }

    /// How a close finish came out, once both carts have crossed the line.
    fn margin(&self) -> Option<Text> {
        let (rules, cart) = (self.scene.rules, self.pane.cart);
        let (other, lead) = PhotoFinish::verdict(self.race.agreed_game(), cart)?;
        let (name, gap) = (driver_name(other, self.scene.roster), format!("{lead:.3}"));
        Some(match rules.place(cart) < rules.place(other) {
            true => text!("hud-photo-won", name = name, gap = Text::figure(gap)),
            false => text!("hud-photo-lost", name = name, gap = Text::figure(gap)),
        })
    }

    /// Says what is about to begin.
    fn introduction(&self) -> Vec<(Text, Color)> {
        let Hud { race, context, scene, pane, .. } = *self;
        let mut name = Text::user(&scene.track.name);
        if let Some(author) = &scene.track.file.author {
            name = text!("by-author", what = name, author = Text::user(author.trim()));
        }
        if let Mode::Cup(_, run) = &race.mode {
            name = text!(
                "hud-cup-race",
                race = run.places.len() + 1,
                races = Cup::RACES,
                track = name
            );
        }
        let name = [name].into_iter().chain(edition_names(race.raced.edition()));
        let name = dotted(name.chain(context.launch.demo.then(|| text!("hud-demo"))));
        let whose = pane.controller.map(|controller| {
            let words =
                dotted([driver_name(pane.cart, scene.roster), self.controls_of(controller)]);
            (words, cart_colour(pane.cart, scene.roster))
        });
        let is_left_out = race.mode.is_solo() && !context.party.playing().is_empty();
        let whose = whose.or(is_left_out.then(|| (text!("hud-one-player"), ORANGE)));
        let aim = rules::of(scene.rules).aim().map(|aim| (aim, YELLOW));
        let ghost = race.as_trial().and_then(trial::introduction);
        let rival = match (&race.mode, race.nearest_rival()) {
            (Mode::Cup(_, run), Some(rival)) => Some((rivalry(run, rival, scene.roster), ORANGE)),
            _ => None,
        };
        [ghost, rival, whose, aim, Some((name, WHITE))].into_iter().flatten().collect()
    }
}
