//! What a host can have a room do.

use super::{Outbox, Room};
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

    pub(super) fn begin_new_evening(&mut self) {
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
}
