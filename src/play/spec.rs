//! The one description of a match. It starts one, and it is a replay's header.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Roster;
use super::roster::is_default;
use crate::rules::{Rules, RulesKind};
use crate::sim::{Class, Model, PhysicsVersion, Setup, SetupError, TICKS_PER_SECOND, Tuning};
use crate::track::{COORDINATE_M, Level, Track};

pub const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// A match's settings. `T` is the built track in play, and a [`TrackSource`](super::TrackSource) in
/// a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchSpec<T = Arc<Track>> {
    pub physics: PhysicsVersion,
    pub rules: Rules,
    pub track: T,
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Class,
    #[serde(default, skip_serializing_if = "is_default")]
    pub setup: Setup,
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Start,
    pub roster: Roster,
    /// The seed for the match's own random numbers, and for its bots'.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    #[default]
    Countdown,
    /// No countdown: the carts leave the grid at this speed, in m/s.
    Rolling(f32),
    /// No countdown: the first cart starts as near to this point, on this level, as it can.
    DroppedIn([f32; 2], Level),
}

/// Why a match cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub enum SpecError {
    NoRoom { room: usize, carts: usize },
    RulesNotOffered { wanted: RulesKind, usual: RulesKind },
    BadRoster,
    NoSuchCart(Model, PhysicsVersion),
    NoSuchClass(Class, PhysicsVersion),
    BadStart,
    Setup(SetupError),
}

impl Start {
    pub const AT_ONCE: Start = Start::Rolling(0.0);
    /// The fastest rolling start, forwards or backwards, in m/s.
    pub const MAX_SPEED: f32 = 40.0;

    /// The tick of the start signal.
    pub fn tick(self) -> u32 {
        if self == Start::Countdown { COUNTDOWN_TICKS } else { 0 }
    }

    fn is_valid(self) -> bool {
        match self {
            Start::Countdown => true,
            Start::Rolling(speed) => speed.abs() <= Start::MAX_SPEED,
            Start::DroppedIn(at, _) => at.iter().all(|metres| COORDINATE_M.contains(metres)),
        }
    }
}

impl<T> MatchSpec<T> {
    /// The same match, with its track in another form.
    pub fn with_track<U>(&self, track: U) -> MatchSpec<U> {
        let MatchSpec { physics, rules, class, start, seed, ref setup, ref roster, track: _ } =
            *self;
        MatchSpec {
            physics,
            rules,
            track,
            class,
            setup: setup.clone(),
            start,
            roster: roster.clone(),
            seed,
        }
    }
}

impl MatchSpec {
    /// The track's usual rules, in the current physics and the standard setup.
    pub fn usual(track: Arc<Track>, roster: Roster) -> MatchSpec {
        MatchSpec {
            physics: PhysicsVersion::CURRENT,
            rules: Rules::usual_on(&track),
            track,
            class: Class::default(),
            setup: Setup::default(),
            start: Start::default(),
            roster,
            seed: 1,
        }
    }

    /// Whether it is a plain race of the track's own laps, as medals and race records require.
    pub fn has_usual_laps(&self) -> bool {
        self.rules.timed_laps() == Some(self.track.laps)
    }

    /// The classic cart's tuning in this match, from which the other carts' follow.
    pub(super) fn tuning(&self) -> Result<Tuning, SpecError> {
        Ok(self.class.fit(self.setup.tuning(self.physics)?))
    }

    /// Finds whatever is wrong with it, short of building the match.
    pub(super) fn check(&self) -> Result<(), SpecError> {
        self.rules
            .kind()
            .on(&self.track)
            .filter(|rules| rules.exist_in(self.physics))
            .ok_or_else(|| SpecError::not_offered(self.rules.kind(), &self.track))?;
        self.roster.is_valid().then_some(()).ok_or(SpecError::BadRoster)?;
        self.start.is_valid().then_some(()).ok_or(SpecError::BadStart)?;
        if !self.class.exists_in(self.physics) {
            return Err(SpecError::NoSuchClass(self.class, self.physics));
        }
        match self.roster.iter().find(|entrant| !entrant.cart.exists_in(self.physics)) {
            Some(entrant) => Err(SpecError::NoSuchCart(entrant.cart, self.physics)),
            None => Ok(()),
        }
    }
}

impl From<SetupError> for SpecError {
    fn from(error: SetupError) -> SpecError {
        SpecError::Setup(error)
    }
}

impl SpecError {
    pub(super) fn not_offered(wanted: RulesKind, track: &Track) -> SpecError {
        SpecError::RulesNotOffered { wanted, usual: Rules::usual_on(track).kind() }
    }
}
