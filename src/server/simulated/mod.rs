//! A whole server and its clients' connections in simulated time, for tests and benchmarks.

mod crowd;
mod pipe;

use std::cell::RefCell;
use std::net::IpAddr;
use std::path::PathBuf;
use std::rc::Rc;

pub use crowd::{Crowd, attendance};
pub use pipe::{Link, Pipe, Traffic};

use super::Capacity;
use super::boards::Boards;
use super::hub::Hub;
use super::room::Output;
use crate::net::protocol::{self, Errand, ToClient, ToServer};
use crate::net::{Invitation, Network, Socket, SocketEvent};
use crate::sim::TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Internet(Rc<RefCell<State>>);

struct State {
    /// In milliseconds.
    now: f64,
    ticks: u32,
    hub: Hub,
    boards: Boards,
    random: fastrand::Rng,
    machines: Vec<Conditions>,
    /// By their lines.
    wires: Vec<Wire>,
}

/// How things stand for one client's machine.
#[derive(Default)]
pub struct Conditions {
    pub link: Link,
    /// Nothing gets through, though nothing is lost.
    pub is_stalled: bool,
    /// Its connections break, and new ones fail.
    pub is_unplugged: bool,
    pub traffic: Traffic,
    /// How many sockets it has opened.
    pub sockets: usize,
    ticket: Option<(Invitation, String)>,
}

struct Wire {
    machine: usize,
    /// `None` is the client hanging up.
    up: Pipe<Option<Vec<u8>>>,
    down: Pipe<SocketEvent>,
    is_broken: bool,
}

/// One client's way to the [`Internet`]. Each has an address of its own.
#[derive(Clone)]
pub struct Machine(Internet, usize);

struct Plug(Machine, usize);

impl Internet {
    /// The server keeps its boards in `data`.
    pub fn new(seed: u64, capacity: Capacity, data: Option<PathBuf>) -> Internet {
        Internet(Rc::new(RefCell::new(State {
            now: 0.0,
            ticks: 0,
            hub: Hub::new(capacity),
            boards: Boards::in_folder(data),
            random: fastrand::Rng::with_seed(seed),
            machines: Vec::new(),
            wires: Vec::new(),
        })))
    }

    pub fn machine(&self, link: Link) -> Machine {
        let machines = &mut self.0.borrow_mut().machines;
        machines.push(Conditions { link, ..Conditions::default() });
        Machine(self.clone(), machines.len() - 1)
    }

    pub fn now(&self) -> u64 {
        self.0.borrow().now as u64
    }

    #[cfg(test)]
    pub fn rooms(&self) -> usize {
        self.0.borrow().hub.rooms()
    }

    pub fn advance(&self, seconds: f32) {
        let state = &mut *self.0.borrow_mut();
        let until = state.now + f64::from(seconds) * 1000.0;
        let time_of = |tick: u32| f64::from(tick) * 1000.0 / f64::from(TICKS_PER_SECOND);
        while time_of(state.ticks + 1) <= until {
            state.ticks += 1;
            state.now = time_of(state.ticks);
            state.tick();
        }
        state.now = until;
    }
}

impl State {
    fn tick(&mut self) {
        for line in 0..self.wires.len() {
            let conditions = &self.machines[self.wires[line].machine];
            if conditions.is_unplugged {
                self.wires[line].is_broken = true;
                self.hub.hang_up(line as u64);
            } else if !conditions.is_stalled && !self.wires[line].is_broken {
                while let Some(bytes) = self.wires[line].up.receive(self.now) {
                    self.hear(line, bytes);
                }
            }
        }
        self.hub.tick(Default::default);
        self.hub.take_jobs().into_iter().for_each(|job| self.hub.finish(job.run()));
        for (line, output) in self.hub.take_output() {
            self.tell(line as usize, output);
        }
    }

    fn hear(&mut self, line: usize, bytes: Option<Vec<u8>>) {
        match bytes.and_then(|bytes| protocol::decode(&bytes)) {
            Some(ToServer::Hello { errand: Errand::Room(knock), .. }) => {
                let address = IpAddr::from([10, 0, 0, self.wires[line].machine as u8]);
                let secrets = [self.random.u64(..), self.random.u64(..)];
                self.hub.knock(line as u64, address, knock, secrets);
            }
            Some(ToServer::Hello { errand: Errand::Board(request), .. }) => {
                let answer = self.boards.answer(request).unwrap_or_else(ToClient::Refused);
                self.tell(line, Output::Message(protocol::encode(&answer)));
            }
            Some(message) => self.hub.receive(line as u64, message),
            None => self.hub.hang_up(line as u64),
        }
    }

    fn tell(&mut self, line: usize, output: Output) {
        let wire = &mut self.wires[line];
        let conditions = &mut self.machines[wire.machine];
        let event = match output {
            Output::Message(bytes) => {
                conditions.traffic.count(bytes.len(), false);
                SocketEvent::Message(bytes)
            }
            Output::HangUp => SocketEvent::Closed(None),
        };
        wire.down.send(event, conditions.link, self.now);
    }
}

impl Machine {
    pub fn with<T>(&self, work: impl FnOnce(&mut Conditions) -> T) -> T {
        work(&mut self.0.0.borrow_mut().machines[self.1])
    }
}

impl Network for Machine {
    fn connect(&self, _url: &str) -> Box<dyn Socket> {
        let state = &mut *self.0.0.borrow_mut();
        let (up, down) = (Pipe::new(state.random.u64(..)), Pipe::new(state.random.u64(..)));
        state.wires.push(Wire { machine: self.1, up, down, is_broken: false });
        state.machines[self.1].sockets += 1;
        Box::new(Plug(self.clone(), state.wires.len() - 1))
    }

    fn random(&self) -> u64 {
        self.0.0.borrow_mut().random.u64(..)
    }

    fn keep_ticket(&self, seat: Option<(&Invitation, &str)>) {
        self.with(|it| it.ticket = seat.map(|(room, ticket)| (room.clone(), ticket.to_owned())));
    }

    fn kept_ticket(&self, room: &Invitation) -> Option<String> {
        self.with(|it| it.ticket.clone()).filter(|kept| kept.0 == *room).map(|kept| kept.1)
    }
}

impl Plug {
    fn send_up(&self, message: Option<Vec<u8>>) {
        let State { machines, wires, now, .. } = &mut *self.0.0.0.borrow_mut();
        let conditions = &mut machines[self.0.1];
        conditions.traffic.count(message.as_ref().map_or(0, Vec::len), true);
        wires[self.1].up.send(message, conditions.link, *now);
    }
}

impl Socket for Plug {
    fn send(&mut self, message: Vec<u8>) {
        self.send_up(Some(message));
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        let State { machines, wires, now, .. } = &mut *self.0.0.0.borrow_mut();
        match &mut wires[self.1] {
            wire if wire.is_broken => Some(SocketEvent::Closed(None)),
            _ if machines[self.0.1].is_stalled => None,
            wire => wire.down.receive(*now),
        }
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.send_up(None);
    }
}
