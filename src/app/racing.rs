//! The race screen, from the countdown to the results.

use super::finish::Finish;
use super::live::Live;
use super::mode::{Lineup, Mode};
use super::trace::TraceLine;
use super::{Entry, Launch, Opponent, Scene, Seat, Trial};
use crate::career::{Career, Cup, CupRun};
use crate::controls::Controller;

use crate::play::{COUNTDOWN_TICKS, Match};
use crate::replay::Verdict;

use crate::sim::CartInput;
use crate::track::{Medal, Medals};

/// Seconds from the finish to the results, so that keys still being pressed choose nothing.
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
    /// These two are not stages of a race. Only the trace uses them.
    Lab,
    Replay,
}

pub struct RaceScreen {
    pub stage: Stage,
    pub mode: Mode,
    /// The last player's cart, which the trace follows.
    pub player: usize,
    /// With friends, what each player drives with.
    pub controllers: Vec<Controller>,
    pub demo: bool,
    /// The file as last seen, which may be broken or newer than the version being `raced`.
    pub source: Entry,
    pub raced: Entry,
    pub finish: Option<Finish>,
    /// Whether it is paused without the dialog, so that an author can see each save.
    pub(super) pause_dialog_hidden: bool,
    live: Live,
    lineup: Lineup,
    reset_asked: bool,
}

impl RaceScreen {
    pub const RESULT_ROWS: usize = 8;

    pub(super) fn new(
        source: Entry,
        launch: &Launch,
        mode: Mode,
        seats: &[Seat],
    ) -> Result<RaceScreen, String> {
        let seats = if mode.is_solo() { &[] } else { seats };
        let lineup = Lineup::new(&mode, launch, seats);
        let runner = lineup.runner(&source)?;
        let player = runner.game.spec.roster.players().pop().unwrap_or(0);
        Ok(RaceScreen {
            stage: Stage::Countdown,
            mode,
            player,
            controllers: seats.iter().map(|seat| seat.controller).collect(),
            demo: launch.demo,
            live: Live::new(runner, player, launch.trace),
            raced: source.clone(),
            source,
            finish: None,
            pause_dialog_hidden: false,
            lineup,
            reset_asked: false,
        })
    }

    pub fn game(&self) -> &Match {
        &self.live.runner.game
    }

    /// The players' carts, by seat.
    pub fn players(&self) -> Vec<usize> {
        self.game().spec.roster.players()
    }

    pub fn trial(&self) -> Option<&Trial> {
        if let Mode::Trial(trial) = &self.mode { Some(trial) } else { None }
    }

    pub fn cup(&self) -> Option<(Cup, &CupRun)> {
        if let Mode::Cup(cup, run) = &self.mode { Some((*cup, run)) } else { None }
    }

    pub fn is_test_drive(&self) -> bool {
        matches!(self.mode, Mode::TestDrive(_))
    }

    /// Runs the countdown on until only `ticks` of it are left.
    pub(super) fn shorten_countdown(&mut self, ticks: u32) {
        while self.game().world.tick + ticks < self.game().world.start_tick {
            self.live.runner.tick(&[]);
        }
    }

    /// Whether the run so far has been neither slowed nor edited.
    pub fn is_fair(&self) -> bool {
        self.finish.as_ref().map_or(&self.live.runner, Finish::runner).counts_for_records()
    }

    /// Whether the run so far could set a record. A non-standard setup, a bot or a test drive
    /// cannot.
    pub fn counts(&self) -> bool {
        self.is_fair()
            && self.game().spec.setup.is_standard()
            && !self.demo
            && !self.is_test_drive()
    }

    /// Enters the result, once there is one and only once. Returns whether it did.
    pub(super) fn enter_result(&mut self, career: &mut Career) -> bool {
        let track_id = self.raced.content_id().filter(|_| self.counts());
        let Some(finish) = self.finish.as_mut().filter(|finish| finish.records.is_none()) else {
            return false;
        };
        let unkept = &mut Career::default();
        let career = if self.demo { unkept } else { career };
        finish.enter_records(track_id, career);
        if let Mode::Cup(cup, run) = &mut self.mode {
            finish.enter_in_cup(*cup, run, career);
        }
        !self.demo
    }

    pub fn player_drives(&self) -> bool {
        !self.demo && matches!(self.stage, Stage::Countdown | Stage::Racing)
    }

    /// Runs one frame. `input` gives each player's input, from their device and whether they have
    /// something to throw.
    pub(super) fn advance(
        &mut self,
        seconds: f32,
        pace: f32,
        mut input: impl FnMut(Option<Controller>, bool) -> CartInput,
    ) -> Vec<TraceLine> {
        let (mut trace, players) = (Vec::new(), self.players());
        // The clock runs on through a pause, so that the trace keeps being written.
        for _ in 0..self.live.begin_frame(seconds, pace) {
            if let Some(mut line) = self.live.trace(self.stage) {
                let friends = players.iter().filter(|&&cart| cart != self.player);
                line.friends = friends.map(|&cart| self.game().state_line(cart)).collect();
                trace.push(line);
            }
            let inputs = players.iter().enumerate().map(|(seat, &cart)| {
                (
                    cart,
                    input(self.controllers.get(seat).copied(), self.game().rules.can_throw(cart)),
                )
            });
            let inputs = inputs.collect();
            if self.stage != Stage::Paused {
                self.tick(inputs);
            }
        }
        self.finish.iter_mut().for_each(Finish::advance);
        let ghost = self.trial().filter(|trial| trial.ghost.is_some());
        trace
            .iter_mut()
            .for_each(|line| line.verified = ghost.map(|trial| trial.verdict == Verdict::Verified));
        trace
    }

    fn tick(&mut self, mut inputs: Vec<(usize, CartInput)>) {
        let with_the_button = self
            .controllers
            .iter()
            .position(|&controller| controller == Controller::Slider)
            .unwrap_or(0);
        inputs[with_the_button].1.reset |= std::mem::take(&mut self.reset_asked);
        // Past the line a bot takes the handle, and the others race on for their real times.
        inputs.retain(|&(cart, _)| !self.demo && self.game().rules.done_since(cart).is_none());
        self.live.tick(&inputs);
        self.stage = self.running_stage();
        if self.stage == Stage::Finished && self.finish.is_none() {
            self.finish = Some(Finish::of(&mut self.live.runner));
        }
    }

    fn running_stage(&self) -> Stage {
        let Match { world, rules, .. } = self.game();
        let mut times = self.players().into_iter().map(|cart| rules.done_since(cart));
        match times.try_fold(0.0, |last: f64, time| Some(last.max(time?))) {
            Some(time) if world.time() > time + FINISH_PAUSE => Stage::Results,
            Some(_) => Stage::Finished,
            None if world.started() => Stage::Racing,
            None => Stage::Countdown,
        }
    }

    pub(super) fn pause(&mut self) {
        if matches!(self.stage, Stage::Countdown | Stage::Racing) {
            self.stage = Stage::Paused;
        }
    }

    /// Takes the pause dialog away, if the track is a file that someone may be editing.
    pub(super) fn hide_pause_dialog(&mut self) {
        self.pause_dialog_hidden = self.stage == Stage::Paused && self.source.path.is_some();
    }

    /// Whether the mouse or a finger drives anyone.
    pub fn has_slider(&self) -> bool {
        self.controllers.is_empty() || self.controllers.contains(&Controller::Slider)
    }

    pub fn shows_dialog(&self) -> bool {
        matches!(self.stage, Stage::Paused | Stage::Results) && !self.pause_dialog_hidden
    }

    pub(super) fn move_to(&mut self, edited: &Entry) -> Result<(), String> {
        let fresh = self.lineup.runner(edited)?;
        // A finished run is left as it was driven. The edit applies to the next one.
        if self.finish.is_some() {
            return Ok(());
        }
        if !self.live.runner.carry_over(&fresh.game.spec) {
            let left = COUNTDOWN_TICKS.saturating_sub(self.game().world.tick);
            self.live.runner = fresh;
            self.shorten_countdown(left);
        }
        match &mut self.mode {
            Mode::Trial(_) if edited.trial_laps().is_none() => self.mode = Mode::Quick,
            Mode::Trial(trial) if edited.content_id() != self.raced.content_id() => {
                (trial.opponent, trial.ghost) = (Opponent::OwnBest, None)
            }
            _ => {}
        }
        self.raced = edited.clone();
        Ok(())
    }

    /// The best of `medals` that the finished run has earned.
    pub fn medal(&self, medals: Medals) -> Option<Medal> {
        let Match { spec, rules, .. } = self.game();
        let is_eligible = self.counts() && spec.has_usual_laps();
        medals.earned(rules.finish_time(self.player).filter(|_| is_eligible)?)
    }

    pub(super) fn resume(&mut self) {
        self.pause_dialog_hidden = false;
        self.stage = self.running_stage();
    }

    pub(super) fn ask_for_reset(&mut self) {
        self.reset_asked = true;
    }

    pub fn scene(&self) -> Scene<'_> {
        let ghost = self.trial().and_then(|trial| trial.ghost.as_ref());
        Scene { ghost, ..self.live.scene(true, self.stage != Stage::Paused) }
    }
}
