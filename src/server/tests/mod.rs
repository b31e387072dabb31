mod boards;
mod damage;
mod hub;
mod matches;
mod rooms;
mod sockets;

use std::rc::Rc;

use super::Capacity;
use super::simulated::{Crowd, Internet, Link, Machine, attendance};
use crate::net::protocol::*;
use crate::net::{Client, Failure, Refusal, Status};
use crate::play::{Match, TrackSource};
use crate::rules::RulesKind;
use crate::sim::Class;
use crate::testkit::samples;
use crate::track::builtin;

const FRAME: f32 = 1.0 / 30.0;
const ROOM: &str = "http://server:1/#room=TESTROOM";

fn pick(text: &str, rules: RulesKind) -> Pick {
    Pick { track: TrackSource::Text(text.to_owned()), rules, class: Class::Standard }
}

fn one_lap(carts: usize) -> Plan {
    Plan { carts, laps: Some(1), ..Plan::default() }
}

/// One room on a simulated server. `machines` are in the order of the crowd's bots.
struct Table {
    internet: Internet,
    machines: Vec<Machine>,
    crowd: Crowd,
    /// The bots whose frames are not running, as in a hidden tab.
    frozen: Vec<usize>,
}

impl Table {
    fn of(people: usize, link: Link) -> Table {
        let (internet, crowd) =
            (Internet::new(1, Capacity::USUAL, None), Crowd::new(ROOM.parse().unwrap()));
        let mut table = Table { internet, machines: Vec::new(), crowd, frozen: Vec::new() };
        (0..people).for_each(|_| _ = table.add(link, attendance(1)));
        table
    }

    fn add(&mut self, link: Link, attendance: Attendance) -> &Client {
        let machine = self.machines.push_mut(self.internet.machine(link));
        self.crowd.add(Rc::new(machine.clone()), attendance);
        self.wait(1.0);
        self.client(self.machines.len() - 1)
    }

    fn leave(&mut self, bot: usize) {
        self.crowd.bots.remove(bot).client.leave();
        self.machines.remove(bot);
        self.wait(1.0);
    }

    fn client(&mut self, bot: usize) -> &mut Client {
        &mut self.crowd.bots[bot].client
    }

    fn tell(&mut self, bot: usize, message: ToServer) -> Option<Refusal> {
        self.client(bot).send(&message);
        self.wait(1.0);
        self.client(bot).refusal.take()
    }

    fn frame(&mut self) {
        self.internet.advance(FRAME);
        let awake =
            self.crowd.bots.iter_mut().enumerate().filter(|it| !self.frozen.contains(&it.0));
        awake.for_each(|(_, bot)| bot.frame(self.internet.now(), FRAME));
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.frame());
    }

    /// Starts a race of so many laps, and waits until it is two seconds old.
    fn race(&mut self, laps: u32) {
        let plan = Plan { laps: Some(laps), ..one_lap(1) };
        self.crowd.start(plan, pick(samples::SMALLEST, RulesKind::Race));
        self.wait(6.5);
    }

    fn present(&self, bot: usize) -> &Match {
        &self.crowd.bots[bot].run.as_ref().unwrap().present.game
    }

    /// Plays the room's match out, and checks that everyone has the same result.
    fn finish(&mut self, number: u32) -> &Match {
        for _ in 0..(400.0 / FRAME) as u32 {
            if self.crowd.has_finished(number) {
                break;
            }
            self.frame();
        }
        let results =
            self.crowd.bots.iter().map(|bot| bot.result().ok_or(bot.client.status.clone()));
        let results = Vec::from_iter(results.map(Result::unwrap));
        assert!(results.iter().all(|result| result.checksum() == results[0].checksum()));
        results[0]
    }
}

fn knock(code: &str) -> Knock {
    let (code, attendance) = (code.parse().unwrap(), attendance(2));
    Knock { code, may_open: true, ticket: None, attempt: 0, following: None, attendance }
}

fn refused(why: Refusal) -> Status {
    Status::Failed(Failure::Refused(why))
}
