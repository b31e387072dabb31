//! A room's slow work: inspecting a picked track, and building a match. It is done on another
//! thread, so that it holds up nobody's ticks.

use super::hosted::HostedMatch;
use super::{Outbox, Room};
use crate::net::Refusal;
use crate::net::protocol::{MemberId, Pick, Plan};
use crate::party::{Evening, Guest, seat_guests};
use crate::play::{MatchOptions, Runner, Source, SpecError};
use crate::rules::Rules;
use crate::server::tracks;
use crate::track::builtin;

pub enum SlowWork {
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

impl SlowWork {
    pub fn run(self) -> Report {
        match self {
            SlowWork::Inspect(member, pick) => Report::Inspected(member, inspect(pick)),
            SlowWork::Prepare(preparation) => Report::Prepared(preparation.run().map(Box::new)),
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

impl Room {
    /// The next piece of slow work, unless one is being done.
    pub fn next_slow_work(&mut self) -> Option<SlowWork> {
        if self.is_working {
            return None;
        }
        let slow_work = self.picks_to_inspect.pop_front().or_else(|| self.preparation())?;
        self.is_working = true;
        Some(slow_work)
    }

    fn preparation(&mut self) -> Option<SlowWork> {
        if !self.is_starting {
            return None;
        }
        if self.rounds.evening.round().is_none() {
            self.begin_new_evening();
        }
        let drivers = self.members.drivers();
        let pick = self.rounds.next().filter(|_| !drivers.is_empty());
        self.is_starting = pick.is_some();
        let (plan, evening) = (self.plan, self.rounds.evening.clone());
        Some(SlowWork::Prepare(Box::new(Preparation { pick: pick?, plan, drivers, evening })))
    }

    pub fn take_report(&mut self, report: Report, out: &mut Outbox) {
        self.is_working = false;
        let host = self.members.host(self.now);
        let (asker, outcome) = match report {
            Report::Inspected(member, inspected) => {
                if inspected.is_ok() && self.rounds.evening.round().is_none() {
                    self.begin_new_evening();
                }
                let (picker, is_under_way) = ((member, member == host), self.is_under_way());
                let add = |(pick, label)| self.rounds.add(picker, pick, label, is_under_way);
                (member, inspected.and_then(add))
            }
            // The host has stopped it meanwhile.
            Report::Prepared(_) if !std::mem::take(&mut self.is_starting) => return,
            Report::Prepared(prepared) => (host, prepared.map(|hosted| self.begin(hosted, out))),
        };
        let line = self.members.with_id(asker).and_then(|index| self.members.all[index].line);
        match (outcome, line) {
            (Ok(()), _) => self.has_new_playlist = true,
            (Err(why), Some(line)) => out.refuse(line, why),
            (Err(_), None) => {}
        }
    }

    fn begin(&mut self, mut hosted: Box<HostedMatch>, out: &mut Outbox) {
        hosted.begin.number = self.hosted.as_ref().map_or(0, |last| last.begin.number) + 1;
        tracing::info!("room {}: match {} is {}", self.code, hosted.begin.number, hosted.title());
        hosted.begin.big_screen = self.view().big_screen();
        (self.hosted, self.begun_at) = (Some(hosted), self.now);
        self.send_view(out);
        (0..self.members.all.len()).for_each(|index| self.send_match(index, out));
    }
}
