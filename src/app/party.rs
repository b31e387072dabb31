//! Local multiplayer: who is playing, on which device, and the lobby in which they join.

use super::layout::{self, GAP, TARGET};
use super::{Action, App, Button, Click, Panel, Screen, Sheet};
use crate::controls::{Command, Controller, Controllers, Pad};
use crate::math::{Rect, Vec2, vec2};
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
    pub(super) controllers: Controllers,
}

impl Party {
    pub const SEATS: usize = 4;

    /// The seats of a multiplayer game; empty if fewer than two have joined.
    pub fn playing(&self) -> &[Seat] {
        if self.seats.len() > 1 { &self.seats } else { &[] }
    }

    fn join(&mut self, controller: Controller) {
        if self.seats.len() < Party::SEATS
            && self.seats.iter().all(|seat| seat.controller != controller)
        {
            // The mouse says that it is ready by closing the lobby.
            self.seats.push(Seat { controller, cart: Model::default(), is_ready: false });
        }
    }

    /// A click on an empty seat joins with the mouse; on a taken one, it changes the cart.
    pub(super) fn click(&mut self, seat: usize) {
        match self.seats.get_mut(seat) {
            Some(seat) => seat.next_cart(1),
            None => self.join(Controller::Slider),
        }
    }

    /// A pad that is plugged in again has a new id. Its first press takes a seat that has lost its pad.
    fn reseat(&mut self, controller: Controller) {
        let is_free = self.seats.iter().all(|seat| seat.controller != controller);
        let orphan = self.seats.iter_mut().find(|seat| {
            seat.controller != Controller::Slider && !self.controllers.has(seat.controller)
        });
        orphan.into_iter().filter(|_| is_free).for_each(|seat| seat.controller = controller);
    }

    pub(super) fn buttons(screen: Vec2) -> Vec<Button> {
        let (sheet, across) =
            (Sheet::on(screen), if layout::is_portrait(screen) { (2, 2) } else { (4, 1) });
        let footer = Rect { min: vec2(sheet.body.min.x, sheet.body.max.y - TARGET), ..sheet.body };
        let cards =
            layout::grid(Rect { max: footer.at(1.0, 0.0) - vec2(0.0, GAP), ..sheet.body }, across);
        let seats = Button::in_rows((0..Party::SEATS).map(|seat| [Action::Seat(seat)]), cards);
        [seats, Button::in_rows([[Action::PlayAlone, Action::ClosePanel]], [footer])].concat()
    }
}

impl Seat {
    fn next_cart(&mut self, step: isize) {
        self.cart =
            Model::ALL[(self.cart as isize + step).rem_euclid(Model::ALL.len() as isize) as usize];
        self.is_ready = false;
    }
}

impl App {
    pub(super) fn is_in_lobby(&self) -> bool {
        matches!(self.panel, Some(Panel::Lobby))
    }

    pub(super) fn read_party_pads(&mut self, pads: &[Pad]) {
        for press in self.party.controllers.read_pads(pads, &self.settings.controls) {
            self.party.reseat(press.0);
            self.press_in_lobby(press);
        }
        // A race under way has its own copy of each seat's device, so that is updated too.
        if let Screen::Race(race) = &mut self.screen {
            race.controllers
                .iter_mut()
                .zip(&self.party.seats)
                .for_each(|(controller, seat)| *controller = seat.controller);
        }
    }

    /// Any press joins. After that, steering picks a cart, the brake leaves, and the rest say "ready".
    pub(super) fn press_in_lobby(&mut self, (controller, command): (Controller, Command)) {
        if !self.is_in_lobby() {
            return;
        }
        let seats = &mut self.party.seats;
        match (seats.iter().position(|seat| seat.controller == controller), command) {
            (None, Command::Brake) if matches!(controller, Controller::Pad(_)) => {
                return self.act(Action::ClosePanel);
            }
            (None, _) => self.party.join(controller),
            (Some(seat), Command::Brake) => _ = seats.remove(seat),
            (Some(seat), Command::Left) => seats[seat].next_cart(-1),
            (Some(seat), Command::Right) => seats[seat].next_cart(1),
            (Some(seat), _) => seats[seat].is_ready = !seats[seat].is_ready,
        }
        self.clicks.push(Click::Moved);
        if self.party.seats.len() > 1 && self.party.seats.iter().all(|seat| seat.is_ready) {
            self.act(Action::ClosePanel);
        }
    }
}
