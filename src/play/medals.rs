//! The times to beat on a track. Unless its file sets them, each is a bot's real run.

use std::sync::Arc;

use super::{MatchOptions, Recording, Runner, TrackSource};
use crate::ai::Difficulty;
use crate::sim::Model;
use crate::track::{Medal, Medals, Track};

/// The bots' runs, done a piece at a time so that no frame waits for them.
pub struct MedalRuns {
    track: Arc<Track>,
    source: TrackSource,
    waiting: Vec<(Medal, Difficulty, Model)>,
    running: Option<(Medal, Runner)>,
    /// The fastest run for each medal.
    times: [Option<f64>; 4],
    /// The recording of the fastest run of all.
    champion: Option<Recording>,
}

impl MedalRuns {
    pub fn new(track: Arc<Track>, source: TrackSource) -> MedalRuns {
        let mut waiting = vec![
            (Medal::Bronze, Difficulty::Easy, Model::Classic),
            (Medal::Silver, Difficulty::Normal, Model::Classic),
            (Medal::Gold, Difficulty::Hard, Model::Classic),
        ];
        waiting.extend(Model::ALL.map(|model| (Medal::Champion, Difficulty::Expert, model)));
        MedalRuns { track, source, waiting, running: None, times: [None; 4], champion: None }
    }

    pub fn is_done(&self) -> bool {
        self.running.is_none() && self.waiting.is_empty()
    }

    /// Runs at most `ticks` more.
    pub fn advance(&mut self, ticks: usize) {
        let Some((medal, runner)) = &mut self.running else {
            self.running = self.waiting.pop().and_then(|(medal, difficulty, cart)| {
                let options =
                    MatchOptions { carts: 1, difficulty, cart, ..MatchOptions::default() };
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
        if let Some(time) = runner.game.rules.finish_time(0) {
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

    /// The medal times. Until the runs are done, it has only those that the file sets.
    pub fn medals(&self) -> Medals {
        let set = self.track.file.medals.unwrap_or_default();
        // A better bot may set a slower time, so the times are sorted before they go to the medals.
        let mut run = Vec::from_iter(self.times.into_iter().flatten().filter(|_| self.is_done()));
        run.sort_by(f64::total_cmp);
        let [champion, gold, silver, bronze] = std::array::from_fn(|rank| {
            let medal = Medal::BEST_FIRST[rank];
            let in_order = |time: &f32| {
                let fits = |other: Medal| {
                    set.time(other).is_none_or(|set| (*time < set) == (medal > other))
                };
                Medal::BEST_FIRST.into_iter().all(fits)
            };
            // The time is rounded up, so that the bot's own run would earn the medal.
            let derived = run.get(rank).map(|time| ((time * 100.0).ceil() / 100.0) as f32);
            set.time(medal).or(derived.filter(in_order))
        });
        Medals { bronze, silver, gold, champion }
    }
}
