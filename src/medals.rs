//! The times to beat on a track. Unless its file sets them, each is a bot's real run.

use std::sync::Arc;

use crate::ai::{Contest, Difficulty, RaceOptions};
use crate::replay::{Replay, TrackSource};
use crate::sim::Model;
use crate::track::{Medal, Medals, Track};

/// The bots' runs, done a piece at a time so that no frame waits for them.
pub struct Heats {
    track: Arc<Track>,
    source: TrackSource,
    waiting: Vec<(Medal, Difficulty, Model)>,
    running: Option<(Medal, Contest)>,
    /// The fastest run for each medal.
    times: [Option<f64>; 4],
    /// The fastest of all.
    champion: Option<Replay>,
}

impl Heats {
    pub fn new(track: Arc<Track>, source: TrackSource) -> Heats {
        let mut waiting = vec![
            (Medal::Bronze, Difficulty::Easy, Model::Classic),
            (Medal::Silver, Difficulty::Normal, Model::Classic),
            (Medal::Gold, Difficulty::Hard, Model::Classic),
        ];
        waiting.extend(Model::ALL.map(|model| (Medal::Champion, Difficulty::Expert, model)));
        Heats { track, source, waiting, running: None, times: [None; 4], champion: None }
    }

    pub fn is_done(&self) -> bool {
        self.running.is_none() && self.waiting.is_empty()
    }

    /// Runs at most `ticks` more.
    pub fn advance(&mut self, ticks: usize) {
        let Some((medal, contest)) = &mut self.running else {
            self.running = self.waiting.pop().and_then(|(medal, difficulty, cart)| {
                let options = RaceOptions { carts: 1, difficulty, cart, ..RaceOptions::default() };
                Some((
                    medal,
                    Contest::recorded(self.track.clone(), self.source.clone(), &options, 0).ok()?,
                ))
            });
            return;
        };
        if !contest.run_for(ticks) {
            return;
        }
        if let Some(time) = contest.race.racers[0].finish_time {
            if self.times.iter().flatten().all(|&other| time < other) {
                self.champion = contest.take_replay().ok();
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

    pub fn champion(&self) -> Option<&Replay> {
        self.champion.as_ref().filter(|_| self.is_done())
    }

    /// Until the heats are done, only those that the file sets.
    pub fn medals(&self) -> Medals {
        let set = self.track.file.medals.unwrap_or_default();
        // A bot may have a bad day, so the times go to the medals in order, whoever set them.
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
            // Rounded up, so that the bot's own run would earn it.
            let derived = run.get(rank).map(|time| ((time * 100.0).ceil() / 100.0) as f32);
            set.time(medal).or(derived.filter(in_order))
        });
        Medals { bronze, silver, gold, champion }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{Audit, Verdict};
    use crate::track::builtin;

    fn run_on(text: &str) -> Heats {
        let track = Track::from_bytes(text.as_bytes()).unwrap();
        let mut heats = Heats::new(track.into(), TrackSource::Whole(text.to_owned()));
        heats.finish();
        heats
    }

    #[test]
    fn every_shipped_medal_is_reached_by_a_run_that_verifies() {
        for (stem, text) in builtin::FILES {
            let heats = run_on(text);
            let times = Vec::from_iter(heats.medals().listed().map(|(_, time)| time));
            println!("{stem}: {times:?}");
            assert!(
                times.len() == 4 && times.is_sorted_by(|a, b| a + 0.2 < *b),
                "{stem}: {times:?}"
            );

            let proof = Audit::new(heats.champion().unwrap().clone()).unwrap().finish().unwrap();
            let earned = heats.medals().earned(proof.race().racers[0].finish_time.unwrap());
            assert_eq!(
                (proof.verdict, earned),
                (Verdict::Verified, Some(Medal::Champion)),
                "{stem}"
            );
        }
    }

    #[test]
    fn a_files_own_times_stand_and_bots_fill_the_gaps_that_keep_the_order() {
        let with = |medals: &str| {
            let keys = format!(r#""version": 1, "laps": 1, "medals": {medals},"#);
            run_on(&builtin::FILES[0].1.replace(r#""version": 1,"#, &keys)).medals()
        };
        let derived = with("{}");
        assert_eq!(with(r#"{"bronze": 99}"#), Medals { bronze: Some(99.0), ..derived });
        assert_eq!(
            with(r#"{"gold": 99}"#),
            Medals { gold: Some(99.0), champion: derived.champion, ..Medals::default() }
        );
    }
}
