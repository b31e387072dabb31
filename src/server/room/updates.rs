//! What a room tells its members, and how often.

use super::{Outbox, Room};
use crate::net::protocol::{RoomView, Ticks, ToClient};

/// The tape goes out 30 times a second, and a changed view or playlist at most five times.
const TICKS_BETWEEN_VIEWS: u32 = 6 * Room::BATCH;
/// Someone who is catching up is sent at most this much of the tape at a time.
const MOST_BYTES_IN_SEND: usize = 16 << 10;

impl Room {
    /// Call after each batch of ticks.
    pub(super) fn send_updates(&mut self, out: &mut Outbox) {
        self.send_ticks(out);
        if self.now.is_multiple_of(TICKS_BETWEEN_VIEWS) {
            if self.view() != self.shown {
                self.send_view(out);
            }
            if std::mem::take(&mut self.has_new_playlist) {
                self.send_playlist(out);
            }
        }
    }

    fn send_ticks(&mut self, out: &mut Outbox) {
        let hosted = self.hosted.as_deref();
        let tape = hosted.map_or(&[][..], |hosted| &hosted.tape.bytes);
        for member in self.members.all.iter_mut().filter(|member| member.line.is_some()) {
            let unsent = &tape[member.cursor.unwrap_or(tape.len())..];
            let bytes = unsent[..unsent.len().min(MOST_BYTES_IN_SEND)].to_vec();
            member.cursor = member.cursor.map(|sent| sent + bytes.len());
            if member.echo.is_some() || !bytes.is_empty() {
                out.send(member.line, &ToClient::Ticks(Ticks { echo: member.echo.take(), bytes }));
            }
            if let Some(ending) = hosted.and_then(|hosted| hosted.ending)
                && member.cursor.take_if(|sent| *sent == tape.len()).is_some()
            {
                out.send(member.line, &ToClient::End(ending));
            }
        }
    }

    pub(super) fn view(&self) -> RoomView {
        RoomView {
            members: self.members.all.iter().map(|member| member.view(self.now)).collect(),
            host: self.members.host(self.now),
            is_locked: self.is_locked,
            plan: self.plan,
            number: self.hosted.as_ref().map_or(0, |hosted| hosted.begin.number),
            is_playing: self.is_starting || self.is_under_way(),
        }
    }

    pub(super) fn send_view(&mut self, out: &mut Outbox) {
        self.shown = self.view();
        out.send(self.members.lines(), &ToClient::View(self.shown.clone()));
    }

    pub(super) fn send_playlist(&self, out: &mut Outbox) {
        out.send(self.members.lines(), &ToClient::Playlist(self.rounds.view()));
    }

    /// Starts sending a member the latest match, from its beginning.
    pub(super) fn send_match(&mut self, index: usize, out: &mut Outbox) {
        let (Some(hosted), member) = (&self.hosted, &mut self.members.all[index]) else { return };
        member.cursor = Some(0);
        out.send(member.line, &ToClient::Begin(Box::new(hosted.begin.clone())));
        hosted.starts_at.inspect(|&at| out.send(member.line, &ToClient::Go(at)));
    }
}
