//! Who is in a room: their seats, whether they are there, and which of them is the host.

use std::net::IpAddr;

use super::Line;
use crate::net::limits;
use crate::net::protocol::{Attendance, MemberId, MemberView, Role};
use crate::party::Guest;
use crate::play::{Character, Colour};
use crate::sim::TICKS_PER_SECOND;

/// After so many ticks of silence a member is shown as away, and then stops being the host.
const AWAY_AFTER: u32 = 2 * TICKS_PER_SECOND;
const HOST_AFTER: u32 = 15 * TICKS_PER_SECOND;
/// A hidden tab keeps its connection and says nothing. Its seat is kept for longer than a dropped
/// one's, since a host may be in another window inviting people.
const HIDDEN_FOR: u32 = 15 * 60 * TICKS_PER_SECOND;
/// A guest's id in a room is their member's, times this, plus their own.
const GUEST_IDS: u32 = 256;

pub struct Member {
    pub id: MemberId,
    pub ticket: u64,
    pub address: IpAddr,
    pub line: Option<Line>,
    /// The number of its client's latest knock.
    pub attempt: u32,
    /// Ticks of the room's clock: when it last spoke, was cut off, and emoted.
    pub heard_at: u32,
    pub cut_off_at: u32,
    pub emoted_at: Option<u32>,
    pub echo: Option<(u64, u32)>,
    /// How many bytes of the match's tape it has been sent, while it is being sent that.
    pub cursor: Option<usize>,
    pub role: Role,
    wanted: Vec<Guest>,
    seated: Vec<Guest>,
}

#[derive(Default)]
pub struct Members {
    /// In the order in which they came.
    pub all: Vec<Member>,
    admitted: u32,
}

impl Member {
    pub fn is_away(&self, now: u32) -> bool {
        self.line.is_none() || now - self.heard_at > AWAY_AFTER
    }

    pub fn has_gone_for_good(&self, now: u32) -> bool {
        match self.line {
            Some(_) => now - self.heard_at > HIDDEN_FOR,
            None => now - self.cut_off_at > limits::SEAT_KEPT_SECONDS * TICKS_PER_SECOND,
        }
    }

    pub fn view(&self, now: u32) -> MemberView {
        MemberView {
            id: self.id,
            role: self.role,
            name: self.wanted.first().and_then(|guest| guest.name.clone()),
            seated: self.seated.clone(),
            is_away: self.is_away(now),
        }
    }
}

impl Members {
    /// Adds a member who has no connection or seat yet, and returns its index.
    pub fn add(&mut self, ticket: u64, address: IpAddr) -> usize {
        self.admitted += 1;
        self.all.push(Member {
            id: self.admitted,
            ticket,
            address,
            line: None,
            attempt: 0,
            heard_at: 0,
            cut_off_at: 0,
            emoted_at: None,
            echo: None,
            cursor: None,
            role: Role::Watcher,
            wanted: Vec::new(),
            seated: Vec::new(),
        });
        self.all.len() - 1
    }

    /// Takes a member out, and gives their seats to whoever was waiting for one.
    pub fn remove(&mut self, index: usize) -> Member {
        let member = self.all.remove(index);
        self.fill_seats();
        member
    }

    pub fn on(&self, line: Line) -> Option<usize> {
        self.all.iter().position(|member| member.line == Some(line))
    }

    pub fn with_id(&self, id: MemberId) -> Option<usize> {
        self.all.iter().position(|member| member.id == id)
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.all.iter().filter_map(|member| member.line)
    }

    /// The first to come of those who are there. So the role passes on, and also comes back.
    pub fn host(&self, now: u32) -> MemberId {
        let rank = |member: &&Member| now - member.heard_at > HOST_AFTER;
        self.all.iter().min_by_key(rank).map_or(0, |member| member.id)
    }

    /// Everyone who has a seat. Handles come last, so that on the big screen the views of its own
    /// players come first.
    pub fn drivers(&self) -> Vec<(MemberId, Guest)> {
        let (handles, others): (Vec<_>, Vec<_>) =
            self.all.iter().partition(|member| member.role == Role::Handle);
        let members = others.into_iter().chain(handles);
        members.flat_map(|it| it.seated.iter().map(|guest| (it.id, guest.clone()))).collect()
    }

    /// Takes a member's word for who is at their machine, as far as it is fit to be shown.
    pub fn attend(&mut self, index: usize, Attendance { guests, role }: Attendance) {
        let member = &mut self.all[index];
        let mut wanted = Vec::<Guest>::new();
        for mut guest in guests.into_iter().take(limits::PLAYERS) {
            guest.id = member.id.wrapping_mul(GUEST_IDS) + guest.id % GUEST_IDS;
            // A cart that this server does not know is the classic for everyone.
            guest.cart = guest.cart().into();
            guest.name = guest.name.as_deref().and_then(Guest::fit_name);
            if wanted.iter().all(|other| other.id != guest.id) {
                wanted.push(guest);
            }
        }
        let before = std::mem::replace(&mut member.wanted, wanted);
        member.role = role;
        self.seat(index, &before);
        self.fill_seats();
    }

    fn fill_seats(&mut self) {
        for index in 0..self.all.len() {
            self.seat(index, &self.all[index].wanted.clone());
        }
    }

    /// Seats as many of a member's guests as there is room for. They had asked for `before`.
    fn seat(&mut self, index: usize, before: &[Guest]) {
        let had = std::mem::take(&mut self.all[index].seated);
        let member = &self.all[index];
        let wanted = if member.role == Role::Watcher { Vec::new() } else { member.wanted.clone() };
        for mut guest in wanted {
            let find = |guests: &[Guest]| guests.iter().find(|it| it.id == guest.id).cloned();
            // Someone who was given another colour keeps it, until they ask for something else.
            if let Some((asked, given)) = find(before).zip(find(&had)) {
                guest.colour =
                    if guest.colour == asked.colour { given.colour } else { guest.colour };
                if guest.character == asked.character {
                    guest.character = given.character;
                }
            }
            let others = Vec::from_iter(self.all.iter().flat_map(|member| &member.seated));
            let colour = next_free(Colour::ALL.into_iter(), guest.colour, |colour| {
                others.iter().all(|other| other.colour != colour)
            });
            let character = next_free(Character::all(), guest.character, |character| {
                others.iter().all(|other| other.character != character)
            });
            let free = colour.zip(character).filter(|_| others.len() < limits::PLAYERS);
            if let Some((colour, character)) = free {
                self.all[index].seated.push(Guest { colour, character, ..guest });
            }
        }
    }
}

/// The first of `all` that is free, going round from `wanted`.
fn next_free<T: Copy + PartialEq>(
    all: impl Iterator<Item = T> + Clone,
    wanted: T,
    is_free: impl Fn(T) -> bool,
) -> Option<T> {
    all.clone().skip_while(|&one| one != wanted).chain(all).find(|&one| is_free(one))
}
