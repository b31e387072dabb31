//! The results of a match, which open over it. The race under them acts on their answer.

mod event;
mod trial;

use super::board::Board;
use super::checking::{Checking, Purpose};
use super::parts::{barcode, confetti, dialog, is_drift_key, prizes, receipt, team_totals};
use super::session::{Mode, Opponent, Outcome, RaceAction, save_run, share_run};
use super::standings::Standings;
use super::{Change, Input, Node, Response, Screen, answer, push, replace, rules};
use crate::context::{Context, Notice};
use crate::controls::Command;
use crate::party::team_scores;
use crate::play::Match;
use crate::ui::widgets::{button, column, even_row, layers, tool};
use crate::ui::{Action, Icon, Nav};
use crate::words::{Text, driver_name, is_you, place, text};

/// The confetti was thrown at the finish, this many seconds before the results opened.
const CONFETTI_HEAD_START: f32 = 1.5;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Watch,
    Share,
    Save,
    Standings,
    KeepTrack,
    Board,
}

pub struct Results {
    pub outcome: Outcome,
    is_from_editor: bool,
    age: f32,
}

impl Results {
    pub fn new(outcome: Outcome, is_from_editor: bool) -> Results {
        Results { outcome, is_from_editor, age: 0.0 }
    }

    /// How the player who did best has done.
    fn heading(&self) -> Text {
        let Match { spec, rules, .. } = self.outcome.game();
        let placed = spec.roster.players().into_iter().map(|cart| (rules.place(cart), cart));
        let (rank, cart) = placed.min().unwrap_or((1, rules.standings()[0]));
        let name = driver_name(cart, &spec.roster);
        match (is_you(cart, &spec.roster), rank) {
            (_, 1) if rules.sole_leader().is_none() => text!("results-draw"),
            (true, 1) => text!("results-you-win"),
            (true, _) => text!("results-you-came", place = place(rank)),
            (false, 1) => text!("results-wins", name = name),
            (false, _) => text!("results-came", name = name, place = place(rank)),
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Node> {
        let rules = self.outcome.game().spec.rules;
        let leave = if self.is_from_editor { text!("front-editor") } else { text!("results-menu") };
        let next = tool(RaceAction::NextTrack, rules::words(rules, "next"), Icon::Step);
        let next = (!self.is_from_editor && self.outcome.entry.day().is_none()).then_some(next);
        let has_board = matches!(self.outcome.mode, Mode::Trial(_)) && context.server().is_some();
        let board = has_board.then(|| tool(Choice::Board, text!("board"), Icon::Globe));
        let onward =
            next.into_iter().chain(board).chain([tool(RaceAction::Leave, leave, Icon::Back)]);
        let onward = even_row(onward);
        let mut replay = vec![tool(Choice::Watch, text!("watch"), Icon::Film)];
        let mut buttons = match &self.outcome.mode {
            Mode::Cup(..) => vec![button(Choice::Standings, text!("results-standings"))],
            Mode::Event(event, _) => event::buttons(&self.outcome, event, context),
            Mode::Trial(trial) => {
                replay.push(tool(Choice::Share, text!("share"), Icon::Share));
                let is_own = trial.opponent == Opponent::OwnBest;
                let has_ghost = is_own && (self.outcome.is_new_best || trial.ghost.is_some());
                let again = if has_ghost {
                    text!("results-race-ghost")
                } else {
                    text!("results-try-again")
                };
                let other = match is_own {
                    true => button(
                        RaceAction::Trial(Opponent::Champion),
                        text!("results-race-champion"),
                    ),
                    false => {
                        button(RaceAction::Trial(Opponent::OwnBest), text!("results-race-ghost"))
                    }
                };
                vec![button(RaceAction::RaceAgain, again), other, onward]
            }
            Mode::Evening(..) => vec![button(RaceAction::Leave, text!("evening-scores"))],
            Mode::Online => vec![button(RaceAction::Leave, text!("room-back"))],
            Mode::Quick | Mode::Knockout | Mode::TestDrive(_) => {
                vec![button(RaceAction::RaceAgain, rules::words(rules, "again")), onward]
            }
        };
        replay.push(tool(Choice::Save, text!("save"), Icon::Download));
        let is_fleeting = match self.outcome.mode {
            Mode::Quick => self.outcome.entry.recipe.is_some(),
            Mode::Online => self.outcome.entry.is_from_link,
            _ => false,
        };
        if is_fleeting {
            replay.push(tool(Choice::KeepTrack, text!("results-keep"), Icon::Folder));
        }
        buttons.push(even_row(replay));
        buttons
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn layout(&self, context: &Context) -> Node {
        let outcome = &self.outcome;
        let (heading, body) = match &outcome.mode {
            Mode::Trial(trial) => trial::results(outcome, trial, context),
            Mode::Event(event, challenge) => event::results(outcome, event, challenge, context),
            _ => {
                let game = outcome.game();
                let teams = team_totals(&team_scores(game));
                let code = context.is_roomy().then(|| barcode(game.spec.seed));
                (
                    self.heading(),
                    receipt(
                        teams
                            .into_iter()
                            .chain(rules::of(&game.rules).results(outcome))
                            .chain(code),
                    ),
                )
            }
        };
        // A cup's prize waits for its podium.
        let won = prizes(&outcome.rewards).filter(|_| !matches!(outcome.mode, Mode::Cup(..)));
        let body = column(won).with([body.grow()]);
        let confetti = confetti(CONFETTI_HEAD_START + self.age, context)
            .filter(|_| outcome.is_worth_confetti());
        layers(confetti.into_iter().chain([dialog(heading, body, self.buttons(context), context)]))
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let Some(choice) = action.get() else { return Some(Change::Answer(action.clone())) };
        let (spec, mode) = (&self.outcome.game().spec, &self.outcome.mode);
        if let (Choice::Standings, Mode::Cup(cup, run)) = (choice, mode) {
            let rewards = self.outcome.rewards.clone();
            return replace(Standings::after_race(*cup, run.clone(), spec.roster.clone(), rewards));
        }
        if let Choice::Board = choice {
            return push(Board::of(self.outcome.entry.clone(), context)?);
        }
        if let Choice::KeepTrack = choice {
            let entry = &self.outcome.entry;
            context.notice = Some(Notice::good(text!("results-kept", name = entry.name())));
            context.keep_sent_track(entry);
            return None;
        }
        let name = spec.track.name.clone();
        let refuse = |why| context.notice = Some(Notice::bad(text!("no-replay")).saying(&why));
        let run = self.outcome.replay().map_err(refuse).ok()?;
        match choice {
            Choice::Share => share_run(&run, &name, context),
            Choice::Save => save_run(&run, &name, context),
            _ => return push(Checking::new(Text::user(&name), run, Purpose::Watch, context)?),
        }
        None
    }

    /// In a cup, the way out leads through the standings and any podium.
    fn back(&mut self, context: &mut Context) -> Option<Change> {
        match self.outcome.mode {
            Mode::Cup(..) => self.act(&Action::new(Choice::Standings), context),
            _ => answer(RaceAction::Leave),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        let Input::Press { control, .. } = input else { return Response::Ignored };
        let can_restart = !matches!(self.outcome.mode, Mode::Cup(..) | Mode::Online)
            && self.outcome.game().spec.roster.players().len() == 1;
        match context.settings.controls.bindings.command(control) {
            _ if is_drift_key(control, context) => Response::Used,
            Some(Command::Restart) if can_restart && Nav::of(control).is_none() => {
                Response::act(RaceAction::Restart)
            }
            _ => Response::Ignored,
        }
    }

    fn advance(&mut self, seconds: f32, _context: &mut Context) -> Option<Change> {
        self.age += seconds;
        self.outcome.advance();
        None
    }
}
