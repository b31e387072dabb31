//! What fifty full rooms cost a server.
//!
//! Four hundred predicting clients would need many cores, so these only send and listen. In half
//! the rooms they send a new input on every tick. In the rest they send as often but drive nothing,
//! so that the server's own bots must.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use super::real::Sockets;
use super::{Rig, pick_for};
use crate::net::protocol::{Order, Plan, ToServer};
use crate::net::{Client, Status};
use crate::server::simulated::{Link, attendance};
use crate::sim::{CartInput, Device};

const ROOMS: usize = 50;
const SECONDS: u64 = 90;
/// The rooms open over this many frames each, and measuring starts when all are playing.
const FRAMES_BETWEEN_ROOMS: usize = 6;

struct Player {
    client: Client,
    room: usize,
    /// The last match that it has loaded, or as the host has asked for, and its next tick in that.
    loaded: u32,
    asked_for: u32,
    tick: u32,
}

impl Player {
    fn frame(&mut self, now: u64, seconds: f32, random: &mut fastrand::Rng) {
        let client = &mut self.client;
        client.receive(now, seconds);
        assert!(!matches!(client.status, Status::Failed(_)), "{:?}", client.status);
        let (view, number) = (&client.view, client.view.number);
        if client.is_host()
            && view.seated().count() == 8
            && !view.is_playing
            && self.asked_for == number
        {
            self.asked_for += 1;
            client.order(Order::Plan(Plan { carts: 8, ..Plan::default() }));
            client.send(&ToServer::Pick(pick_for(self.room + number as usize)));
            client.order(Order::Start);
        }
        if std::mem::replace(&mut self.loaded, number) != number {
            client.send(&ToServer::Loaded(number));
            self.tick = 0;
        }
        let due = client.target_tick(true).unwrap_or(0.0) as u32;
        for tick in std::mem::replace(&mut self.tick, due)..due {
            let input = CartInput::new(Device::Stick, 0.5 + random.f32(), random.f32() - 0.5);
            client.drive(tick, &[input][..self.room % 2]);
        }
        client.flush();
    }
}

pub fn fifty_rooms(program: &str) {
    // The clients' threads inherit this, and so keep off the server's core.
    let pinning =
        Command::new("taskset").args(["-pc", "1", &std::process::id().to_string()]).output();
    pinning.expect("it needs Linux");
    let (mut rig, mut players, mut random) =
        (Sockets::new(program), Vec::new(), fastrand::Rng::with_seed(1));
    let id = rig.server.id();
    let read =
        |file: &str| std::fs::read_to_string(format!("/proc/{id}/{file}")).expect("it needs Linux");
    let cpu_seconds = || {
        let fields = read("stat")
            .split(' ')
            .skip(13)
            .take(2)
            .filter_map(|it| it.parse::<f64>().ok())
            .sum::<f64>();
        fields / 100.0
    };
    let mut measured_from = None;
    for frame in 0.. {
        let room = frame / FRAMES_BETWEEN_ROOMS;
        for _ in (0..8).filter(|_| room < ROOMS && frame % FRAMES_BETWEEN_ROOMS == 0) {
            let network = rig.add_machine(Link::default());
            let client = Client::join(network, rig.room(room), true, None, attendance(1));
            players.push(Player { client, room, loaded: 0, asked_for: 0, tick: 0 });
        }
        let (now, seconds) = rig.frame();
        players.iter_mut().for_each(|player| player.frame(now, seconds, &mut random));
        if room >= ROOMS && players.iter().all(|player| player.loaded > 0) {
            let (since, cpu) = *measured_from.get_or_insert_with(|| (now, cpu_seconds()));
            if now - since > SECONDS * 1000 {
                let share = 100.0 * (cpu_seconds() - cpu) / SECONDS as f64;
                println!("{ROOMS} rooms of 8 for {SECONDS} s: {share:.0}% of one core");
                break;
            }
        }
    }
    let matches = players.iter().map(|player| player.asked_for).sum::<u32>();
    println!(
        "  {matches} matches; {}",
        read("status").lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default()
    );
    let host = rig.address.trim_start_matches("http://").trim_end_matches('/');
    let (mut stream, mut answer) =
        (TcpStream::connect(host).expect("it is running"), String::new());
    _ = stream
        .write_all(b"GET /health HTTP/1.0\r\n\r\n")
        .and_then(|()| stream.read_to_string(&mut answer));
    println!("  {}", answer.lines().last().unwrap_or_default());
}
