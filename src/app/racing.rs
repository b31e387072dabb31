//! The race screen, from the countdown to the results.

use super::finish::Finish;
use super::live::Live;
use super::trace::TraceLine;
use super::{Cast, Entry, Launch, Opponent, Scene, Seat, Trial, notice};
use crate::ai::{Contest, RaceOptions};
use crate::career::{Career, Cup, CupRun};
use crate::controls::Rig;
use crate::math::Vec2;
use crate::replay::Verdict;
use crate::sim::{CartInput, Handling, Race};
use crate::track::{MAX_LAPS, Medal, Medals};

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
    /// Not in a race at all; only the trace says these.
    Lab,
    Replay,
}

pub enum Occasion {
    Quick,
    Cup(Cup, CupRun),
    Trial(Trial),
    /// Alone and at once, from a place on the floor or else from the grid.
    TestDrive(Option<Vec2>),
}

pub struct RaceScreen {
    pub stage: Stage,
    /// The player's cart starts last, with everyone to overtake.
    pub player: usize,
    /// With friends, what each person drives with; the last of them is the `player`.
    pub rigs: Vec<Rig>,
    pub demo: bool,
    /// The file as last seen, which may be broken or newer than the version being `raced`.
    pub source: Entry,
    pub raced: Entry,
    pub trial: Option<Trial>,
    pub test_from: Option<Option<Vec2>>,
    /// The run includes this race once its result has been entered.
    pub cup: Option<(Cup, CupRun)>,
    pub finish: Option<Finish>,
    /// A lesson in another setup, or a bot's demonstration, sets no record.
    is_the_game: bool,
    /// Paused without the dialog, so that an author can see each save.
    pub(super) uncovered: bool,
    live: Live,
    options: RaceOptions,
    reset_asked: bool,
}

impl RaceScreen {
    pub const RESULT_ROWS: usize = 8;

    pub(super) fn new(
        source: Entry,
        launch: &Launch,
        occasion: Occasion,
        seats: &[Seat],
    ) -> Result<RaceScreen, String> {
        let mut options = launch.race.clone();
        let test_from = if let Occasion::TestDrive(from) = occasion { Some(from) } else { None };
        let (cup, trial) = match occasion {
            Occasion::TestDrive(_) => {
                (options.carts, options.laps) = (1, Some(MAX_LAPS));
                (None, None)
            }
            Occasion::Quick => (None, None),
            Occasion::Cup(cup, run) => {
                let (CupRun { difficulty, cart, .. }, seed) = (run.clone(), run.seed());
                options = RaceOptions {
                    carts: CupRun::CARTS,
                    seed,
                    difficulty,
                    cart,
                    ..RaceOptions::default()
                };
                (Some((cup, run)), None)
            }
            Occasion::Trial(trial) => {
                (options.carts, options.laps) = (1, trial.laps);
                (None, Some(trial))
            }
        };
        let seats = if trial.is_some() || test_from.is_some() { &[] } else { seats };
        if let [friends @ .., last] = seats {
            (options.friends, options.cart) =
                (friends.iter().map(|seat| seat.cart).collect(), last.cart);
            // Two hands on one handle take the whole keyboard.
            (options.carts, options.handling) =
                (options.carts.max(seats.len()), Handling::Standard);
        }
        let player = options.carts - 1;
        let mut contest = line_up(&source, &options, launch.demo)?;
        if let Some(from) = test_from {
            contest = Contest::over(contest.race.dropped_in(from), &options);
        }
        Ok(RaceScreen {
            test_from,
            stage: Stage::Countdown,
            player,
            rigs: seats.iter().map(|seat| seat.rig).collect(),
            demo: launch.demo,
            live: Live::new(contest, player, launch.trace),
            raced: source.clone(),
            source,
            cup,
            trial,
            finish: None,
            is_the_game: options.handling == Handling::Standard
                && !launch.demo
                && test_from.is_none(),
            uncovered: false,
            options,
            reset_asked: false,
        })
    }

    /// Runs the countdown on until only `ticks` of it are left.
    pub(super) fn shorten_countdown(&mut self, ticks: u32) {
        while self.race().world.tick + ticks < Race::COUNTDOWN_TICKS {
            self.live.contest.tick(&[]);
        }
    }

    /// Whether the run so far could set a record.
    pub fn counts(&self) -> bool {
        self.is_the_game
            && self.finish.as_ref().map_or(self.race(), Finish::race).counts_for_records()
    }

    /// Enters the result, once there is one and only once. Returns whether it did.
    pub(super) fn enter_result(&mut self, career: &mut Career) -> bool {
        let people = self.cast().people();
        let Some(finish) = self.finish.as_mut().filter(|finish| finish.records.is_none()) else {
            return false;
        };
        let track_id = self.raced.content_id().filter(|_| self.is_the_game);

        let unkept = &mut Career::default();
        finish.enter(people, track_id, self.cup.as_mut(), if self.demo { unkept } else { career });
        !self.demo
    }

    pub fn race(&self) -> &Race {
        &self.live.contest.race
    }

    pub fn cast(&self) -> Cast {
        Cast { carts: self.player + 1, people: self.rigs.len().max(1) }
    }

    pub fn player_drives(&self) -> bool {
        !self.demo && matches!(self.stage, Stage::Countdown | Stage::Racing)
    }

    pub(super) fn advance(
        &mut self,
        seconds: f32,
        pace: f32,
        mut input: impl FnMut(Option<Rig>, bool) -> CartInput,
    ) -> Vec<TraceLine> {
        let (mut trace, people) = (Vec::new(), self.cast().people());
        // The clock runs on through a pause, for the sake of the trace.
        for _ in 0..self.live.begin_frame(seconds, pace) {
            if let Some(mut line) = self.live.trace(self.stage) {
                line.friends =
                    (people.start..self.player).map(|cart| self.race().state_line(cart)).collect();
                trace.push(line);
            }
            let has_bottle = |cart: usize| {
                self.race().bout.as_ref().is_some_and(|bout| bout.shoppers[cart].has_bottle)
            };
            let inputs = people
                .clone()
                .enumerate()
                .map(|(seat, cart)| (cart, input(self.rigs.get(seat).copied(), has_bottle(cart))))
                .collect();
            if self.stage != Stage::Paused {
                self.tick(inputs);
            }
        }
        self.finish.iter_mut().for_each(Finish::advance);
        let ghost = self.trial.as_ref().filter(|trial| trial.ghost.is_some());
        trace
            .iter_mut()
            .for_each(|line| line.verified = ghost.map(|trial| trial.verdict == Verdict::Verified));
        trace
    }

    fn tick(&mut self, mut inputs: Vec<(usize, CartInput)>) {
        let with_the_button = self.rigs.iter().position(|&rig| rig == Rig::Slider).unwrap_or(0);
        inputs[with_the_button].1.reset |= std::mem::take(&mut self.reset_asked);
        // Past the line a bot takes the handle, and the others race on for their real times.
        inputs.retain(|&(cart, _)| !self.demo && self.race().racers[cart].finish_time.is_none());
        self.live.tick(&inputs);
        self.stage = self.running_stage();
        if self.stage == Stage::Finished && self.finish.is_none() {
            self.finish = Some(Finish::of(&mut self.live.contest));
        }
    }

    fn running_stage(&self) -> Stage {
        let race = self.race();
        let mut times = race.racers[self.cast().people()].iter().map(|racer| racer.finish_time);
        match times.try_fold(0.0, |last: f64, time| Some(last.max(time?))) {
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

    /// Whether the mouse or a finger drives anyone.
    pub fn has_slider(&self) -> bool {
        self.rigs.is_empty() || self.rigs.contains(&Rig::Slider)
    }

    pub fn shows_dialog(&self) -> bool {
        matches!(self.stage, Stage::Paused | Stage::Results) && !self.uncovered
    }

    pub(super) fn move_to(&mut self, edited: &Entry) -> Result<(), String> {
        let track = edited.inspection.raceable().ok_or_else(|| notice::first_problem(edited))?;
        // A finished run stands as it was driven; the edit is there for the next.
        if self.finish.is_some() {
            return Ok(());
        }
        // A bout cannot be carried over, so it starts again.
        if self.race().started() && !track.is_arena() && self.race().bout.is_none() {
            let laps = self.options.laps.unwrap_or(track.laps);
            self.live.contest = self.live.contest.moved_to(track.clone(), laps)?;
        } else {
            let left = Race::COUNTDOWN_TICKS.saturating_sub(self.race().world.tick);
            self.live.contest = line_up(edited, &self.options, self.demo)?;
            self.shorten_countdown(left);
        }
        if let Some(trial) =
            self.trial.as_mut().filter(|_| edited.content_id() != self.raced.content_id())
        {
            (trial.opponent, trial.ghost) = (Opponent::OwnBest, None);
        }
        self.trial.take_if(|_| track.is_arena());
        self.raced = edited.clone();
        Ok(())
    }

    /// The best of `medals` that the finished run has earned.
    pub fn medal(&self, medals: Medals) -> Option<Medal> {
        let race = self.race();
        let is_fair = self.counts() && race.laps == race.track.laps && race.bout.is_none();
        medals.earned(race.racers[self.player].finish_time.filter(|_| is_fair)?)
    }

    pub(super) fn resume(&mut self) {
        self.uncovered = false;
        self.stage = self.running_stage();
    }

    pub(super) fn ask_for_reset(&mut self) {
        self.reset_asked = true;
    }

    pub fn scene(&self) -> Scene<'_> {
        let ghost = self.trial.as_ref().and_then(|trial| trial.ghost.as_ref());
        Scene { ghost, cast: self.cast(), ..self.live.scene(true, self.stage != Stage::Paused) }
    }
}

fn line_up(entry: &Entry, options: &RaceOptions, is_demo: bool) -> Result<Contest, String> {
    let (track, source) = entry
        .inspection
        .raceable()
        .zip(entry.source())
        .ok_or_else(|| notice::first_problem(entry))?;
    Contest::recorded(
        track.clone(),
        source,
        options,
        if is_demo { 0 } else { options.friends.len() + 1 },
    )
}
