//! A real server in a process of its own, and real sockets to it that can be made to lag.

#![allow(clippy::disallowed_types)]

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::{FRAME, Rig};
use crate::net::{Invitation, Network, Socket, SocketEvent};
use crate::platform::desktop::network::Internet;
use crate::server::simulated::{Conditions, Link, Pipe};

pub struct Sockets {
    pub server: Child,
    pub address: String,
    machines: Vec<Lagging>,
    started: Instant,
    last_frame: Instant,
}

#[derive(Clone)]
struct Lagging {
    conditions: Rc<RefCell<Conditions>>,
    started: Instant,
    seed: u64,
}

struct LaggingSocket {
    machine: Lagging,
    socket: Box<dyn Socket>,
    up: Pipe<Vec<u8>>,
    down: Pipe<SocketEvent>,
}

impl Sockets {
    /// The server is held to one core.
    pub fn new(program: &str) -> Sockets {
        let mut command = Command::new("taskset");
        command.args([
            "-c",
            "0",
            program,
            "serve",
            "--bind",
            "127.0.0.1:0",
            "--max-per-address",
            "1000",
        ]);
        let mut server =
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("it needs Linux");
        let mut lines = BufReader::new(server.stdout.take().expect("it is piped")).lines();
        let address = lines.next().and_then(Result::ok).expect("it prints its address");
        Sockets {
            server,
            address,
            machines: Vec::new(),
            started: Instant::now(),
            last_frame: Instant::now(),
        }
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

impl Rig for Sockets {
    fn room(&self, number: usize) -> Invitation {
        format!("{}#room=BENCH{number}", self.address).parse().expect("it is a link")
    }

    fn add_machine(&mut self, link: Link) -> Rc<dyn Network> {
        let (conditions, seed) = (Rc::<RefCell<Conditions>>::default(), self.machines.len() as u64);
        conditions.borrow_mut().link = link;
        Rc::new(self.machines.push_mut(Lagging { conditions, started: self.started, seed }).clone())
    }

    fn with_machine(&self, index: usize, work: &mut dyn FnMut(&mut Conditions)) {
        work(&mut self.machines[index].conditions.borrow_mut());
    }

    fn frame(&mut self) -> (u64, f32) {
        std::thread::sleep(
            Duration::from_secs_f32(FRAME).saturating_sub(self.last_frame.elapsed()),
        );
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        (self.started.elapsed().as_millis() as u64, seconds.as_secs_f32())
    }
}

impl Network for Lagging {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        let (up, down) = (Pipe::new(self.seed), Pipe::new(!self.seed));
        let socket = Internet { home: None }.connect(url);
        Box::new(LaggingSocket { machine: self.clone(), socket, up, down })
    }

    fn random(&self) -> u64 {
        self.seed
    }
}

impl LaggingSocket {
    /// Moves on whatever is due, and returns the time; or `None` while the link is stalled.
    fn pump(&mut self) -> Option<f64> {
        let now = self.machine.started.elapsed().as_secs_f64() * 1000.0;
        let mut conditions = self.machine.conditions.borrow_mut();
        while let Some(event) = self.socket.receive() {
            if let SocketEvent::Message(bytes) = &event {
                conditions.traffic.count(bytes.len(), false);
            }
            self.down.send(event, conditions.link, now);
        }
        let now = (!conditions.is_stalled).then_some(now)?;
        while let Some(bytes) = self.up.receive(now) {
            conditions.traffic.count(bytes.len(), true);
            self.socket.send(bytes);
        }
        Some(now)
    }
}

impl Socket for LaggingSocket {
    fn send(&mut self, message: Vec<u8>) {
        let now = self.machine.started.elapsed().as_secs_f64() * 1000.0;
        self.up.send(message, self.machine.conditions.borrow().link, now);
        self.pump();
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        let now = self.pump()?;
        self.down.receive(now)
    }
}
