//! Matches, set up as the game sets them up.

use std::sync::Arc;

use super::samples;
use crate::play::{Match, MatchOptions, MatchSpec, Recording, Runner, Source, Start, TrackSource};
use crate::rules::{Bout, Race, RulesState};
use crate::sim::{CartInput, Model};
use crate::track::{Document, Track, builtin};

pub fn laps(carts: usize, laps: u32) -> MatchOptions {
    MatchOptions { carts, laps: Some(laps), ..MatchOptions::default() }
}

/// A match of classic carts that a test drives, with no countdown.
pub fn spec_for(track: Arc<Track>, carts: usize, count: u32) -> MatchSpec {
    let spec = laps(carts, count).for_players(&track, &vec![Model::Classic; carts], Source::Local);
    MatchSpec { start: Start::AT_ONCE, ..spec.unwrap() }
}

pub fn under_way(track: Arc<Track>, carts: usize, laps: u32) -> Match {
    Match::new(spec_for(track, carts, laps)).unwrap()
}

pub fn bots_on(track: Arc<Track>, options: &MatchOptions) -> Runner {
    Runner::new(options.for_bots(&track).unwrap()).unwrap()
}

/// The match as bots leave it.
pub fn played_by_bots(track: Arc<Track>, options: &MatchOptions) -> Match {
    bots_on(track, options).run().clone()
}

/// A match on the track with this text, which is being recorded.
pub fn recorded(text: &str, options: MatchOptions) -> Runner {
    let source = TrackSource::Text(Document::read(text.as_bytes()).ok().unwrap().compact());
    bots_on(samples::from_text(text), &options).recorded(source)
}

/// A bot's lap of the first built-in track.
pub fn recorded_lap() -> Recording {
    recorded_laps(1)
}

/// As a link it is long, because a bot's input is exact.
pub fn recorded_laps(count: u32) -> Recording {
    let mut runner = recorded(builtin::FILES[0].1, laps(1, count));
    runner.run();
    runner.take_recording().unwrap()
}

/// Ticks with the same inputs for a while.
pub fn step_for(game: &mut Match, inputs: &[CartInput], seconds: f32) {
    (0..super::ticks(seconds)).for_each(|_| game.step(inputs));
}

/// The rules' own state, for a test that knows which they are.
pub trait Inspect {
    fn race(&self) -> &Race;
    fn bout(&self) -> &Bout;
    fn rescues(&self) -> u32;
    fn all_finished(&self) -> bool;
}

impl Inspect for Match {
    fn race(&self) -> &Race {
        self.rules.race().expect("not a race")
    }

    fn bout(&self) -> &Bout {
        let RulesState::Bout(bout) = &self.rules else { panic!("not a bout") };
        bout
    }

    fn rescues(&self) -> u32 {
        self.world.carts.iter().map(|cart| cart.rescues).sum()
    }

    fn all_finished(&self) -> bool {
        (0..self.world.carts.len()).all(|cart| self.rules.finish_time(cart).is_some())
    }
}
