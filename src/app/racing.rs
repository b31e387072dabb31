//! The race screen, from the countdown to the results.

use std::sync::Arc;

use super::finish::{Finish, Scoreboard};
use super::layout::{self, Dialog, Page};
use super::live::{Live, TraceLine};
use super::menu::Nav;
use super::{Action, Button, Entry, Launch, Scene};
use crate::ai::{Contest, RaceOptions};
use crate::career::{Career, Cup, CupRun};
use crate::controls::Command;
use crate::math::{Vec2, vec2};
use crate::sim::{CartInput, Handling, Race};
use crate::track::Track;

/// Seconds from the finish to the results, in which keys still mashed choose nothing.
const FINISH_PAUSE: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Countdown,
    Racing,
    Paused,
    /// Over the line, with the results about to show.
    Finished,
    Results,
    /// Not in a race at all; only the trace says this.
    Lab,
}

pub struct RaceScreen {
    pub stage: Stage,
    /// The player's cart starts last, with everyone to overtake.
    pub player: usize,
    pub demo: bool,
    /// The file as last seen. If that is broken, the race is on an earlier version of it.
    pub source: Entry,
    /// The run includes this race once its result has been entered.
    pub cup: Option<(Cup, CupRun)>,
    pub finish: Option<Finish>,
    /// A lesson in another setup, or a bot's demonstration, sets no record.
    is_the_game: bool,
    /// Paused without the dialog, so that an author can see each save.
    uncovered: bool,
    live: Live,
    reset_asked: bool,
}

impl RaceScreen {
    pub const RESULT_ROWS: usize = 8;

    pub(super) fn new(
        track: Arc<Track>,
        source: Entry,
        launch: &Launch,
        cup: Option<(Cup, CupRun)>,
    ) -> Result<RaceScreen, String> {
        let options = cup.as_ref().map_or(launch.race.clone(), |(_, run)| RaceOptions {
            carts: CupRun::CARTS,
            seed: run.seed(),
            difficulty: run.difficulty,
            cart: run.cart,
            ..RaceOptions::default()
        });
        let player = options.carts - 1;
        Ok(RaceScreen {
            stage: Stage::Countdown,
            player,
            demo: launch.demo,
            source,
            cup,
            finish: None,
            is_the_game: options.handling == Handling::Standard && !launch.demo,
            uncovered: false,
            live: Live::new(Contest::new(track, &options)?, player, launch.trace),
            reset_asked: false,
        })
    }

    /// Enters the result, once there is one and only once. Returns whether it did.
    pub(super) fn enter_result(&mut self, career: &mut Career) -> bool {
        let Some(finish) = self.finish.as_mut().filter(|finish| finish.records.is_none()) else {
            return false;
        };
        // A file that has since been broken or edited is not the track that was raced.
        let is_as_raced = self
            .source
            .inspection
            .raceable()
            .is_some_and(|track| Arc::ptr_eq(track, &finish.race().track));
        let track_id = self.source.content_id().filter(|_| self.is_the_game && is_as_raced);
        let unkept = &mut Career::default();
        finish.enter(
            self.player,
            track_id,
            self.cup.as_mut(),
            if self.demo { unkept } else { career },
        );
        !self.demo
    }

    pub fn race(&self) -> &Race {
        &self.live.contest.race
    }

    pub fn player_drives(&self) -> bool {
        !self.demo && matches!(self.stage, Stage::Countdown | Stage::Racing)
    }

    pub(super) fn advance(
        &mut self,
        seconds: f32,
        pace: f32,
        mut input: impl FnMut() -> CartInput,
    ) -> Vec<TraceLine> {
        let mut trace = Vec::new();
        // The clock runs on through a pause, for the sake of the trace.
        for _ in 0..self.live.begin_frame(seconds, pace) {
            trace.extend(self.live.trace(self.stage));
            let input = input();
            if self.stage != Stage::Paused {
                self.tick(input);
            }
        }
        self.finish.iter_mut().for_each(Finish::advance);
        trace
    }

    fn tick(&mut self, mut input: CartInput) {
        input.reset |= std::mem::take(&mut self.reset_asked);
        // Past the line a bot takes the handle, and the others race on for their real times.
        self.live.tick(self.player_drives().then_some(input));
        self.stage = self.running_stage();
        if self.stage == Stage::Finished && self.finish.is_none() {
            self.finish = Some(Finish::of(&self.live.contest));
        }
    }

    fn running_stage(&self) -> Stage {
        let race = self.race();
        match race.racers[self.player].finish_time {
            Some(time) if race.time() > time + FINISH_PAUSE => Stage::Results,
            Some(_) => Stage::Finished,
            None if race.started() => Stage::Racing,
            None => Stage::Countdown,
        }
    }

    pub(super) fn pause(&mut self) {
        if matches!(self.stage, Stage::Countdown | Stage::Racing) {
            self.stage = Stage::Paused;
        }
    }

    /// Takes the pause dialog away, if the track is a file that someone may be editing.
    pub(super) fn uncover(&mut self) {
        self.uncovered = self.stage == Stage::Paused && self.source.path.is_some();
    }

    pub fn shows_dialog(&self) -> bool {
        matches!(self.stage, Stage::Paused | Stage::Results) && !self.uncovered
    }

    pub(super) fn move_to(&mut self, track: Arc<Track>, launch: &Launch) -> Result<(), String> {
        // A finished run stands as it was driven; the edit is there for the next.
        if self.race().racers[self.player].finish_time.is_some() {
            return Ok(());
        }
        let laps = launch.race.laps.unwrap_or(track.laps);
        self.live.contest = self.live.contest.moved_to(track, laps)?;
        Ok(())
    }

    /// The best medal that the finished run has earned, if the track sets any.
    pub fn medal(&self) -> Option<&'static str> {
        let race = self.race();
        let fair = race.counts_for_records() && race.laps == race.track.laps && !self.demo;
        let time = race.racers[self.player].finish_time.filter(|_| fair)?;
        race.track
            .file
            .medals?
            .listed()
            .find(|(_, limit)| time <= f64::from(*limit))
            .map(|(name, _)| name)
    }

    pub(super) fn resume(&mut self) {
        self.uncovered = false;
        self.stage = self.running_stage();
    }

    pub(super) fn ask_for_reset(&mut self) {
        self.reset_asked = true;
    }

    pub(super) fn shortcut(&self, nav: Option<Nav>, command: Option<Command>) -> Option<Action> {
        match (nav, command, self.stage) {
            // A cup's result stands.
            (_, Some(Command::Restart), _) if self.cup.is_some() && self.finish.is_some() => None,
            (_, Some(Command::Restart), _) => Some(Action::Restart),
            (Some(Nav::Back), _, Stage::Results) => Some(Action::Title),
            (Some(Nav::Back), _, stage) | (_, Some(Command::Pause), stage) => {
                Some(if stage == Stage::Paused { Action::Resume } else { Action::Pause })
            }
            _ => None,
        }
    }

    pub fn dialog(&self, screen: Vec2) -> Dialog {
        let rows = self.race().racers.len().min(Self::RESULT_ROWS) as f32;
        let body = match self.stage {
            Stage::Results => vec2(330.0, 26.0 * rows + 44.0),
            _ => vec2(300.0, 110.0),
        };
        layout::dialog(screen, body, self.choices().len())
    }

    fn choices(&self) -> &'static [Action] {
        match self.stage {
            Stage::Paused if self.uncovered => &[Action::Resume],
            Stage::Paused => {
                &[Action::Resume, Action::Restart, Action::OpenSettings, Action::Title]
            }
            Stage::Results => match (&self.cup, self.finish.as_ref().map(|finish| finish.board)) {
                (None, _) => &[Action::RaceAgain, Action::NextTrack, Action::Title],
                (Some(_), Some(Scoreboard::Times)) => &[Action::Show(Scoreboard::Standings)],
                (Some(_), Some(Scoreboard::Podium)) => &[Action::Title],
                (Some((_, run)), _) if run.is_over() => &[Action::Show(Scoreboard::Podium)],
                (Some(_), _) => &[Action::NextInCup, Action::Title],
            },
            Stage::Countdown | Stage::Racing => &[Action::Pause, Action::Reset],
            Stage::Finished | Stage::Lab => &[],
        }
    }

    pub(super) fn buttons(&self, page: Page) -> Vec<Button> {
        let areas = match self.stage {
            _ if self.shows_dialog() => self.dialog(page.size).buttons,
            Stage::Paused => vec![layout::resume_button(page.size)],
            _ => page.hud().buttons.to_vec(),
        };
        self.choices().iter().zip(areas).map(|(&action, area)| Button { action, area }).collect()
    }

    pub fn scene(&self) -> Scene<'_> {
        self.live.scene(true, self.stage != Stage::Paused)
    }
}
