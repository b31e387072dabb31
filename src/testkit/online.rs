//! Several copies of the game, on one simulated server and one clock.

use std::rc::Rc;

use tempfile::TempDir;

use super::app::Player;
use crate::app::Delivery;
use crate::context::Launch;
use crate::controls::InputEvent;
use crate::net::Client;
use crate::server::Capacity;
use crate::server::simulated::{Internet, Link, Machine};

pub const PAGE: &str = "http://192.168.1.20:8120/";
const FRAME: f32 = 1.0 / 20.0;

pub struct Gathering {
    pub internet: Internet,
    pub players: Vec<Player>,
    pub machines: Vec<Machine>,
    _boards: TempDir,
}

/// The web version, as the server at [`PAGE`] serves it to `machine`.
pub fn served(machine: &Machine) -> Launch {
    let (network, served_by) = (Rc::new(machine.clone()), PAGE.parse().ok());
    Launch {
        is_browser: true,
        page: PAGE.to_owned(),
        served_by,
        network: Some(network),
        ..Launch::default()
    }
}

impl Gathering {
    pub fn new() -> Gathering {
        let boards = TempDir::new().unwrap();
        let internet = Internet::new(1, Capacity::USUAL, Some(boards.path().into()));
        Gathering { internet, players: Vec::new(), machines: Vec::new(), _boards: boards }
    }

    /// Adds a player at the front page, and returns their number.
    pub fn add(&mut self, round_trip: f64, change: impl FnOnce(&mut Launch)) -> usize {
        let machine =
            self.machines.push_mut(self.internet.machine(Link { round_trip, ..Link::default() }));
        let mut launch = served(machine);
        change(&mut launch);
        self.players.push(Player::new(launch));
        self.players.len() - 1
    }

    /// A room that the first of so many players has opened, and the rest have joined by its link.
    pub fn in_room(count: usize, round_trip: f64, change: impl Fn(&mut Launch)) -> Gathering {
        let mut gathering = Gathering::new();
        (0..count).for_each(|_| _ = gathering.add(round_trip, &change));
        gathering.click(0, &["Online", "Open a room"]);
        (1..count).for_each(|player| gathering.follow_link(player));
        gathering
    }

    pub fn room(&self, player: usize) -> &Client {
        self.players[player].app.context.online.room.as_ref().expect("they are in no room")
    }

    pub fn follow_link(&mut self, player: usize) {
        let link = self.room(0).invitation.to_string();
        self.players[player].app.deliver(Delivery::Parcel(None, Ok(link.into_bytes())));
        self.wait(1.5);
    }

    /// One frame for everyone, with input for one.
    pub fn frame(&mut self, seconds: f32, (who, input): (usize, &[InputEvent])) {
        self.internet.advance(seconds);
        for (number, player) in self.players.iter_mut().enumerate() {
            player.frame_at(self.internet.now(), seconds, if number == who { input } else { &[] });
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).ceil() as u32).for_each(|_| self.frame(FRAME, (0, &[])));
    }

    pub fn wait_for(&mut self, player: usize, screen: &str) {
        for _ in 0..1000 {
            if self.players[player].screen() == screen {
                return self.wait(1.0);
            }
            self.wait(0.25);
        }
        panic!("{screen} never opened: {}", self.players[player].text());
    }

    pub fn click(&mut self, player: usize, labels: &[&str]) {
        for label in labels {
            self.wait(0.7);
            self.players[player].click_now(label);
        }
        self.wait(0.7);
    }
}
