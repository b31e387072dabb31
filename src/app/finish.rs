//! What follows the player's finish: the others' times, new records, and a cup's points.

use crate::ai::Contest;
use crate::career::{Best, Career, Cup, CupProgress, CupRun, Record};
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
}

impl Finish {
    pub(super) fn of(contest: &Contest) -> Finish {
        Finish { forecast: contest.clone(), board: Scoreboard::Times, records: None }
    }

    pub fn race(&self) -> &Race {
        &self.forecast.race
    }

    pub(super) fn advance(&mut self) {
        for _ in 0..CART_TICKS_IN_FRAME.div_ceil(self.race().racers.len()) {
            if !self.race().is_over() {
                self.forecast.tick(&[]);
            }
        }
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
            while !self.race().is_over() {
                self.advance();
            }
            run.places.push(std::array::from_fn(|cart| self.race().place(cart) as u8));
            career.cups.entry(*cup).or_default().absorb(&CupProgress::after(run));
        }
    }
}

fn record_of(race: &Race, player: usize, track_id: &str) -> Option<Record> {
    let (racer, cart) = (&race.racers[player], race.world.carts[player].model);
    let best = |seconds: f64| Best { seconds: (seconds * 1e4).round() / 1e4, cart };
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
