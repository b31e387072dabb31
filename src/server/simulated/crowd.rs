//! Bots in one room, each on a connection of its own.

use std::rc::Rc;

use crate::ai::Difficulty;
use crate::controls::Controller;
use crate::net::protocol::{Attendance, Order, Pick, Plan, Role, ToServer};
use crate::net::{BotPlayer, Client, Invitation, Network};
use crate::party::Guest;

pub struct Crowd {
    pub invitation: Invitation,
    /// The first is the host.
    pub bots: Vec<BotPlayer>,
}

pub fn attendance(people: u32) -> Attendance {
    let guests = (0..people).map(|id| Guest::new(id, Controller::Slider));
    Attendance { guests: guests.collect(), role: Role::Driver }
}

impl Crowd {
    pub fn new(invitation: Invitation) -> Crowd {
        Crowd { invitation, bots: Vec::new() }
    }

    pub fn add(&mut self, network: Rc<dyn Network>, attendance: Attendance) {
        let client = Client::join(network, self.invitation.clone(), true, None, attendance);
        self.bots.push(BotPlayer::new(client, Difficulty::Hard));
    }

    pub fn start(&mut self, plan: Plan, pick: Pick) {
        let host = self.bots.iter_mut().find(|bot| bot.client.is_host()).expect("one is the host");
        host.client.order(Order::Plan(plan));
        host.client.send(&ToServer::Pick(pick));
        host.client.order(Order::Start);
    }

    /// Whether everyone has seen the end of the room's match with this number.
    pub fn has_finished(&self, number: u32) -> bool {
        self.bots.iter().all(|bot| bot.client.view.number == number && bot.result().is_some())
    }
}
