//! The cups: each with its trophies, and the run that is under way.

use super::evening::{Scoreboard, ask_to_replace};
use super::parts::{Switch, sheet, switches};
use super::question::Question;
use super::race::Race;
use super::standings::Standings;
use super::{Change, Node, Picture, Screen, push};
use crate::ai::Difficulty;
use crate::career::{Cup, CupProgress, CupRun};
use crate::context::{Context, Entry, Settings};
use crate::party::Evening;
use crate::rules::RulesKind;
use crate::ui::palette::{INK, METALS, SLATE};
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{Text, dotted, place, text};

#[derive(Clone, Copy, Debug)]
enum Choice {
    /// Carry on with the cup's unfinished run, or start one if it has none.
    Enter(Cup),
    StartOver(Cup),
    ConfirmStartOver(Cup),
    /// Friends play a cup as an evening of its four tracks.
    ConfirmEvening(Cup),
    /// The points of the run that is under way, and of the last that was finished.
    Standings(Cup),
    LastResult(Cup),
}

pub struct Cups;

/// A party wins no trophies.
fn progress_in(cup: Cup, context: &Context) -> CupProgress {
    let saved =
        context.career.cup(cup, context.edition()).filter(|_| context.party.playing().is_empty());
    saved.cloned().unwrap_or_default()
}

impl Screen for Cups {
    fn name(&self) -> &'static str {
        "cups"
    }

    fn layout(&self, context: &Context) -> Node {
        let is_under_way = |cup: Cup| progress_in(cup, context).unfinished().is_some();
        let default = Cup::ALL.into_iter().find(|&cup| is_under_way(cup)).unwrap_or(Cup::ALL[0]);
        let cells = Cup::ALL.map(|cup| {
            let has_finished = progress_in(cup, context).last_finished().is_some();
            let tools = [
                (is_under_way(cup), Choice::Standings(cup), text!("standings-points"), Icon::List),
                (is_under_way(cup), Choice::StartOver(cup), text!("cups-start-over"), Icon::Reset),
                (has_finished, Choice::LastResult(cup), text!("cups-last-result"), Icon::Podium),
            ];
            let tools = tools
                .into_iter()
                .filter(|it| it.0)
                .map(|(_, choice, name, face)| tool(choice, name, face).fill());
            column([cup_card(cup, context).default_if(cup == default).grow(), row(tools).gap(3.0)])
                .gap(4.0)
        });
        let columns = if context.is_portrait() { 1 } else { 3 };
        sheet(
            text!("cups-title"),
            column([switches(true, context), grid(columns, 8.0, cells)]),
            context,
        )
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        Switch::throw(action, context);
        let (cup, resumes) = match action.get()? {
            Choice::Enter(cup) if context.party.playing().is_empty() => (cup, true),
            Choice::Enter(cup) => match context.settings.party.unfinished_evening() {
                Some(evening) if evening.cup == Some(cup) => return push(Scoreboard::default()),
                _ if context.settings.party.has_points_to_lose() => {
                    return push(ask_to_replace(Choice::ConfirmEvening(cup)));
                }
                _ => return self.act(&Action::new(Choice::ConfirmEvening(cup)), context),
            },
            Choice::ConfirmEvening(cup) => {
                let rules = if context.settings.dash { RulesKind::Dash } else { RulesKind::Race };
                context.settings.party.evening = Some(Evening::of_cup(cup, rules, context.date));
                return push(Scoreboard::default());
            }
            Choice::ConfirmStartOver(cup) => (cup, false),
            Choice::Standings(cup) => {
                let run = progress_in(cup, context).unfinished()?.clone();
                return push(Standings::recalled(cup, run, context)?);
            }
            Choice::LastResult(cup) => {
                let run = progress_in(cup, context).last_finished()?.clone();
                return push(Standings::recalled(cup, run, context)?);
            }
            Choice::StartOver(cup) => {
                let body = text!("cups-start-over-body", cup = Text::from(cup));
                let question =
                    Question::new(text!("cups-start-over-title"), body, text!("cups-keep"));
                return push(question.or(Choice::ConfirmStartOver(cup), text!("cups-start-over")));
            }
        };
        let (progress, options) = (progress_in(cup, context), context.options());
        let fresh = progress.fresh_run(options.difficulty, options.cart, context.date);
        let Settings { dash, class, mirror, .. } = context.settings;
        let fresh = CupRun { dash, class, mirror, ..fresh };
        let run = progress.unfinished().filter(|_| resumes).cloned().unwrap_or(fresh);
        push(Race::in_cup(cup, run, context)?)
    }
}

fn cup_card(cup: Cup, context: &Context) -> Node {
    let (progress, options) = (progress_in(cup, context), context.options());
    let next = progress.unfinished().map_or(0, |run| run.places.len());
    let (status, difficulty, cart) = match progress.unfinished() {
        Some(run) => {
            let place = place(run.place(CupRun::PLAYER));
            (text!("cups-resume", race = next + 1, place = place), run.difficulty, run.cart())
        }
        None => (text!("cups-races", count = Cup::RACES), options.difficulty, options.cart),
    };
    let who = match context.party.playing().len() {
        0 => cart.into(),
        people => text!("players", count = people),
    };
    let terms = text!("cups-terms", who = who, difficulty = Text::from(difficulty));
    let is_dash = progress.unfinished().map_or(context.settings.dash, |run| run.dash);
    let terms = dotted([if is_dash { RulesKind::Dash } else { RulesKind::Race }.into(), terms]);
    let words = column([
        label(cup.into(), 19.0, INK).centred().max_lines(2),
        label(status, 12.0, INK).centred(),
        label(terms, 11.0, SLATE).centred(),
        grid(4, 1.0, Difficulty::ALL.map(|difficulty| trophy(&progress, difficulty))),
    ])
    .gap(2.0);
    let entry = context.as_chosen(Entry::built_in_at(cup.track(next)));
    let view = entry.inspection.raceable().map(|track| picture(Picture::Track(track.clone())));
    let content = match context.is_portrait() {
        true => row(view.map(|view| view.width(80.0))).with([words.fill().min_width(0.0)]),
        false => {
            let height = if context.is_roomy() { 72.0 } else { 44.0 };
            column(view.map(|view| view.height(height))).with([words])
        }
    };
    button_of(Choice::Enter(cup), cup.into(), content).padding(8.0, 8.0)
}

fn trophy(progress: &CupProgress, difficulty: Difficulty) -> Node {
    let won = progress.trophy(difficulty);
    let colour = won.map_or(INK.with_alpha(0.16), |won| METALS[usize::from(won.place) - 1]);
    let caption = |words: Text| label(words, 9.5, SLATE).centred().one_line();
    column([picture(Picture::Trophy(colour)).height(32.0), caption(difficulty.into())])
        .with(won.filter(|won| won.assisted).map(|_| caption(text!("cups-assisted"))))
        .gap(0.0)
}
