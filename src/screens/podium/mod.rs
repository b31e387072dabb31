//! The end of a cup.

use super::parts::{confetti, dialog};
use super::session::RaceAction;
use super::{Change, Node, Picture, Screen, answer};
use crate::career::{Cup, CupRun};
use crate::context::Context;
use crate::play::Roster;
use crate::scene::cart_colour;
use crate::ui::palette::{INK, METALS, SLATE, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Action, Back, Surface};
use crate::words::{Text, driver_name, is_you, place, text};

pub struct Podium {
    cup: Cup,
    run: CupRun,
    roster: Roster,
    age: f32,
}

impl Podium {
    pub fn new(cup: Cup, run: &CupRun, roster: &Roster) -> Podium {
        Podium { cup, run: run.clone(), roster: roster.clone(), age: 0.0 }
    }

    fn step(&self, rank: usize) -> Node {
        let (cart, roster) = (self.run.standings()[rank], &self.roster);
        let plaque = column([
            label(driver_name(cart, roster), 13.0, INK).centred().max_lines(2),
            label(text!("podium-points", points = self.run.points(cart)), 10.5, SLATE).centred(),
        ]);
        let trophy = picture(Picture::Trophy(METALS[rank])).height(84.0 - 22.0 * rank as f32);
        let block = column([plaque.gap(0.0).padding(2.0, 2.0).on(Surface::Plate(WHITE)), trophy]);
        let block = block.padding(6.0, 6.0).on(Surface::Slab(cart_colour(cart, roster)));
        let portrait = picture(Picture::Portrait(roster[cart].driver)).height(62.0);
        column([portrait, block]).gap(0.0).justify_end()
    }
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
        let body = column([grid(3, 0.0, [1, 0, 2].map(|rank| self.step(rank)))]).with(assisted);
        let page = dialog(heading, body, vec![button(Back, text!("done"))], context);
        layers([page].into_iter().chain(confetti(self.age, context).filter(|_| rank <= 3)))
    }

    fn act(&mut self, _action: &Action, context: &mut Context) -> Option<Change> {
        self.back(context)
    }

    fn back(&mut self, _context: &mut Context) -> Option<Change> {
        answer(RaceAction::Leave)
    }

    fn advance(&mut self, seconds: f32, _context: &mut Context) -> Option<Change> {
        self.age += seconds;
        None
    }
}
