//! What a host can have a room do, and what comes of the chores that follow.

use super::chores::Preparation;
use super::{Chore, Outbox, Report, Room};
use crate::net::Refusal;
use crate::net::protocol::{Ending, MemberId, Order};

impl Room {
    pub(super) fn obey(
        &mut self,
        from: MemberId,
        order: Order,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        if from != self.members.host(self.now) {
            return Err(Refusal::NotHost);
        }
        // An order that comes twice, or too late, does nothing.
        let is_idle = !self.is_starting && !self.is_under_way();
        let evening = &mut self.rounds.evening;
        match order {
            Order::Start if self.members.drivers().is_empty() => return Err(Refusal::NobodyDrives),
            Order::Start => self.is_starting |= is_idle,
            Order::Stop => {
                self.is_starting = false;
                self.stop(Ending::StoppedByHost);
            }
            Order::Skip(round) if is_idle && round == evening.played => {
                evening.played += usize::from(evening.round().is_some());
                self.has_new_playlist = true;
            }
            Order::NewEvening if is_idle && evening.round().is_none() => {
                self.begin_new_evening();
                self.has_new_playlist = true;
            }
            Order::Skip(_) | Order::NewEvening => {}
            Order::Lock(is_locked) => self.is_locked = is_locked,
            Order::Remove(member) => self.remove(from, member, out),
            Order::Plan(plan) if !plan.is_within_limits() => return Err(Refusal::BadPlan),
            Order::Plan(plan) => {
                if std::mem::replace(&mut self.plan, plan).rounds != plan.rounds {
                    self.rounds.set_length(plan.rounds);
                    self.has_new_playlist = true;
                }
            }
        }
        Ok(())
    }

    pub fn stop(&mut self, why: Ending) {
        self.running().into_iter().for_each(|hosted| hosted.ending = Some(why));
    }

    fn begin_new_evening(&mut self) {
        self.rounds = self.rounds.following(self.plan.rounds);
    }

    fn remove(&mut self, host: MemberId, member: MemberId, out: &mut Outbox) {
        let Some(index) = self.members.with_id(member).filter(|_| member != host) else { return };
        // With no accounts, only an address can keep someone out. The host's own household is spared.
        let address = self.members.all[index].address;
        if !self.members.all.iter().any(|it| it.id == host && it.address == address) {
            self.barred.push(address);
        }
        self.dismiss(index, Some(Refusal::Removed), out);
    }

    /// The next piece of slow work, unless one is being done.
    pub fn next_chore(&mut self) -> Option<Chore> {
        if self.is_working {
            return None;
        }
        let chore = self.picks_to_inspect.pop_front().or_else(|| self.preparation())?;
        self.is_working = true;
        Some(chore)
    }

    fn preparation(&mut self) -> Option<Chore> {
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
        Some(Chore::Prepare(Box::new(Preparation { pick: pick?, plan, drivers, evening })))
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

    fn begin(&mut self, mut hosted: Box<super::HostedMatch>, out: &mut Outbox) {
        hosted.begin.number = self.hosted.as_ref().map_or(0, |last| last.begin.number) + 1;
        tracing::info!("room {}: match {} is {}", self.code, hosted.begin.number, hosted.title());
        hosted.begin.big_screen = self.view().big_screen();
        (self.hosted, self.begun_at) = (Some(hosted), self.now);
        self.send_view(out);
        (0..self.members.all.len()).for_each(|index| self.send_match(index, out));
    }
}
