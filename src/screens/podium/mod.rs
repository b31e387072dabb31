//! The end of a cup.

use super::parts::{CEREMONY, confetti, prizes, stage_size, tall_dialog, winners};
use super::session::RaceAction;
use super::{Change, Node, Screen, answer};
use crate::career::{Cup, CupRun, Reward};
use crate::context::Context;
use crate::play::Roster;
use crate::scene::is_celebrated;
use crate::ui::palette::SLATE;
use crate::ui::widgets::*;
use crate::ui::{Action, Back};
use crate::words::{Text, place, text};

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
}

impl Screen for Podium {
    fn name(&self) -> &'static str {
        "podium"
    }

    fn layout(&self, context: &Context) -> Node {
        let (rank, cup) = (self.run.place(CupRun::PLAYER), Text::from(self.cup));
        let heading = match rank {
            1 => text!("podium-you-win", cup = cup),
            _ => text!("podium-you-came", place = place(rank), cup = cup),
        };
        let assisted =
            self.run.assisted.then(|| label(text!("podium-assisted"), 12.5, SLATE).centred());
        let standings = self.run.standings().map(|cart| (cart, self.run.points(cart)));
        let stage = stage_size(190.0, context);
        let body = column([winners(&standings, &self.roster, self.age, stage.y)])
            .with(assisted)
            .with(self.rewards.as_deref().and_then(prizes));
        let page = tall_dialog(heading, body, button(Back, text!("done")), stage.x, context);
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
