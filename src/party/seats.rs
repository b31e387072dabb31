//! Who is playing now, and on which device.

use super::{GameNight, Guest};
use crate::ai::Help;
use crate::controls::{Controller, Controllers, Corner, Pad, SeatPress};
use crate::play::{Character, Colour};

/// A bot takes the cart of someone who has touched nothing for this many seconds of driving.
pub const IDLE_SECONDS: f32 = 6.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub guest: Guest,
    pub is_ready: bool,
    /// It lasts from one match to the next, so that an empty chair never holds up a start.
    pub idle_for: f32,
}

#[derive(Default)]
pub struct Party {
    /// In the order of joining.
    pub seats: Vec<Seat>,
    pub controllers: Controllers,
}

impl Seat {
    pub fn controller(&self) -> Controller {
        self.guest.controller
    }

    pub fn help(&self) -> Help {
        Help { push: self.guest.help.push || self.controller().only_steers(), ..self.guest.help }
    }
}

impl Party {
    pub const SEATS: usize = 8;

    /// The seats of a multiplayer game; empty if fewer than two have joined.
    pub fn playing(&self) -> &[Seat] {
        if self.seats.len() > 1 { &self.seats } else { &[] }
    }

    pub fn seat_of(&self, controller: Controller) -> Option<usize> {
        self.seats.iter().position(|seat| seat.controller() == controller)
    }

    pub fn pointers(&self) -> usize {
        self.seats.iter().filter(|seat| seat.controller().is_pointer()).count()
    }

    /// Whether a bot is driving for this seat.
    pub fn is_away(&self, seat: &Seat) -> bool {
        seat.idle_for > IDLE_SECONDS || self.controllers.is_unplugged(seat.controller())
    }

    /// The guests that `night` remembers, and who have no seat.
    pub fn absent<'a>(&self, night: &'a GameNight) -> impl Iterator<Item = &'a Guest> {
        night.guests.iter().filter(|guest| self.seats.iter().all(|it| it.guest.id != guest.id))
    }

    /// Seats whoever last had this controller, or else a new guest, if there is room.
    pub fn join(&mut self, controller: Controller, night: &mut GameNight) {
        let has_room = match controller.is_pointer() {
            true => self.pointers() < Corner::ALL.len(),
            false => self.seat_of(controller).is_none(),
        };
        if !has_room || self.seats.len() == Party::SEATS {
            return;
        }
        // A pad's id may have changed since, and a finger's corner is dealt afresh.
        let is_alike = |guest: &&Guest| match controller {
            Controller::Pad(_) => self.controllers.is_unplugged(guest.controller),
            _ => controller.is_pointer() && guest.controller.is_pointer(),
        };
        let known = self.absent(night).find(|guest| guest.controller == controller);
        let known = known.or_else(|| self.absent(night).find(is_alike)).cloned();
        let guest = Guest::new(night.free_id(), controller);
        self.seats.push(Seat { guest, is_ready: false, idle_for: 0.0 });
        self.hand_over(self.seats.len() - 1, known, night);
        self.deal_corners(night);
    }

    /// Gives a seat and its controller to a guest who was absent, or else to a new one.
    pub fn hand_over(&mut self, seat: usize, guest: Option<Guest>, night: &mut GameNight) {
        let controller = self.seats[seat].controller();
        let guest = guest.unwrap_or_else(|| {
            // Someone new must not pass for someone who has points and is out of the room.
            let scores = night.unfinished_evening().into_iter().flat_map(|it| &it.scores);
            let is_fresh =
                |&colour: &Colour| scores.clone().all(|it| it.entrant.colour != Some(colour));
            let colour = self.free_colours(seat).into_iter().find(is_fresh).unwrap_or(Colour::Red);
            Guest { colour, ..Guest::new(night.free_id(), controller) }
        });
        self.seats[seat].guest = Guest { controller, ..guest };
        let (colours, characters) = (self.free_colours(seat), self.free_characters(seat));
        let guest = &mut self.seats[seat].guest;
        if !colours.contains(&guest.colour) {
            guest.colour = colours[0];
        }
        if !characters.contains(&guest.character) {
            guest.character = characters[0];
        }
        // A save may have been written by hand.
        guest.rename(&guest.name.clone().unwrap_or_default());
        self.remember(night);
    }

    pub fn leave(&mut self, seat: usize, night: &mut GameNight) {
        self.seats.remove(seat);
        self.deal_corners(night);
    }

    /// Makes everyone here a new guest of a `night` that has come from elsewhere.
    pub fn introduce_to(&mut self, night: &mut GameNight) {
        for seat in &mut self.seats {
            seat.guest.id = night.free_id();
            night.remember([&seat.guest].into_iter());
        }
    }

    /// Call when a guest has changed.
    pub fn remember(&self, night: &mut GameNight) {
        night.remember(self.seats.iter().rev().map(|seat| &seat.guest));
    }

    /// There are as many colours and drivers as seats, so each seat has at least one to choose.
    pub fn free_colours(&self, seat: usize) -> Vec<Colour> {
        let is_free = |&colour: &Colour| self.others(seat).all(|it| it.colour != colour);
        Colour::ALL.into_iter().filter(is_free).collect()
    }

    pub fn free_characters(&self, seat: usize) -> Vec<Character> {
        Character::all().filter(|&one| self.others(seat).all(|it| it.character != one)).collect()
    }

    fn others(&self, seat: usize) -> impl Iterator<Item = &Guest> {
        self.seats.iter().enumerate().filter(move |it| it.0 != seat).map(|it| &it.1.guest)
    }

    /// One finger has the whole screen and the slider. Several get a corner each.
    fn deal_corners(&mut self, night: &mut GameNight) {
        let is_alone = self.pointers() == 1;
        let seats = self.seats.iter_mut().filter(|seat| seat.controller().is_pointer());
        for (seat, corner) in seats.zip(Corner::ALL) {
            seat.guest.controller =
                if is_alone { Controller::Slider } else { Controller::Corner(corner) };
        }
        self.remember(night);
    }

    /// Reads each gamepad separately, and returns the new presses.
    pub fn read_pads(&mut self, pads: &[Pad]) -> Vec<(Controller, SeatPress)> {
        let presses = self.controllers.read_pads(pads);
        presses.iter().for_each(|&(controller, _)| self.reseat(controller));
        presses
    }

    /// A pad that is plugged in again may have a new id. Its first press takes a seat that has lost
    /// its pad.
    fn reseat(&mut self, controller: Controller) {
        let is_free = self.seat_of(controller).is_none();
        let orphan =
            self.seats.iter_mut().find(|it| self.controllers.is_unplugged(it.controller()));
        if let Some(seat) = orphan.filter(|_| is_free) {
            seat.guest.controller = controller;
        }
    }

    /// Any press takes a cart back from its bot.
    pub fn wake(&mut self, controller: Controller) {
        if let Some(seat) = self.seat_of(controller) {
            self.seats[seat].idle_for = 0.0;
        }
    }
}
