//! What follows the player's finish: the others' times, new records, and a cup's points.

use std::ops::Range;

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
        people: Range<usize>,
        track_id: Option<&str>,
        cup: Option<&mut (Cup, CupRun)>,
        career: &mut Career,
    ) {
        let mut beaten = (false, false);
        for new in people.clone().filter_map(|cart| record_of(&self.forecast.race, cart, track_id?))
        {
            let old = career.record(&new.track);
            beaten.0 |= new.race.is_some_and(|race| race.beats(old.and_then(|old| old.race)));
            beaten.1 |= new.lap.beats(old.map(|old| old.lap));
            career.note(&new);
        }
        self.records = Some(beaten);
        if let Some((cup, run)) = cup {
            self.forecast.run_for(usize::MAX);
            run.places.push(std::array::from_fn(|cart| self.race().place(cart) as u8));
            // A party's cup lasts for one sitting, and leaves the player's own as it was.
            if people.len() == 1 {
                career.cups.entry(*cup).or_default().absorb(&CupProgress::after(run));
            }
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
            .filter(|_| {
                race.laps == race.track.laps
                    && race.racers.len() == CupRun::CARTS
                    && player == CupRun::PLAYER
            })
            .map(best),
    })
}
