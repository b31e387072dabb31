//! The ways to play, and the match that each asks for.

use super::Trial;
use crate::career::{Cup, CupRun};
use crate::context::{Entry, Launch, Seat};
use crate::math::Vec2;
use crate::play::{MatchOptions, MatchSpec, Runner, Source, Start};
use crate::sim::{Handling, Model};
use crate::track::Level;
use crate::words::Text;

/// Why a match is being played, which decides what becomes of its result.
#[derive(Clone)]
pub enum Mode {
    Quick,
    /// A race in a cup. The run includes this race once its result has been entered.
    Cup(Cup, CupRun),
    Trial(Trial),
    /// A solo drive with no countdown, from a place on the floor or else from the grid.
    TestDrive(Option<(Vec2, Level)>),
}

impl Mode {
    /// Whether it is for one player, whoever else is seated.
    pub fn is_solo(&self) -> bool {
        matches!(self, Mode::Trial(_) | Mode::TestDrive(_))
    }
}

/// A match's settings apart from its track, which an author may edit during the race.
pub struct Lineup {
    options: MatchOptions,
    /// The players' carts, by seat.
    carts: Vec<Model>,
    source: Source,
    /// How a test drive starts; `None` for any other mode.
    test_start: Option<Start>,
}

impl Lineup {
    /// `seats` is empty for one player.
    pub fn new(mode: &Mode, launch: &Launch, seats: &[Seat]) -> Lineup {
        let mut options = match mode {
            Mode::Quick => launch.race,
            Mode::Cup(_, run) => MatchOptions {
                carts: CupRun::CARTS,
                seed: run.seed(),
                difficulty: run.difficulty,
                cart: run.cart(),
                prefers_dash: run.dash,
                ..MatchOptions::default()
            },
            Mode::Trial(trial) => MatchOptions {
                carts: 1,
                laps: trial.laps,
                rules: None,
                prefers_dash: false,
                ..launch.race
            },
            Mode::TestDrive(_) => MatchOptions { carts: 1, rules: None, ..launch.race },
        };
        let mut carts = vec![options.cart];
        if !seats.is_empty() {
            // A party always uses the standard setup, as a two-handed one would take the whole
            // keyboard.
            (carts, options.handling) =
                (seats.iter().map(|seat| seat.cart).collect(), Handling::Standard);
        }
        Lineup {
            options,
            carts,
            source: if launch.demo { Source::Bot(options.difficulty) } else { Source::Local },
            test_start: match mode {
                Mode::TestDrive(from) => Some(
                    from.map_or(Start::AT_ONCE, |(at, level)| Start::DroppedIn(at.into(), level)),
                ),
                _ => None,
            },
        }
    }

    pub fn runner(&self, entry: &Entry) -> Result<Runner, Text> {
        let (track, source) =
            entry.inspection.raceable().zip(entry.source()).ok_or_else(|| entry.first_problem())?;
        let spec = self.options.for_players(track, &self.carts, self.source);
        let runner = spec.and_then(|spec| match self.test_start {
            Some(start) => Runner::new(MatchSpec { start, rules: spec.rules.endless(), ..spec }),
            None => Ok(Runner::new(spec)?.recorded(source)),
        });
        runner.map_err(|why| (&why).into())
    }
}
