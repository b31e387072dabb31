//! The ways to play, and the match that each asks for.

use std::sync::Arc;

use super::Trial;
use crate::career::{Challenge, Cup, CupRun, Event};
use crate::context::{Context, Entry};
use crate::math::Vec2;
use crate::party::{Evening, Guest, Seat, seat_guests};
use crate::play::{Character, MatchOptions, MatchSpec, Outfit, Runner, Source, SpecError, Start};
use crate::rules::RulesKind;
use crate::sim::{Class, Handling, Model};
use crate::track::{Level, Track};
use crate::words::Text;

/// Why a match is being played, which decides what becomes of its result.
#[derive(Clone)]
pub enum Mode {
    Quick,
    /// Left Behind, on a race track.
    Knockout,
    /// A round of the friends' evening, with its seed and its rules.
    Evening(u64, RulesKind),
    /// A match in an online room, whose server sets it up.
    Online,
    /// A race in a cup. The run includes this race once its result has been entered.
    Cup(Cup, CupRun),
    /// One of the career's own matches.
    Event(&'static Event, &'static Challenge),
    Trial(Trial),
    /// A solo drive with no countdown, from a place on the floor or else from the grid.
    TestDrive(Option<(Vec2, Level)>),
}

impl Mode {
    /// Whether it is for one player, whoever else is seated.
    pub fn is_solo(&self) -> bool {
        !matches!(self, Mode::Quick | Mode::Knockout | Mode::Evening(..) | Mode::Online)
    }
}

/// A match's settings apart from its track, which an author may edit during the race.
pub struct Lineup {
    options: MatchOptions,
    /// The players' carts, by seat.
    carts: Vec<Model>,
    /// The players, if they are friends, and the evening that they are playing.
    guests: Vec<Guest>,
    evening: Option<Evening>,
    source: Source,
    outfit: Outfit,
    mode: Mode,
}

impl Lineup {
    /// `seats` is empty for one player.
    pub fn new(mode: &Mode, context: &Context, seats: &[Seat]) -> Lineup {
        let (launch, mut outfit) = (&context.launch, context.settings.outfit);
        let night = &context.settings.party;
        let evening = night.evening.clone().filter(|_| matches!(mode, Mode::Evening(..)));
        let mut options = match mode {
            Mode::Quick | Mode::Online => launch.race,
            Mode::Knockout => MatchOptions { rules: Some(RulesKind::Knockout), ..launch.race },
            &Mode::Evening(seed, rules) => MatchOptions { rules: Some(rules), seed, ..launch.race },
            Mode::Cup(_, run) => run.options(),
            Mode::Event(event, _) => {
                // Nobody duels with themselves.
                outfit
                    .character
                    .take_if(|it| event.is_duel() && *it == Character::Rival(event.host));
                launch.race
            }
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
                (seats.iter().map(|seat| seat.guest.cart()).collect(), Handling::Standard);
            let is_asked_for = options.carts != MatchOptions::FULL_GRID && evening.is_none();
            if night.bots.is_some() || !is_asked_for {
                options.carts = seats.len() + night.bots_beside(seats.len());
            }
            options.laps = night.laps().or(options.laps);
        }
        Lineup {
            options,
            carts,
            guests: seats.iter().map(|seat| seat.guest.clone()).collect(),
            evening,
            source: if launch.demo { Source::Bot(options.difficulty) } else { Source::Local },
            outfit,
            mode: mode.clone(),
        }
    }

    pub fn runner(&self, entry: &Entry) -> Result<Runner, Text> {
        let (track, source) =
            entry.inspection.raceable().zip(entry.source()).ok_or_else(|| entry.first_problem())?;
        let runner = self.spec(track, entry.class).and_then(Runner::new);
        let runner = runner.map_err(|why| Text::from(&why))?;
        Ok(if matches!(self.mode, Mode::TestDrive(_)) { runner } else { runner.recorded(source) })
    }

    pub fn spec(&self, track: &Arc<Track>, class: Class) -> Result<MatchSpec, SpecError> {
        let usual =
            || MatchOptions { class, ..self.options }.for_players(track, &self.carts, self.source);
        let mut spec = match &self.mode {
            Mode::Quick | Mode::Knockout | Mode::Evening(..) | Mode::Online | Mode::Trial(_) => {
                usual()?
            }
            Mode::Cup(_, run) => {
                let mut spec = usual()?;
                run.set_grid(&mut spec.roster);
                spec
            }
            Mode::Event(_, challenge) => {
                challenge.spec(track.clone(), self.options.cart, self.source)
            }
            Mode::TestDrive(from) => {
                let start =
                    from.map_or(Start::AT_ONCE, |(at, level)| Start::DroppedIn(at.into(), level));
                usual().map(|spec| MatchSpec { start, rules: spec.rules.endless(), ..spec })?
            }
        };
        if self.guests.is_empty() {
            spec.roster.dress_player(self.outfit);
        } else {
            spec.roster = seat_guests(&spec.roster, &self.guests, spec.seed);
        }
        self.evening.iter().for_each(|evening| evening.set_grid(&mut spec.roster, &self.guests));
        Ok(spec)
    }
}
