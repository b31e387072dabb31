//! An evening between its rounds: the running score and what is next, and at the end the awards.

pub(super) mod finale;

use std::any::Any;
use std::fmt::Debug;

use super::lobby::Lobby;
use super::parts::{CEREMONY, dialog, is_drift_key, table, team_totals};
use super::question::Question;
use super::race::Race;
use super::{Change, Input, Node, Picture, Response, Screen, push, replace};
use crate::context::{Context, Entry};
use crate::party::{Evening, Round};
use crate::ui::palette::{INK, RED, SLATE};
use crate::ui::widgets::*;
use crate::ui::{Action, Back, Icon};
use crate::words::{Text, dotted, text};

/// The rounds that are listed before the first.
const MOST_LISTED: usize = 8;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Play,
    Skip,
    Players,
    Done,
}

/// It shows the evening that is in the settings, so leaving it loses nothing.
#[derive(Default)]
pub struct Scoreboard {
    /// The seconds for which the finale has been showing.
    age: f32,
}

/// Asks before a new evening takes the place of one that is under way.
pub fn ask_to_replace(action: impl Any + Debug) -> Question {
    Question::new(
        text!("evening-replace-title"),
        text!("evening-replace-body"),
        text!("evening-keep"),
    )
    .or(action, text!("evening-replace"))
}

pub(super) fn scores(evening: &Evening) -> Node {
    let (roster, score) = (evening.roster(), |index: usize| &evening.scores[index]);
    let titles = [Text::figure(""), text!("evening-latest"), text!("standings-points")];
    let placings = Vec::from_iter((0..roster.len()).map(|index| (index + 1, index)));
    let people = table(titles, &placings, &roster, |index| {
        let latest = score(index).latest.map_or("-".to_owned(), |points| format!("+{points}"));
        [Text::Figure(latest), Text::figure(score(index).points)]
    });
    column([people]).with(team_totals(&evening.teams))
}

pub(super) fn title_of(round: &Round) -> [Text; 2] {
    [
        round.rules.into(),
        Entry::built_in(&round.track).map_or(Text::user(&round.track), |it| it.name()),
    ]
}

pub(super) fn playlist(evening: &Evening) -> Node {
    let rounds = evening.playlist.iter().enumerate().skip(evening.played).take(MOST_LISTED);
    let lines = rounds.map(|(index, round)| {
        let number = label(Text::figure(index + 1), 13.5, SLATE).right_aligned().width(20.0);
        row([number, label(dotted(title_of(round)), 13.5, INK).fill().min_width(0.0)])
    });
    column(lines).gap(4.0)
}

fn next_round(round: &Round, context: &Context) -> Node {
    let entry = Entry::built_in(&round.track).map(|entry| context.as_chosen(&entry));
    let track = entry.as_ref().and_then(|entry| entry.inspection.raceable());
    let height = if context.is_roomy() { 96.0 } else { 48.0 };
    let [rules, name] = title_of(round);
    let content = column(track.map(|track| picture(Picture::Track(track.clone())).height(height)))
        .with([label(rules, 18.0, INK).centred().max_lines(2), label(name, 13.0, INK).centred()]);
    button_of(Choice::Play, text!("front-play"), content.gap(2.0)).padding(8.0, 8.0)
}

impl Screen for Scoreboard {
    fn name(&self) -> &'static str {
        "evening"
    }

    fn layout(&self, context: &Context) -> Node {
        let Some(evening) = &context.settings.party.evening else {
            return dialog(
                text!("night-title"),
                column([]),
                vec![button(Back, text!("done"))],
                context,
            );
        };
        let Some(round) = evening.round() else { return finale::page(evening, self.age, context) };
        let title =
            text!("evening-round", round = evening.played + 1, rounds = evening.playlist.len());
        let title = dotted(evening.cup.map(Text::from).into_iter().chain([title]));
        let has_players = !context.party.playing().is_empty();
        let body =
            column([if evening.scores.is_empty() { playlist(evening) } else { scores(evening) }])
                .with((!has_players).then(|| label(text!("evening-too-few"), 13.0, RED).centred()));
        let buttons = vec![
            next_round(round, context).lit_if(has_players).enabled_if(has_players),
            even_row([
                tool(Choice::Players, text!("evening-players"), Icon::Friends),
                tool(Choice::Skip, text!("evening-skip"), Icon::Step),
                tool(Back, text!("results-menu"), Icon::Back),
            ]),
        ];
        dialog(title, body, buttons, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get()? {
            Choice::Play => push(Race::in_evening(context)?),
            Choice::Done => Some(Change::Pop),
            Choice::Players => push(Lobby::in_passing(context)),
            Choice::Skip => {
                context.settings.party.evening.as_mut()?.played += 1;
                // The screen is replaced, so that a double tap cannot skip two.
                replace(Scoreboard::default())
            }
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        match input {
            Input::Press { control, .. } if is_drift_key(control, context) => Response::Used,
            _ => Response::Ignored,
        }
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        self.age +=
            if context.settings.party.unfinished_evening().is_none() { seconds } else { 0.0 };
        None
    }

    fn is_busy(&self, context: &Context) -> bool {
        !context.settings.reduced_motion && self.age > 0.0 && self.age < CEREMONY
    }
}
