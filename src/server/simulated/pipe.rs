//! One direction of a poor connection.

use std::collections::VecDeque;

/// A packet's IP and TCP headers with timestamps, and a masked WebSocket frame's, in bytes.
const HEADERS: usize = 52 + 6;
/// A bare acknowledgement, which is counted for every packet that goes the other way.
const ACKNOWLEDGEMENT: usize = 52;
/// A sender learns of a loss a round trip later, and this many milliseconds more.
const NOTICING: f64 = 50.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    /// In milliseconds. Each way, a packet takes half the round trip, give or take the jitter.
    pub round_trip: f64,
    pub jitter: f64,
    /// The share of packets that are lost. As in TCP, each holds up all that follow until it has
    /// been sent again.
    pub loss: f64,
}

impl Link {
    pub const POOR: Link = Link { round_trip: 150.0, jitter: 30.0, loss: 0.01 };
}

pub struct Pipe<T> {
    random: fastrand::Rng,
    /// Each message after the time at which it arrives.
    on_the_way: VecDeque<(f64, T)>,
}

/// The bytes that have gone each way, with their headers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub up: usize,
    pub down: usize,
}

impl Traffic {
    pub fn count(&mut self, bytes: usize, is_up: bool) {
        let (along, back) =
            if is_up { (&mut self.up, &mut self.down) } else { (&mut self.down, &mut self.up) };
        *along += bytes + HEADERS;
        *back += ACKNOWLEDGEMENT;
    }
}

impl<T> Pipe<T> {
    pub fn new(seed: u64) -> Pipe<T> {
        Pipe { random: fastrand::Rng::with_seed(seed), on_the_way: VecDeque::new() }
    }

    pub fn send(&mut self, message: T, link: Link, now: f64) {
        let mut delay = link.round_trip / 2.0 + link.jitter * (2.0 * self.random.f64() - 1.0);
        while self.random.f64() < link.loss {
            delay += link.round_trip + NOTICING;
        }
        self.on_the_way.push_back((now + delay, message));
    }

    pub fn receive(&mut self, now: f64) -> Option<T> {
        self.on_the_way.pop_front_if(|(arrival, _)| *arrival <= now).map(|(_, message)| message)
    }
}
