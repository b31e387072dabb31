//! Every room on a server, and which connection belongs to which.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use super::Capacity;
use super::room::{Line, Outbox, Output, Room, SlowWork};
use crate::net::protocol::{Ending, Knock, ToServer};
use crate::net::{Refusal, RoomCode};

/// Of a tick's 8.3 ms, the rooms may take this much. The sockets need the rest.
const SLOW_TICK: Duration = Duration::from_millis(7);
const TICKS_MEASURED: usize = 60;

pub struct Hub {
    capacity: Capacity,
    rooms: BTreeMap<RoomCode, Room>,
    lines: BTreeMap<Line, RoomCode>,
    outbox: Outbox,
    /// How long each recent tick took.
    tick_times: Vec<Duration>,
}

/// Slow work for a room, to be done away from the ticks and then handed to [`Hub::finish`].
pub struct Job {
    code: RoomCode,
    room: u64,
    work: SlowWork,
}

/// What came of a [`Job`].
pub struct Finished {
    code: RoomCode,
    room: u64,
    /// `None` if the work panicked.
    report: Option<super::room::Report>,
}

impl Job {
    pub fn run(self) -> Finished {
        let report = catch_unwind(AssertUnwindSafe(|| self.work.run())).ok();
        Finished { code: self.code, room: self.room, report }
    }
}

impl Hub {
    pub fn new(capacity: Capacity) -> Hub {
        Hub {
            capacity,
            rooms: BTreeMap::new(),
            lines: BTreeMap::new(),
            outbox: Outbox::default(),
            tick_times: Vec::new(),
        }
    }

    /// Lets a new connection into a room. `secrets` are two numbers that nobody can guess.
    pub fn knock(&mut self, line: Line, address: IpAddr, knock: Knock, secrets: [u64; 2]) {
        let code = knock.code.clone();
        if !self.rooms.contains_key(&code) {
            let opened = self.rooms.values().filter(|room| room.opened_from == address).count();
            let refusal = match () {
                _ if !knock.may_open => Some(Refusal::NoSuchRoom),
                _ if self.rooms.len() >= self.capacity.rooms => Some(Refusal::ServerFull),
                _ if opened >= self.capacity.rooms_per_address() => Some(Refusal::TooManyRooms),
                _ => None,
            };
            if let Some(why) = refusal {
                tracing::info!("refused {address} a room: {why:?}");
                return self.outbox.refuse(line, why);
            }
            // The rooms take turns, so that every tick has a like share of the work.
            let rooms_in =
                |&phase: &u32| self.rooms.values().filter(|it| it.phase() == phase).count();
            let phase = (0..Room::BATCH).min_by_key(rooms_in).unwrap_or(0);
            self.rooms.insert(code.clone(), Room::new(code.clone(), address, secrets[0], phase));
        }
        self.lines.insert(line, code.clone());
        self.in_room(&code, |room, out| room.knock(line, address, knock, secrets[1], out));
    }

    pub fn receive(&mut self, line: Line, message: ToServer) {
        if let Some(code) = self.lines.get(&line).cloned() {
            self.in_room(&code, |room, out| room.receive(line, message, out));
        }
    }

    /// Call when a connection has ended, for whatever reason.
    pub fn hang_up(&mut self, line: Line) {
        if let Some(code) = self.lines.remove(&line) {
            self.in_room(&code, |room, _| room.lose(line));
        }
    }

    /// `stopwatch` reads the time since any fixed moment.
    pub fn tick(&mut self, mut stopwatch: impl FnMut() -> Duration) {
        let (out, started) = (&mut self.outbox, stopwatch());
        let mut last = started;
        self.rooms.retain(|_, room| {
            let is_open = guarded(room, out, Room::tick);
            let before = std::mem::replace(&mut last, stopwatch());
            // A pause of the whole process must not count against the room that it fell in.
            room.cost += (last - before).min(SLOW_TICK * Room::BATCH);
            is_open
        });
        self.shed_load(last - started);
    }

    /// No limit on a track's size bounds what its tick can cost, so the cost itself is watched. It
    /// goes by most ticks and not by their sum, since one long tick is the system's doing.
    fn shed_load(&mut self, took: Duration) {
        self.tick_times.push(took);
        if self.tick_times.len() < TICKS_MEASURED {
            return;
        }
        let batches = self.tick_times.chunks(Room::BATCH as usize);
        let slow = batches.filter(|it| it.iter().sum::<Duration>() > SLOW_TICK * Room::BATCH);
        let is_overloaded = slow.count() * Room::BATCH as usize > TICKS_MEASURED * 3 / 4;
        let heaviest = self.rooms.values_mut().max_by_key(|room| room.cost);
        if let Some(room) = heaviest.filter(|_| is_overloaded) {
            tracing::warn!("the server is overloaded, and stops the match in room {}", room.code);
            room.stop(Ending::TooHeavy);
        }
        self.rooms.values_mut().for_each(|room| room.cost = Duration::ZERO);
        self.tick_times.clear();
    }

    pub fn finish(&mut self, Finished { code, room: id, report }: Finished) {
        // The room may have closed meanwhile, and another have opened under its code.
        if self.rooms.get(&code).is_some_and(|room| room.seed == id) {
            self.in_room(&code, |room, out| match report {
                Some(report) => room.take_report(report, out),
                None => room.close(Refusal::ServerFault, out),
            });
        }
    }

    pub fn shut_down(&mut self) {
        for mut room in std::mem::take(&mut self.rooms).into_values() {
            room.close(Refusal::ShuttingDown, &mut self.outbox);
        }
    }

    pub fn rooms(&self) -> usize {
        self.rooms.len()
    }

    pub fn take_output(&mut self) -> Vec<(Line, Output)> {
        std::mem::take(&mut self.outbox.0)
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        let jobs = self.rooms.iter_mut().filter_map(|(code, room)| {
            Some(Job { work: room.next_slow_work()?, code: code.clone(), room: room.seed })
        });
        jobs.collect()
    }

    fn in_room(&mut self, code: &RoomCode, work: impl FnOnce(&mut Room, &mut Outbox)) {
        if self.rooms.get_mut(code).is_some_and(|room| !guarded(room, &mut self.outbox, work)) {
            self.rooms.remove(code);
        }
    }
}

/// Returns whether the room is still open. A bug that one room meets closes only that room.
fn guarded(room: &mut Room, out: &mut Outbox, work: impl FnOnce(&mut Room, &mut Outbox)) -> bool {
    if catch_unwind(AssertUnwindSafe(|| work(room, out))).is_err() {
        room.close(Refusal::ServerFault, out);
    }
    if room.is_empty() {
        tracing::info!("room {} closed", room.code);
    }
    !room.is_empty()
}
