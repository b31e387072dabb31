//! The game's side of online play: which server it may ask, and the room that it is in.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Context, Notice};
use crate::controls::Controller;
use crate::net::protocol::{Attendance, Role};
use crate::net::{Client, Hosting, Invitation, Network, RoomCode, ServerAddress, Status};
use crate::party::Guest;
use crate::play::Character;
use crate::words::{Text, text};

#[derive(Default)]
pub struct Online {
    pub room: Option<Client>,
    pub role: Role,
    pub hosting: Option<Hosting>,
    /// The serial number of the last match that a screen was opened for.
    pub opened_match: u32,
    /// The server of the last link that was followed, on this visit.
    pub visited: Option<ServerAddress>,
    /// The ticket and the role, as the platform was last given them to keep.
    kept: String,
}

/// What is remembered of online play. It is saved as one setting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlineChoices {
    /// The server that the player has named.
    pub server: Option<String>,
    /// Who the player is, when alone at this machine.
    pub me: Option<Guest>,
    /// Each server that the player has posted to, with the secret that holds their entries there.
    pub posters: Vec<(String, u64)>,
}

impl OnlineChoices {
    pub fn poster_at(&self, server: &ServerAddress) -> Option<u64> {
        self.posters.iter().find(|(known, _)| *known == server.to_string()).map(|known| known.1)
    }
}

impl Context {
    /// The server that the game may contact: its own, one that the player chose, or its page's.
    pub fn server(&self) -> Option<ServerAddress> {
        let own = self.online.hosting.as_ref().map(|hosting| hosting.address.clone());
        let named = || self.settings.online.server.as_ref()?.parse().ok();
        own.or(self.online.visited.clone()).or_else(named).or(self.launch.served_by.clone())
    }

    /// The way to `server`. If there is none, a notice says why.
    pub fn network_to(&mut self, server: &ServerAddress) -> Option<Rc<dyn Network>> {
        let page =
            self.launch.page.parse::<ServerAddress>().ok().filter(|_| self.launch.is_browser);
        let why = match page {
            Some(page) if page == *server && self.launch.served_by.is_none() => {
                text!("online-needs-server")
            }
            Some(page) if page.is_secure && !server.is_secure => {
                text!("online-not-secure", server = Text::user(&server.to_string()))
            }
            _ => return self.launch.network.clone(),
        };
        self.notice = Some(Notice::warning(text!("online-cannot-join")).saying(why));
        None
    }

    pub fn me(&self) -> Guest {
        self.settings.online.me.clone().unwrap_or_else(|| Guest {
            cart: self.options().cart.into(),
            character: self.settings.outfit.character.unwrap_or(Character::Rookie),
            help: self.settings.help,
            ..Guest::new(0, Controller::Slider)
        })
    }

    fn attendance(&self) -> Attendance {
        let guests = match self.party.playing() {
            [] => vec![self.me()],
            seats => seats.iter().map(|seat| seat.guest.clone()).collect(),
        };
        Attendance { guests, role: self.online.role }
    }

    pub fn open_room(&mut self) -> Option<()> {
        let code = RoomCode::from_random(self.launch.network.as_ref()?.random());
        self.join_room(Invitation { server: self.server()?, code }, true)
    }

    /// Starts to join, in place of any room that the game is in.
    pub fn join_room(&mut self, invitation: Invitation, may_open: bool) -> Option<()> {
        let network = self.network_to(&invitation.server)?;
        let kept = network.kept_ticket(&invitation).unwrap_or_default();
        let (ticket, role) = kept.split_once(' ').unwrap_or_default();
        let role = Role::VARIANTS.iter().copied().find(|&known| <&str>::from(known) == role);
        self.leave_room();
        (self.online.role, self.online.opened_match) = (role.unwrap_or_default(), 0);
        (self.online.visited, self.online.kept) = (Some(invitation.server.clone()), String::new());
        let (ticket, attendance) = (ticket.parse().ok(), self.attendance());
        self.online.room = Some(Client::join(network, invitation, may_open, ticket, attendance));
        Some(())
    }

    pub fn leave_room(&mut self) {
        if let Some(room) = self.online.room.take() {
            room.leave();
            self.launch.network.iter().for_each(|network| network.keep_ticket(None));
        }
    }

    /// Takes in the room's news. Call before the screens run their frame.
    pub fn hear_room(&mut self, seconds: f32) {
        let Some(room) = &mut self.online.room else { return };
        room.receive(self.date, seconds);
        if let Some(why) = room.refusal.take() {
            self.notice = Some(Notice::warning(text!("room-refused")).saying(why));
        }
        if let Status::Failed(why) = &room.status {
            let heading = match room.playlist {
                Some(_) => text!("online-left-room"),
                None => text!("online-cannot-join"),
            };
            self.notice = Some(Notice::bad(heading).saying(why));
            match why.may_pass() {
                true => self.online.room = None,
                false => self.leave_room(),
            }
        }
    }

    /// Sends the room what this frame has brought.
    pub fn tell_room(&mut self) {
        let attendance = self.online.room.is_some().then(|| self.attendance());
        let Online { room: Some(room), role, kept, .. } = &mut self.online else { return };
        attendance.into_iter().for_each(|attendance| room.attend(attendance));
        room.flush();
        let ticket = room.ticket.map(|ticket| format!("{ticket} {}", <&str>::from(*role)));
        if let Some((ticket, network)) =
            ticket.filter(|it| it != kept).zip(self.launch.network.as_ref())
        {
            network.keep_ticket(Some((&room.invitation, &ticket)));
            *kept = ticket;
        }
    }
}
