//! Fuzzes the decoders, and then has a room act on whatever they accept. `FUZZ_ROUNDS` makes it longer.

use fastrand::Rng;

use super::*;
use crate::net::{BotPlayer, Network, Socket, SocketEvent};
use crate::server::hub::Hub;
use crate::server::room::Output;
use crate::testkit::rounds;

fn damaged(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.usize(..3) {
        let (at, any) = (random.usize(..bytes.len().max(1)), random.u8(..));
        let byte = random.choice([0, 1, 127, 128, 255, b'9', any]).unwrap();
        match random.u8(..8) {
            _ if bytes.is_empty() => bytes.push(byte),
            0 => bytes.truncate(at),
            1 => bytes.insert(at, byte),
            2 => _ = bytes.remove(at),
            3 => _ = bytes.splice(at..=at, [255, 255, 255, 255, 15]),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

/// A server that says only what it is given to.
#[derive(Clone, Default)]
struct Script(Rc<std::cell::RefCell<std::collections::VecDeque<Vec<u8>>>>);

impl Network for Script {
    fn connect(&self, _url: &str) -> Box<dyn Socket> {
        Box::new(self.clone())
    }

    fn random(&self) -> u64 {
        1
    }
}

impl Socket for Script {
    fn send(&mut self, _message: Vec<u8>) {}

    fn receive(&mut self) -> Option<SocketEvent> {
        self.0.borrow_mut().pop_front().map(SocketEvent::Message)
    }
}

/// Sends a hub damaged messages, and returns how many it could read and what it told the sender.
fn pester_a_room(random: &mut Rng) -> (usize, Vec<Vec<u8>>) {
    let (mut hub, mut accepted, mut heard) = (Hub::new(Capacity::USUAL), 0, Vec::new());
    hub.knock(0, [10, 0, 0, 1].into(), knock("TESTROOM"), [random.u64(..), 2]);
    for tick in 0..200 {
        let inputs = Inputs {
            stamp: tick * 8,
            number: 1,
            first_tick: tick as u32,
            bytes: vec![3, 24, 9, 9, 8, 5],
        };
        let message = match (tick, random.u8(..12)) {
            (0, _) => ToServer::Pick(pick(samples::SMALLEST, RulesKind::Dash)),
            (1..4, _) => ToServer::Order(Order::Start),
            (4..7, _) => ToServer::Loaded(1),
            (_, 0) => ToServer::Attend(attendance(random.u32(..10))),
            (_, 1) => ToServer::Order(Order::Plan(one_lap(4))),
            (_, 2) => ToServer::Order(Order::Skip(random.usize(..3))),
            (_, 3) => ToServer::Emote(Emote::Nice),
            _ => ToServer::Inputs(inputs),
        };
        if let Some(message) = decode(&damaged(&encode(&message), random)) {
            accepted += 1;
            hub.receive(0, message);
        }
        hub.tick(Default::default);
        hub.take_jobs().into_iter().for_each(|job| hub.finish(job.run()));
        for (_, output) in hub.take_output() {
            let Output::Message(bytes) = output else { continue };
            assert_ne!(
                decode::<ToClient>(&bytes).unwrap(),
                ToClient::Refused(Refusal::ServerFault)
            );
            heard.push(bytes);
        }
    }
    (accepted, heard)
}

#[test]
fn no_damage_to_a_message_breaks_a_server_or_a_client() {
    let (mut accepted, mut matches) = (0, 0);
    for seed in 0..rounds("FUZZ_ROUNDS", 40) {
        let mut random = Rng::with_seed(seed.into());
        let hello =
            encode(&ToServer::Hello { version: VERSION, errand: Errand::Room(knock("TESTROOM")) });
        for _ in 0..200 {
            if let Some(message) = decode::<ToServer>(&damaged(&hello, &mut random)) {
                assert_eq!(decode(&encode(&message)), Some(message));
            }
        }
        let (count, heard) = pester_a_room(&mut random);
        accepted += count;

        let script = Script::default();
        let client =
            Client::join(Rc::new(script.clone()), ROOM.parse().unwrap(), true, None, attendance(2));
        let mut bot = BotPlayer::new(client, Default::default());
        for (frame, true_bytes) in (0..).zip(heard) {
            let bytes = damaged(&true_bytes, &mut random);
            let is_readable = decode::<ToClient>(&bytes).is_some();
            script.0.borrow_mut().push_back(if is_readable { bytes } else { true_bytes });
            bot.frame(frame * 33, FRAME);
        }
        matches += usize::from(bot.run.is_some());
    }
    assert!(accepted > 2000 && matches > 10, "{accepted} messages, {matches} matches");
}
