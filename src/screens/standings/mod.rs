//! A cup's points after a race. The race under it acts on its answer.

use super::parts::{dialog, is_drift_key, table};
use super::podium::Podium;
use super::session::{RaceAction, ask_to_leave_cup};
use super::{Change, Input, Node, Response, Screen, answer, push, replace};
use crate::career::{Cup, CupRun};
use crate::context::Context;
use crate::play::Roster;
use crate::ui::widgets::button;
use crate::ui::{Action, Back};
use crate::words::{Text, text};

pub struct Standings {
    pub cup: Cup,
    pub run: CupRun,
    pub roster: Roster,
}

impl Screen for Standings {
    fn name(&self) -> &'static str {
        "standings"
    }

    fn layout(&self, context: &Context) -> Node {
        let Standings { cup, run, roster } = self;
        let after = text!("standings-after", race = run.places.len(), races = Cup::RACES);
        let titles = [after, text!("standings-this-race"), text!("standings-points")];
        let points = table(titles, &Vec::from_iter((1..).zip(run.standings())), roster, |cart| {
            let won = run.scores(cart).next_back().unwrap_or(0);
            [Text::Figure(format!("+{won}")), Text::figure(run.points(cart))]
        });
        let buttons = match run.is_over() {
            true => vec![button(Back, text!("standings-podium"))],
            false => vec![
                button(RaceAction::NextInCup, text!("standings-next")),
                button(Back, text!("results-menu")),
            ],
        };
        dialog((*cup).into(), points, buttons, context)
    }

    fn act(&mut self, action: &Action, _context: &mut Context) -> Option<Change> {
        Some(Change::Answer(action.clone()))
    }

    fn back(&mut self, _context: &mut Context) -> Option<Change> {
        match () {
            _ if self.run.is_over() => replace(Podium::new(self.cup, &self.run, &self.roster)),
            _ if self.holds_work() => push(ask_to_leave_cup()),
            _ => answer(RaceAction::Leave),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        match input {
            Input::Press { control, .. } if is_drift_key(control, context) => Response::Used,
            _ => Response::Ignored,
        }
    }

    fn holds_work(&self) -> bool {
        self.roster.players().len() > 1
    }
}
