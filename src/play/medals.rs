//! The times to beat on a track. Unless its file sets them, each is a real run.

use std::sync::Arc;

use super::{MatchOptions, Recording, Runner, TrackSource};
use crate::ai::Difficulty;
use crate::sim::{Class, Model};
use crate::sorting::Arrange;
use crate::track::{Medal, Medals, Track};

/// A medal whose bot did not finish allows this many times as long as the one above it.
const STEP_WITHOUT_A_RUN: f64 = 1.1;
/// The champion's metres a second, on a track that no bot finishes.
const GUESSED_SPEED: f64 = 8.0;

/// The bots' runs, done a piece at a time so that no frame waits for them.
pub struct MedalRuns {
    track: Arc<Track>,
    class: Class,
    /// The laps that the bots drive.
    laps: u32,
    source: TrackSource,
    waiting: Vec<(Medal, Difficulty, Model)>,
    running: Option<(Medal, Runner)>,
    /// The fastest run for each medal.
    times: [Option<f64>; 4],
    /// The recording of the fastest run of all.
    champion: Option<Recording>,
}

impl MedalRuns {
    /// Without a `champion`'s run, the best of the expert bot's in the first six carts stands in.
    pub fn new(
        track: Arc<Track>,
        class: Class,
        source: TrackSource,
        champion: Option<Recording>,
    ) -> MedalRuns {
        let mut waiting = vec![
            (Medal::Bronze, Difficulty::Easy, Model::Classic),
            (Medal::Silver, Difficulty::Normal, Model::Classic),
            (Medal::Gold, Difficulty::Hard, Model::Classic),
        ];
        let experts = Model::STARTERS.map(|model| (Medal::Champion, Difficulty::Expert, model));
        waiting.extend(experts.into_iter().filter(|_| champion.is_none()));
        let times = [None, None, None, champion.as_ref().and_then(Recording::solo_time)];
        let laps = track.laps;
        MedalRuns { track, class, laps, source, waiting, running: None, times, champion }
    }

    /// Has the bots drive no more than `laps`. Any laps that are left count as long as their last.
    pub fn estimated_from(self, laps: u32) -> MedalRuns {
        MedalRuns { laps: self.laps.min(laps), ..self }
    }

    pub fn is_done(&self) -> bool {
        self.running.is_none() && self.waiting.is_empty()
    }

    /// Runs at most `ticks` more.
    pub fn advance(&mut self, ticks: usize) {
        let Some((medal, runner)) = &mut self.running else {
            self.running = self.waiting.pop().and_then(|(medal, difficulty, cart)| {
                let options = MatchOptions {
                    carts: 1,
                    laps: Some(self.laps),
                    class: self.class,
                    difficulty,
                    cart,
                    ..MatchOptions::default()
                };
                Some((
                    medal,
                    options
                        .for_bots(&self.track)
                        .and_then(Runner::new)
                        .ok()?
                        .recorded(self.source.clone()),
                ))
            });
            return;
        };
        if !runner.run_for(ticks) {
            return;
        }
        if let Some((time, lap)) =
            runner.game.rules.finish_time(0).zip(runner.game.rules.lap_times(0).last())
        {
            let time = time + lap * f64::from(self.track.laps - self.laps);
            if self.times.iter().flatten().all(|&other| time < other) {
                self.champion = runner.take_recording().ok();
            }
            let best = &mut self.times[*medal as usize];
            *best = Some(best.unwrap_or(time).min(time));
        }
        self.running = None;
    }

    pub fn finish(&mut self) {
        while !self.is_done() {
            self.advance(usize::MAX);
        }
    }

    pub fn champion(&self) -> Option<&Recording> {
        self.champion.as_ref().filter(|_| self.is_done())
    }

    /// The times that the track's file sets, which are for the standard class.
    pub fn set_by(track: &Track, class: Class) -> Medals {
        track.file.medals.filter(|_| class.is_standard()).unwrap_or_default()
    }

    /// The medal times. Until the runs are done, it has only those that the file sets.
    pub fn medals(&self) -> Medals {
        let set = MedalRuns::set_by(&self.track, self.class);
        if !self.is_done() {
            return set;
        }
        let mut runs = Vec::from_iter(self.times.into_iter().flatten());
        if runs.is_empty() {
            runs.push(self.track.course.length() * f64::from(self.track.laps) / GUESSED_SPEED);
        }
        fill_in(set, runs)
    }
}

/// Gives a time to each medal that `set` lacks, from the times of one to four runs. They are in
/// strict order, unless `set` itself has a tie.
pub(super) fn fill_in(set: Medals, runs: Vec<f64>) -> Medals {
    let (set, bots) = (Medal::BEST_FIRST.map(|medal| set.time(medal)), bot_times(runs));
    let fits = |rank: usize| {
        set[..rank].iter().flatten().all(|&faster| faster < bots[rank])
            && set[rank + 1..].iter().flatten().all(|&slower| bots[rank] < slower)
    };
    let fixed: [_; 4] = std::array::from_fn(|rank| set[rank].or(fits(rank).then_some(bots[rank])));
    // The rest keep the bots' proportions to their nearest neighbours that have a time.
    let mut times: [f32; 4] = std::array::from_fn(|rank| {
        let pair = |other: usize| Some((fixed[other]?, bots[other]));
        let (faster, slower) = ((0..rank).rev().find_map(pair), (rank + 1..4).find_map(pair));
        fixed[rank].unwrap_or(match (faster, slower) {
            (Some((fast, fast_bot)), Some((slow, slow_bot))) => {
                fast + (slow - fast) * (bots[rank] - fast_bot) / (slow_bot - fast_bot)
            }
            (Some((time, bot)), None) | (None, Some((time, bot))) => time * bots[rank] / bot,
            (None, None) => bots[rank],
        })
    });
    // Times are shown in hundredths, so a scaled one is rounded wherever that keeps the order.
    for rank in (0..4).filter(|&rank| fixed[rank].is_none()) {
        let mut rounded = times;
        rounded[rank] = (times[rank] * 100.0).round() / 100.0;
        if rounded.iter().enumerate().all(|(other, &time)| {
            other == rank || if other < rank { time < rounded[rank] } else { rounded[rank] < time }
        }) {
            times = rounded;
        }
    }
    let [champion, gold, silver, bronze] = times.map(Some);
    Medals { bronze, silver, gold, champion }
}

/// Four times in strict order, fastest first.
fn bot_times(mut runs: Vec<f64>) -> [f32; 4] {
    // A better bot may set a slower time, so the times are sorted before they go to the medals.
    runs.arrange_by(f64::total_cmp);
    let mut hundredths = 0.0;
    std::array::from_fn(|rank| {
        let wanted = runs.get(rank).map_or(hundredths * STEP_WITHOUT_A_RUN, |time| time * 100.0);
        // The time is rounded up, so that the bot's own run would earn the medal.
        hundredths = wanted.ceil().max(hundredths + 1.0);
        (hundredths / 100.0) as f32
    })
}
