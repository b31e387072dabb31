//! A cup's points, race by race. After a race, that race acts on its answer.

use super::parts::{dialog, is_drift_key, reaction, wide_table};
use super::podium::Podium;
use super::session::{Lineup, Mode, RaceAction};
use super::{Change, Input, Node, Response, Screen, answer, replace};
use crate::career::{Cup, CupRun, Reward};
use crate::context::{Context, Entry};
use crate::play::Roster;
use crate::ui::palette::INK;
use crate::ui::widgets::{button, column, label};
use crate::ui::{Action, Back};
use crate::words::{Text, rivalry, text};

/// The widths of a race's points, and of the total.
const COLUMNS: (f32, f32) = (19.0, 42.0);

#[derive(Clone, Copy, Debug)]
struct SeePodium;

pub struct Standings {
    cup: Cup,
    run: CupRun,
    roster: Roster,
    /// What the last race won, for the podium; `None` if this is only a look back.
    rewards: Option<Vec<Reward>>,
}

impl Standings {
    pub fn after_race(cup: Cup, run: CupRun, roster: Roster, rewards: Vec<Reward>) -> Standings {
        Standings { cup, run, roster, rewards: Some(rewards) }
    }

    /// A run from the saves.
    pub fn recalled(cup: Cup, run: CupRun, context: &Context) -> Option<Standings> {
        let track = Entry::built_in_at(cup.track(0)).inspection.raceable()?;
        let spec = Lineup::new(&Mode::Cup(cup, run.clone()), context, &[]).spec(track, run.class);
        Some(Standings { cup, run, roster: spec.ok()?.roster, rewards: None })
    }

    fn podium(&self) -> Podium {
        Podium::new(self.cup, &self.run, &self.roster, self.rewards.clone())
    }

    /// Names the nearest rival, who has a word to say of the last race.
    fn rival(&self, context: &Context) -> Option<Node> {
        let Standings { run, roster, .. } = self;
        let rival = run.nearest_rival()?;
        let last = run.places.last()?;
        let words = reaction(roster[rival].character(), true, last[CupRun::PLAYER] < last[rival]);
        let line = label(rivalry(run, rival, roster), 12.5, INK).centred();
        Some(
            column([line])
                .with((context.is_roomy() || context.is_portrait()).then_some(words))
                .gap(3.0),
        )
    }
}

impl Screen for Standings {
    fn name(&self) -> &'static str {
        "standings"
    }

    fn layout(&self, context: &Context) -> Node {
        let Standings { cup, run, roster, rewards } = self;
        let after = text!("standings-after", race = run.places.len(), races = Cup::RACES);
        let races = (1..=Cup::RACES).map(|race| (Text::figure(race), COLUMNS.0));
        let columns = races.chain([(text!("standings-points"), COLUMNS.1)]).collect();
        let placings = Vec::from_iter((1..).zip(run.standings()));
        let points = wide_table(after, columns, &placings, roster, |cart| {
            let scores =
                run.scores(cart).map(Text::figure).chain(std::iter::repeat(Text::figure("-")));
            scores.take(Cup::RACES).chain([Text::figure(run.points(cart))]).collect()
        });
        let buttons = match (rewards.is_some(), run.is_over()) {
            (true, true) => vec![button(Back, text!("standings-podium"))],
            (true, false) => vec![
                button(RaceAction::NextInCup, text!("standings-next")),
                button(Back, text!("results-menu")),
            ],
            (false, true) => {
                vec![button(SeePodium, text!("standings-podium")), button(Back, text!("back"))]
            }
            (false, false) => vec![button(Back, text!("back"))],
        };
        dialog((*cup).into(), column([points]).with(self.rival(context)), buttons, context)
    }

    fn act(&mut self, action: &Action, _context: &mut Context) -> Option<Change> {
        match action.get() {
            Some(SeePodium) => replace(self.podium()),
            None => Some(Change::Answer(action.clone())),
        }
    }

    fn back(&mut self, _context: &mut Context) -> Option<Change> {
        match () {
            _ if self.rewards.is_none() => Some(Change::Pop),
            _ if self.run.is_over() => replace(self.podium()),
            _ => answer(RaceAction::Leave),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        match input {
            Input::Press { control, .. } if is_drift_key(control, context) => Response::Used,
            _ => Response::Ignored,
        }
    }
}
