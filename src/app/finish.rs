//! What follows the player's finish: the others' times, new records, and a cup's points.

use crate::ai::Contest;
use crate::career::{Best, Career, Cup, CupProgress, CupRun, Record};
use crate::replay::Replay;
use crate::sim::{self, Race};

/// The forecast runs this many ticks of one cart in a frame, which takes a few milliseconds.
const CART_TICKS_IN_FRAME: usize = 1600;

/// What the results panel is showing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoreboard {
    Times,
    Standings,
    Podium,
}

pub struct Finish {
    /// A copy of the race, run ahead to its end. The race on screen will come out the same.
    forecast: Contest,
    pub board: Scoreboard,
    /// Whether the player's race and best lap were records, once the result has been entered.
    pub records: Option<(bool, bool)>,
    replay: Option<Result<Replay, String>>,
}

impl Finish {
    pub(super) fn of(contest: &mut Contest) -> Finish {
        Finish {
            forecast: contest.hand_over(),
            board: Scoreboard::Times,
            records: None,
            replay: None,
        }
    }

    pub fn race(&self) -> &Race {
        &self.forecast.race
    }

    pub(super) fn advance(&mut self) {
        self.forecast.run_for(CART_TICKS_IN_FRAME);
    }

    /// The whole race, to the last cart's finish.
    pub(super) fn replay(&mut self) -> Result<Replay, String> {
        self.forecast.run_for(usize::MAX);
        self.replay.get_or_insert_with(|| self.forecast.take_replay()).clone()
    }

    /// Enters the result in `career`. A cup needs every place, so it waits for the forecast.
    pub(super) fn enter(
        &mut self,
        player: usize,
        track_id: Option<&str>,
        cup: Option<&mut (Cup, CupRun)>,
        career: &mut Career,
    ) {
        let record = track_id.and_then(|id| record_of(self.race(), player, id));
        self.records = Some(record.as_ref().map_or((false, false), |new| {
            let old = career.record(&new.track);
            let race = new.race.is_some_and(|race| race.beats(old.and_then(|old| old.race)));
            (race, new.lap.beats(old.map(|old| old.lap)))
        }));
        record.inspect(|record| career.note(record));
        if let Some((cup, run)) = cup {
            self.forecast.run_for(usize::MAX);
            run.places.push(std::array::from_fn(|cart| self.race().place(cart) as u8));
            career.cups.entry(*cup).or_default().absorb(&CupProgress::after(run));
        }
    }
}

fn record_of(race: &Race, player: usize, track_id: &str) -> Option<Record> {
    let (racer, cart) = (&race.racers[player], race.world.carts[player].model);
    let best = |seconds: f64| Best::of(seconds, cart);
    race.counts_for_records().then_some(Record {
        track: track_id.to_owned(),
        simulation: sim::VERSION,
        name: race.track.name.clone(),
        lap: best(racer.best_lap()?),
        race: racer
            .finish_time
            .filter(|_| race.laps == race.track.laps && race.racers.len() == CupRun::CARTS)
            .map(best),
    })
}
