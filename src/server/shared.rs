//! What a running server's tasks share, and the task that keeps the rooms ticking.
//!
//! They all run on one thread, so the lock is never fought over. Only slow work and the boards
//! have threads of their own.

// A server's clock is the real one.
#![allow(clippy::disallowed_types)]

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, sleep_until};

use super::boards::Boards;
use super::gate::Gate;
use super::hub::Hub;
use super::room::{Line, Output};
use super::{Options, Site};
use crate::sim::TICKS_PER_SECOND;

/// A connection with this many messages waiting is not reading them, and is dropped.
const MOST_WAITING: usize = 1024;
/// After a longer stall than this, as when a laptop sleeps, the lost time is not made up.
const LONGEST_STALL: Duration = Duration::from_secs(1);

pub struct Shared {
    pub gate: Gate,
    pub site: Site,
    pub boards: Boards,
    /// Runs are checked one at a time, so that the rooms keep a core.
    pub audits: Semaphore,
    pub is_behind_proxy: bool,
    switchboard: Mutex<Switchboard>,
}

pub struct Switchboard {
    pub hub: Hub,
    /// The most that any tick has ended after it was due.
    pub worst_lateness: Duration,
    senders: BTreeMap<Line, mpsc::Sender<Vec<u8>>>,
    lines_opened: Line,
}

impl Switchboard {
    /// A new connection's line, and what is sent to it. That closes when the hub hangs up.
    pub fn open_line(&mut self) -> (Line, mpsc::Receiver<Vec<u8>>) {
        let (sender, receiver) = mpsc::channel(MOST_WAITING);
        self.lines_opened += 1;
        self.senders.insert(self.lines_opened, sender);
        (self.lines_opened, receiver)
    }

    pub fn close_line(&mut self, line: Line) {
        self.senders.remove(&line);
        self.hub.hang_up(line);
    }

    pub fn lines(&self) -> usize {
        self.senders.len()
    }

    fn deliver(&mut self) {
        for (line, output) in self.hub.take_output() {
            let is_open = match (self.senders.get(&line), output) {
                (Some(sender), Output::Message(bytes)) => sender.try_send(bytes).is_ok(),
                _ => false,
            };
            if !is_open {
                self.close_line(line);
            }
        }
    }
}

impl Shared {
    pub fn new(Options { site, data, capacity, is_behind_proxy, .. }: Options) -> Shared {
        let switchboard = Switchboard {
            hub: Hub::new(capacity),
            worst_lateness: Duration::ZERO,
            senders: BTreeMap::new(),
            lines_opened: 0,
        };
        Shared {
            gate: Gate::new(capacity),
            site,
            boards: Boards::in_folder(data),
            audits: Semaphore::new(1),
            is_behind_proxy,
            switchboard: Mutex::new(switchboard),
        }
    }

    /// Does some work on the rooms, and sends what they then have to say.
    pub fn with<T>(&self, work: impl FnOnce(&mut Switchboard) -> T) -> T {
        let mut switchboard = self.switchboard.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = work(&mut switchboard);
        switchboard.deliver();
        outcome
    }

    pub async fn tick_for_ever(self: Arc<Self>) {
        let (period, mut due) = (Duration::from_secs(1) / TICKS_PER_SECOND, Instant::now());
        for tick in 0_u64.. {
            due += period;
            sleep_until(due).await;
            let jobs = self.with(|switchboard| {
                switchboard.hub.tick(|| due.elapsed());
                switchboard.worst_lateness = switchboard.worst_lateness.max(due.elapsed());
                switchboard.hub.take_jobs()
            });
            for job in jobs {
                let shared = self.clone();
                tokio::spawn(async move {
                    if let Ok(finished) = tokio::task::spawn_blocking(|| job.run()).await {
                        shared.with(|switchboard| switchboard.hub.finish(finished));
                    }
                });
            }
            // A tick that is overdue does not wait, and the sockets must have their turn.
            tokio::task::yield_now().await;
            if due.elapsed() > LONGEST_STALL {
                tracing::warn!("the server stood still for {} ms", due.elapsed().as_millis());
                due = Instant::now();
            }
            if tick.is_multiple_of(60 * u64::from(TICKS_PER_SECOND)) {
                self.gate.tidy();
            }
        }
    }
}
