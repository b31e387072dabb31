//! Local multiplayer: who is playing, and on which device.

use crate::controls::{Command, Controller, Controllers, Pad, Scheme};
use crate::sim::Model;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub controller: Controller,
    pub cart: Model,
    pub is_ready: bool,
}

#[derive(Default)]
pub struct Party {
    /// In the order of joining.
    pub seats: Vec<Seat>,
    pub controllers: Controllers,
}

impl Party {
    pub const SEATS: usize = 4;

    /// The seats of a multiplayer game; empty if fewer than two have joined.
    pub fn playing(&self) -> &[Seat] {
        if self.seats.len() > 1 { &self.seats } else { &[] }
    }

    pub fn seat_of(&self, controller: Controller) -> Option<usize> {
        self.seats.iter().position(|seat| seat.controller == controller)
    }

    pub fn join(&mut self, controller: Controller) {
        if self.seats.len() < Party::SEATS && self.seat_of(controller).is_none() {
            self.seats.push(Seat { controller, cart: Model::default(), is_ready: false });
        }
    }

    /// Reads each gamepad separately, and returns the newly pressed commands.
    pub fn read_pads(&mut self, pads: &[Pad], scheme: &Scheme) -> Vec<(Controller, Command)> {
        let presses = self.controllers.read_pads(pads, scheme);
        presses.iter().for_each(|&(controller, _)| self.reseat(controller));
        presses
    }

    /// A pad that is plugged in again has a new id. Its first press takes a seat that has lost its pad.
    fn reseat(&mut self, controller: Controller) {
        let is_free = self.seat_of(controller).is_none();
        let orphan = self.seats.iter_mut().find(|seat| {
            seat.controller != Controller::Slider && !self.controllers.has(seat.controller)
        });
        orphan.into_iter().filter(|_| is_free).for_each(|seat| seat.controller = controller);
    }
}

impl Seat {
    /// Steps through the `carts` that are open.
    pub fn next_cart(&mut self, step: isize, carts: &[Model]) {
        let now = carts.iter().position(|&cart| cart == self.cart).unwrap_or(0);
        let index = (now as isize + step).rem_euclid(carts.len() as isize);
        (self.cart, self.is_ready) = (carts[index as usize], false);
    }
}
