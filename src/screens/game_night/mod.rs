//! What the friends will play: a whole evening or single matches, and with how many bots and laps.

use super::evening::{Scoreboard, ask_to_replace};
use super::parts::sheet;
use super::{Change, Node, Screen, open, push};
use crate::ai::Difficulty;
use crate::context::{Context, cycle};
use crate::party::{Evening, GameNight};
use crate::play::MatchOptions;
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
enum Choice {
    CarryOn,
    NewEvening,
    ConfirmNewEvening,
    SingleMatch,
    Bots(isize),
    Level(isize),
    Laps(isize),
    Rounds(isize),
}

pub struct GameNightScreen;

impl Screen for GameNightScreen {
    fn name(&self) -> &'static str {
        "game-night"
    }

    fn layout(&self, context: &Context) -> Node {
        let night = &context.settings.party;
        let carry_on = night.unfinished_evening().map(|evening| {
            let line =
                text!("evening-round", round = evening.played + 1, rounds = evening.playlist.len());
            card(Choice::CarryOn, Icon::Play, text!("evening-carry-on"), line)
        });
        let line = text!("evening-start-line", rounds = night.rounds());
        let start = card(Choice::NewEvening, Icon::Dice, text!("evening-start"), line);
        let last = night.evening.as_ref().filter(|_| carry_on.is_none()).map(|_| {
            card(Choice::CarryOn, Icon::Podium, text!("evening-last"), text!("evening-last-line"))
        });
        let single = card(
            Choice::SingleMatch,
            Icon::Flag,
            text!("night-single"),
            text!("night-single-line"),
        );

        let plans = carry_on.into_iter().chain([start, single]).chain(last);

        let choice = |name: Text, reading: Text, action: fn(isize) -> Choice| {
            stepper(name, reading, false, action)
        };
        let bots = night.bots_beside(context.party.seats.len());
        let choices = [
            choice(
                text!("night-bots"),
                night.bots.map_or(text!("night-usual-bots", count = bots), |_| Text::figure(bots)),
                Choice::Bots,
            ),
            choice(text!("night-level"), context.options().difficulty.into(), Choice::Level),
            choice(
                text!("night-laps"),
                night.laps().map_or(text!("night-own-laps"), Text::figure),
                Choice::Laps,
            ),
            choice(text!("night-rounds"), Text::figure(night.rounds()), Choice::Rounds),
        ];
        let columns = if context.is_portrait() { 1 } else { 2 };
        let body = column(plans).with([grid(columns, 6.0, choices)]);
        sheet(text!("night-title"), body, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let (night, people) = (&mut context.settings.party, context.party.seats.len());
        match action.get()? {
            Choice::CarryOn => return open(Scoreboard::default()),
            Choice::NewEvening if night.has_points_to_lose() => {
                return push(ask_to_replace(Choice::ConfirmNewEvening));
            }
            Choice::NewEvening | Choice::ConfirmNewEvening => {
                night.evening = Some(Evening::shuffled(night.rounds(), context.date));
                return open(Scoreboard::default());
            }
            Choice::SingleMatch => return Some(Change::Home),
            Choice::Bots(by) => {
                // One fewer than none leaves it to the game again.
                let bots = night.bots_beside(people).checked_add_signed(by);
                night.bots = bots.map(|bots| bots.min(MatchOptions::FULL_GRID - people));
            }
            Choice::Level(by) => {
                cycle(&mut context.launch.race.difficulty, by, &Difficulty::ALL);
                context.settings.difficulty = context.launch.race.difficulty;
            }
            Choice::Laps(by) => _ = cycle(&mut night.laps, by, &GameNight::LAPS),
            Choice::Rounds(by) => _ = cycle(&mut night.rounds, by, &GameNight::ROUNDS),
        }
        None
    }
}
