//! Coming into a room, coming back to it, and leaving.

use std::net::IpAddr;

use super::{Line, Outbox, Room};
use crate::net::protocol::{Knock, ToClient};
use crate::net::{Refusal, limits};

impl Room {
    /// `ticket` is a new secret, for someone who has none that counts.
    pub fn knock(&mut self, line: Line, from: IpAddr, knock: Knock, ticket: u64, out: &mut Outbox) {
        let index = match self.seat_for(&knock, from, ticket) {
            Ok(index) => index,
            Err(why) => {
                tracing::info!("room {}: refused {from}: {why:?}", self.code);
                return out.refuse(line, why);
            }
        };
        let member = &mut self.members.all[index];
        member.attempt = knock.attempt;
        if let Some(old) = member.line.replace(line) {
            out.refuse(old, Refusal::SeatTakenOver);
        }
        (member.heard_at, member.address, member.echo, member.cursor) =
            (self.now, from, None, None);
        tracing::info!("room {}: member {} came from {from}", self.code, member.id);
        out.send([line], &ToClient::Welcome { member: member.id, ticket: member.ticket });
        self.members.attend(index, knock.attendance);
        self.send_view(out);
        out.send([line], &ToClient::Playlist(self.rounds.view()));
        let was_following = self.hosted.iter().any(|it| Some(it.begin.number) == knock.following);
        if self.is_under_way() || was_following {
            self.send_match(index, out);
        }
    }

    fn seat_for(&mut self, knock: &Knock, from: IpAddr, ticket: u64) -> Result<usize, Refusal> {
        // A second tab has a copy of the first one's ticket, and gets a seat of its own.
        let own = self.members.all.iter().position(|member| {
            Some(member.ticket) == knock.ticket && (knock.attempt > 0 || member.is_away(self.now))
        });
        match own {
            Some(index) if (1..=self.members.all[index].attempt).contains(&knock.attempt) => {
                Err(Refusal::SeatTakenOver)
            }
            Some(index) => Ok(index),
            None if self.barred.contains(&from) => Err(Refusal::Removed),
            None if self.is_locked => Err(Refusal::RoomLocked),
            None if self.members.all.len() >= limits::MEMBERS => Err(Refusal::RoomFull),
            None => Ok(self.members.add(ticket, from)),
        }
    }

    /// A connection has ended without a goodbye, so its seat is kept for a while.
    pub fn lose(&mut self, line: Line) {
        if let Some(member) = self.members.on(line).map(|index| &mut self.members.all[index]) {
            tracing::info!("room {}: member {} was cut off", self.code, member.id);
            (member.line, member.cut_off_at) = (None, self.now);
        }
    }

    /// Takes a member out for good. A bot finishes any match for them.
    pub(super) fn dismiss(&mut self, index: usize, why: Option<Refusal>, out: &mut Outbox) {
        let member = self.members.remove(index);
        tracing::info!("room {}: member {} left", self.code, member.id);
        match (member.line, why) {
            (Some(line), Some(why)) => out.refuse(line, why),
            (Some(line), None) => out.hang_up(line),
            (None, _) => {}
        }
    }

    pub fn close(&mut self, why: Refusal, out: &mut Outbox) {
        self.members.lines().for_each(|line| out.refuse(line, why));
        self.members.all.clear();
    }
}
