//! What follows the player's finish: the others' times, new records, and a cup's points.

use crate::career::{Best, Career, Cup, CupProgress, CupRun, Record};
use crate::play::{Match, MatchOptions, RecordError, Recording, Runner};

/// The forecast runs this many ticks of one cart in a frame, which takes a few milliseconds.
const CART_TICKS_IN_FRAME: usize = 1600;

/// What the results panel is showing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoreboard {
    Times,
    Standings,
    Podium,
}

/// The carts that set new records.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NewRecords {
    pub race: Option<usize>,
    pub lap: Option<usize>,
}

pub struct Finish {
    /// A copy of the match, run ahead to its end. The one on screen will come out the same.
    forecast: Runner,
    pub board: Scoreboard,
    /// `None` until the result has been entered.
    pub records: Option<NewRecords>,
    replay: Option<Result<Recording, RecordError>>,
}

impl Finish {
    pub(super) fn of(runner: &mut Runner) -> Finish {
        Finish {
            forecast: runner.hand_over(),
            board: Scoreboard::Times,
            records: None,
            replay: None,
        }
    }

    pub(super) fn runner(&self) -> &Runner {
        &self.forecast
    }

    pub fn game(&self) -> &Match {
        &self.forecast.game
    }

    pub(super) fn advance(&mut self) {
        self.forecast.run_for(CART_TICKS_IN_FRAME);
    }

    /// The whole match, to the last cart's finish.
    pub(super) fn replay(&mut self) -> Result<Recording, String> {
        self.forecast.run();
        let replay = self.replay.get_or_insert_with(|| self.forecast.take_recording());
        replay.clone().map_err(|why| why.to_string())
    }

    /// Adds every player's times to the career's records. `track_id` is `None` if this match sets
    /// none.
    pub(super) fn enter_records(&mut self, track_id: Option<&str>, career: &mut Career) {
        let (game, mut beaten) = (&self.forecast.game, NewRecords::default());
        for cart in game.spec.roster.players() {
            let Some(new) = track_id.and_then(|id| record_of(game, cart, id)) else { continue };
            let old = career.record(&new.track);
            if new
                .race
                .as_ref()
                .is_some_and(|race| race.beats(old.and_then(|old| old.race.as_ref())))
            {
                beaten.race = Some(cart);
            }
            if new.lap.beats(old.map(|old| &old.lap)) {
                beaten.lap = Some(cart);
            }
            career.note(&new);
        }
        self.records = Some(beaten);
    }

    /// Enters the result in the cup. That needs every place, so it first runs the forecast to the
    /// end.
    pub(super) fn enter_in_cup(&mut self, cup: Cup, run: &mut CupRun, career: &mut Career) {
        let game = self.forecast.run();
        run.places.push(std::array::from_fn(|cart| game.rules.place(cart) as u8));
        // A multiplayer cup is not saved, so that it leaves the player's own progress as it was.
        if game.spec.roster.players().len() == 1 {
            career.cups.entry(cup.into()).or_default().merge(&CupProgress::after(run));
        }
    }
}

fn record_of(Match { spec, rules, .. }: &Match, cart: usize, track_id: &str) -> Option<Record> {
    let best = |seconds: f64| Best::of(seconds, spec.roster[cart].cart);
    let is_full_race = spec.has_usual_laps() && spec.roster.len() == MatchOptions::FULL_GRID;
    Some(Record {
        track: track_id.to_owned(),
        physics: spec.physics,
        name: spec.track.name.clone(),
        lap: best(rules.best_lap(cart)?),
        race: rules.finish_time(cart).filter(|_| is_full_race).map(best),
    })
}
