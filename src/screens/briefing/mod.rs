//! An event before it is played: who sets it, what its stars ask, and what it wins.

use super::garage::Garage;
use super::parts::{dialog, goal_list, reward_picture, speech};
use super::race::Race;
use super::{Change, Node, Picture, Screen, push, replace};
use crate::career::{Cup, CupRun, Edition, Event, Play, Progress, STARS};
use crate::context::{Context, Entry};
use crate::play::Character;
use crate::screens::session::Opponent;
use crate::ui::palette::{INK, RED, SLATE};
use crate::ui::widgets::*;
use crate::ui::{Action, Back, Icon};
use crate::words::{Text, dotted, edition_names, text};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Start,
    Garage,
}

pub struct Briefing(pub &'static Event);

impl Briefing {
    /// Where and how it is played, in one line.
    fn terms(&self, progress: &Progress, context: &Context) -> Text {
        let track = |stem: &str| Entry::built_in(stem).map(|entry| entry.name());
        let mut parts = Vec::new();
        match &self.0.play {
            Play::Match(challenge) => {
                parts.extend(track(&challenge.track));
                parts.push(challenge.rules.kind().into());
                parts.extend(edition_names(challenge.edition()));
                parts.extend(challenge.cart.map(|it| text!("front-cart", name = Text::from(it))));
            }
            Play::Trial(stem) => parts.extend(track(stem).into_iter().chain([text!("time-trial")])),
            &Play::Cup(cup) => {
                let run = self.cup_run(cup, progress, context);
                parts.push(text!(
                    "hud-cup-race",
                    race = run.places.len() + 1,
                    races = Cup::RACES,
                    track = Entry::built_in_at(cup.track(run.places.len())).name()
                ));
                parts.push(text!("front-rivals", level = Text::from(run.difficulty)));
            }
        }
        parts.extend((!context.party.playing().is_empty()).then(|| text!("career-alone")));
        dotted(parts)
    }

    /// The run that is under way, or a new one at the difficulty of the next star.
    fn cup_run(&self, cup: Cup, progress: &Progress, context: &Context) -> CupRun {
        let star = progress.stars_in(self.0).iter().position(|is_won| !is_won).unwrap_or(STARS - 1);
        let held = context.career.cup(cup, Edition::default()).cloned().unwrap_or_default();
        let fresh = held.fresh_run(Cup::STARS[star].0, context.options().cart, context.date);
        held.unfinished().cloned().unwrap_or(CupRun { dash: context.settings.dash, ..fresh })
    }

    fn start(&self, context: &mut Context) -> Option<Race> {
        match &self.0.play {
            Play::Match(_) => Race::in_event(self.0, context),
            Play::Trial(stem) => {
                Race::trial(Entry::built_in(stem)?, Opponent::OwnBest, None, context)
            }
            &Play::Cup(cup) => {
                Race::in_cup(cup, self.cup_run(cup, &context.progress(), context), context)
            }
        }
    }
}

impl Screen for Briefing {
    fn name(&self) -> &'static str {
        "briefing"
    }

    fn layout(&self, context: &Context) -> Node {
        let (event, progress) = (self.0, context.progress());
        let host = Character::Rival(event.host);
        let prize = event.prize.filter(|&prize| !progress.has(prize)).map(|prize| {
            let words = label(text!("briefing-prize", prize = Text::from(prize)), 13.0, INK);
            row([reward_picture(prize, 30.0), words]).align_centre().justify_centre()
        });
        let body = column([
            speech(host, Picture::Portrait(host), Text::named("brief", &event.id)),
            label(self.terms(&progress, context), 11.5, SLATE).centred(),
            goal_list(event, progress.stars_in(event), [false; STARS]),
        ]);
        let mut buttons = match context.may_enter(event, &progress) {
            true => vec![button(Choice::Start, text!("briefing-start")).lit_if(true)],
            false => {
                let lacking = event.stars_to_open() - progress.stars();
                vec![label(text!("briefing-locked", count = lacking), 14.0, RED).centred()]
            }
        };
        let has_own_cart = event.challenge().is_none_or(|challenge| challenge.cart.is_none());
        let cart = text!("front-cart", name = Text::from(context.options().cart));
        buttons.extend(has_own_cart.then(|| tool(Choice::Garage, cart, Icon::Cart)));
        buttons.push(button(Back, text!("back")));
        dialog(event.into(), body.with(prize), buttons, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get()? {
            Choice::Start => replace(self.start(context)?),
            Choice::Garage => push(Garage::new()),
        }
    }
}
