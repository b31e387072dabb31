//! A room's slow work, which must not hold up anybody's ticks.

use super::hosted::HostedMatch;
use crate::net::Refusal;
use crate::net::protocol::{MemberId, Pick, Plan};
use crate::party::{Evening, Guest, seat_guests};
use crate::play::{MatchOptions, Runner, Source, SpecError};
use crate::rules::Rules;
use crate::server::tracks;
use crate::track::builtin;

pub enum Chore {
    Inspect(MemberId, Pick),
    Prepare(Box<Preparation>),
}

pub struct Preparation {
    pub pick: Pick,
    pub plan: Plan,
    pub drivers: Vec<(MemberId, Guest)>,
    pub evening: Evening,
}

pub enum Report {
    /// A sound pick comes with what its track goes by: its stem if it is built in, or its name.
    Inspected(MemberId, Result<(Pick, String), Refusal>),
    Prepared(Result<Box<HostedMatch>, Refusal>),
}

impl Chore {
    pub fn run(self) -> Report {
        match self {
            Chore::Inspect(member, pick) => Report::Inspected(member, inspect(pick)),
            Chore::Prepare(preparation) => Report::Prepared(preparation.run().map(Box::new)),
        }
    }
}

fn inspect(pick: Pick) -> Result<(Pick, String), Refusal> {
    let document = tracks::read(&pick.track)?;
    let track = tracks::build(&document)?;
    let rules = pick.rules.on(&track).filter(|&rules| rules != Rules::Practice);
    rules.ok_or(Refusal::RulesNotOffered)?;
    let text = builtin::id_of(&document).and_then(builtin::with_id);
    let stem = builtin::ever().find(|(_, known)| Some(*known) == text).map(|(stem, _)| stem);
    Ok((pick, stem.unwrap_or(&track.name).to_owned()))
}

impl Preparation {
    fn run(self) -> Result<HostedMatch, Refusal> {
        let Preparation { pick, plan, drivers, evening } = self;
        let track = tracks::build(&tracks::read(&pick.track)?)?;
        let guests = Vec::from_iter(drivers.iter().map(|(_, guest)| guest.clone()));
        let own_laps = Some(track.laps.min(crate::net::limits::LAPS));
        let options = MatchOptions {
            carts: track.grid(plan.carts).len(),
            rules: Some(pick.rules),
            laps: plan.laps.or(own_laps.filter(|_| !pick.rules.is_job())),
            seed: plan.seed.unwrap_or(evening.round_seed()),
            difficulty: plan.difficulty,
            class: pick.class,
            handling: plan.handling,
            ..MatchOptions::default()
        };
        let carts = Vec::from_iter(guests.iter().map(Guest::cart));
        let runner = options.for_players(&track, &carts, Source::Local).and_then(|mut spec| {
            spec.roster = seat_guests(&spec.roster, &guests, spec.seed).seen_from(&[]);
            evening.set_grid(&mut spec.roster, &guests);
            Runner::new(spec)
        });
        let runner = runner.map_err(|why| match why {
            SpecError::NoRoom { .. } => Refusal::GridTooSmall,
            _ => Refusal::RulesNotOffered,
        })?;
        Ok(HostedMatch::new(runner, pick.track, drivers))
    }
}
