//! The end of a cup.

use super::parts::{confetti, prizes, tall_dialog};
use super::session::RaceAction;
use super::{Change, Node, Picture, Screen, answer};
use crate::career::{Cup, CupRun, Reward};
use crate::context::Context;
use crate::math::{Vec2, vec2};
use crate::play::Roster;
use crate::scene::{cart_colour, is_celebrated};
use crate::ui::palette::{INK, METALS, SLATE};
use crate::ui::widgets::*;
use crate::ui::{Action, Back, Surface};
use crate::words::{Text, driver_name, is_you, place, text};

/// After this many seconds the stage may come to rest, so that a game left here costs nothing.
const CEREMONY: f32 = 20.0;

pub struct Podium {
    cup: Cup,
    run: CupRun,
    roster: Roster,
    /// What the cup has just won; `None` when its podium is seen again.
    rewards: Option<Vec<Reward>>,
    age: f32,
}

impl Podium {
    pub fn new(cup: Cup, run: &CupRun, roster: &Roster, rewards: Option<Vec<Reward>>) -> Podium {
        Podium { cup, run: run.clone(), roster: roster.clone(), rewards, age: 0.0 }
    }

    fn plaque(&self, rank: usize) -> Node {
        let (cart, roster) = (self.run.standings()[rank], &self.roster);
        let words = column([
            label(driver_name(cart, roster), 13.0, INK).centred().max_lines(2),
            label(text!("podium-points", points = self.run.points(cart)), 10.5, INK).centred(),
        ]);
        words.gap(0.0).padding(2.0, 2.0).justify_centre().on(Surface::Plate(METALS[rank]))
    }

    fn stage(&self, context: &Context) -> Node {
        let (standings, players) = (self.run.standings(), self.roster.players());
        let shown =
            standings.iter().enumerate().filter(|(rank, it)| *rank < 3 || players.contains(it));
        let driver = |(_, &cart): (usize, &usize)| {
            (self.roster[cart].character(), cart_colour(cart, &self.roster))
        };
        let stage = Picture::Podium { drivers: shown.map(driver).collect(), age: self.age };
        picture(stage).height(stage_size(context).y)
    }
}

fn stage_size(context: &Context) -> Vec2 {
    // The heading, the plaques, the button and the margins need the rest.
    let room = context.size() - vec2(40.0, 190.0);
    let height = room.y.min(room.x / 1.8).clamp(60.0, 340.0);
    vec2(1.8 * height, height)
}

impl Screen for Podium {
    fn name(&self) -> &'static str {
        "podium"
    }

    fn layout(&self, context: &Context) -> Node {
        let placed = self.roster.players().into_iter().map(|cart| (self.run.place(cart), cart));
        let ((rank, cart), cup) = (placed.min().unwrap_or((1, 0)), Text::from(self.cup));
        let name = driver_name(cart, &self.roster);
        let heading = match (is_you(cart, &self.roster), rank) {
            (true, 1) => text!("podium-you-win", cup = cup),
            (true, _) => text!("podium-you-came", place = place(rank), cup = cup),
            (false, 1) => text!("podium-wins", name = name, cup = cup),
            (false, _) => text!("podium-came", name = name, place = place(rank), cup = cup),
        };
        let assisted =
            self.run.assisted.then(|| label(text!("podium-assisted"), 12.5, SLATE).centred());
        let plaques = grid(3, 5.0, [1, 0, 2].map(|rank| self.plaque(rank)));
        let body = column([self.stage(context), plaques])
            .with(assisted)
            .with(self.rewards.as_deref().and_then(prizes));
        let page =
            tall_dialog(heading, body, button(Back, text!("done")), stage_size(context).x, context);
        layers(
            [page]
                .into_iter()
                .chain(confetti(self.age, context).filter(|_| is_celebrated(rank, CupRun::CARTS))),
        )
    }

    fn act(&mut self, _action: &Action, context: &mut Context) -> Option<Change> {
        self.back(context)
    }

    fn back(&mut self, _context: &mut Context) -> Option<Change> {
        if self.rewards.is_some() { answer(RaceAction::Leave) } else { Some(Change::Pop) }
    }

    fn advance(&mut self, seconds: f32, _context: &mut Context) -> Option<Change> {
        self.age += seconds;
        None
    }

    fn is_busy(&self, context: &Context) -> bool {
        !context.settings.reduced_motion && self.age < CEREMONY
    }
}
