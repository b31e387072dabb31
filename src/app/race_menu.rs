//! A race's buttons and shortcuts, at each of its stages.

use super::layout::{self, Dialog, Page};
use super::menu::Nav;
use super::{Action, Button, Opponent, RaceScreen, Scoreboard, Stage};
use crate::controls::Command;
use crate::math::{Vec2, vec2};

impl RaceScreen {
    pub(super) fn shortcut(&self, nav: Option<Nav>, command: Option<Command>) -> Option<Action> {
        match (nav, command, self.stage) {
            // A party has no restart key: Backspace is next to Enter, and one slip would end the
            // race.
            (_, Some(Command::Restart), _) if !self.controllers.is_empty() => None,
            // A cup race cannot be restarted once it is finished.
            (_, Some(Command::Restart), _) if self.cup().is_some() && self.finish.is_some() => None,
            (_, Some(Command::Restart), _) => Some(Action::Restart),
            (Some(Nav::Back), ..) if self.is_test_drive() => Some(Action::Title),
            (Some(Nav::Back), _, Stage::Results) => Some(Action::Title),
            (Some(Nav::Back), _, stage) | (_, Some(Command::Pause), stage) => {
                Some(if stage == Stage::Paused { Action::Resume } else { Action::Pause })
            }
            _ => None,
        }
    }

    pub fn dialog(&self, screen: Vec2) -> Dialog {
        let rows = self.game().world.carts.len().min(Self::RESULT_ROWS) as f32;
        let body = match self.stage {
            Stage::Results if self.trial().is_some() => vec2(330.0, 216.0),
            Stage::Results => vec2(330.0, 26.0 * rows + 44.0),
            _ => vec2(300.0, 110.0),
        };
        layout::dialog(screen, body, self.choices().len())
    }

    /// The actions of the current stage's buttons, in rows.
    fn choices(&self) -> Vec<Vec<Action>> {
        use Action::*;
        let column =
            |actions: &[Action]| Vec::from_iter(actions.iter().map(|&action| vec![action]));
        let with_replay =
            |actions: &[Action]| [column(actions), vec![vec![Watch, SaveReplay]]].concat();
        match self.stage {
            Stage::Paused if self.pause_dialog_hidden => column(&[Resume]),
            Stage::Paused => column(&[Resume, Restart, OpenSettings, Title]),
            Stage::Results if let Some(trial) = self.trial() => {
                let other = if trial.opponent == Opponent::OwnBest {
                    Opponent::Champion
                } else {
                    Opponent::OwnBest
                };
                vec![
                    vec![RaceAgain],
                    vec![Trial(other)],
                    vec![NextTrack, Title],
                    vec![Watch, Share, SaveReplay],
                ]
            }
            Stage::Results => match (self.cup(), self.finish.as_ref().map(|finish| finish.board)) {
                (None, _) => with_replay(&[RaceAgain, NextTrack, Title]),
                (Some(_), Some(Scoreboard::Times)) => with_replay(&[Show(Scoreboard::Standings)]),
                (Some(_), Some(Scoreboard::Podium)) => column(&[Title]),
                (Some((_, run)), _) if run.is_over() => column(&[Show(Scoreboard::Podium)]),
                (Some(_), _) => column(&[NextInCup, Title]),
            },
            Stage::Countdown | Stage::Racing if self.is_test_drive() => {
                column(&[Title, Reset, Restart])
            }
            Stage::Countdown | Stage::Racing if self.trial().is_some() => {
                column(&[Pause, Reset, Restart])
            }
            Stage::Countdown | Stage::Racing if !self.has_slider() => column(&[Pause]),
            Stage::Countdown | Stage::Racing => column(&[Pause, Reset]),
            Stage::Finished | Stage::Lab | Stage::Replay => Vec::new(),
        }
    }

    pub(super) fn buttons(&self, page: Page) -> Vec<Button> {
        let areas = match self.stage {
            _ if self.shows_dialog() => self.dialog(page.size).rows,
            Stage::Paused => vec![layout::resume_button(page.size)],
            _ => page.hud().buttons.to_vec(),
        };
        Button::in_rows(self.choices(), areas)
    }
}
