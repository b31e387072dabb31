//! One room: its members, its evening and its match. It is plain data, moved on by `tick`.

mod hosted;
mod input_queue;
mod joining;
mod members;
mod orders;
mod outbox;
mod rounds;
mod slow_work;
mod updates;

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

pub use outbox::{Line, Outbox, Output};
pub use slow_work::{Report, SlowWork};

use crate::net::protocol::{Ending, Plan, RoomView, ToClient, ToServer};
use crate::net::{Refusal, RoomCode};
use crate::sim::TICKS_PER_SECOND;
use hosted::HostedMatch;
use members::Members;
use rounds::Rounds;

/// A match waits this long for those who are loading it. A bot drives for anyone slower.
const LOADING_TICKS: u32 = 8 * TICKS_PER_SECOND;
/// Everyone is then told of the start this long before it, so that all see the whole countdown.
const NOTICE_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;
const TICKS_BETWEEN_EMOTES: u32 = TICKS_PER_SECOND / 2;
const MOST_WAITING_PICKS: usize = 8;

pub struct Room {
    pub code: RoomCode,
    pub opened_from: IpAddr,
    /// It shuffles the evening, and tells this room from an earlier one with the same code.
    pub seed: u64,
    /// The room's clock, in ticks.
    now: u32,
    members: Members,
    is_locked: bool,
    /// The addresses of those whom the host has removed.
    barred: Vec<IpAddr>,
    plan: Plan,
    rounds: Rounds,
    /// The latest match, which is kept after its end for anyone who missed that.
    hosted: Option<Box<HostedMatch>>,
    begun_at: u32,
    /// Whether the host has asked for a match that has not begun.
    is_starting: bool,
    /// Slow work is done a piece at a time and in order, so a start follows the pick before it.
    picks_to_inspect: VecDeque<SlowWork>,
    is_working: bool,
    /// The view as it was last sent.
    shown: RoomView,
    has_new_playlist: bool,
    /// The time that its ticks have taken, since the hub last looked.
    pub cost: Duration,
}

impl Room {
    /// A match runs this many ticks at once, just before they are sent. Nobody hears of one any
    /// later for it, and all but the first find their world in the processor's cache.
    pub const BATCH: u32 = 4;

    pub fn new(code: RoomCode, opened_from: IpAddr, seed: u64, phase: u32) -> Room {
        tracing::info!("room {code} opened from {opened_from}");
        let plan = Plan::default();
        Room {
            code,
            opened_from,
            seed,
            now: phase,
            members: Members::default(),
            is_locked: false,
            barred: Vec::new(),
            plan,
            rounds: Rounds::first(plan.rounds, seed),
            hosted: None,
            begun_at: 0,
            is_starting: false,
            picks_to_inspect: VecDeque::new(),
            is_working: false,
            shown: RoomView::default(),
            has_new_playlist: false,
            cost: Duration::ZERO,
        }
    }

    /// How many ticks of its clock have passed since its last batch.
    pub fn phase(&self) -> u32 {
        self.now % Room::BATCH
    }

    pub fn is_empty(&self) -> bool {
        self.members.all.is_empty()
    }

    fn running(&mut self) -> Option<&mut HostedMatch> {
        self.hosted.as_deref_mut().filter(|hosted| hosted.ending.is_none())
    }

    fn is_under_way(&self) -> bool {
        self.hosted.as_ref().is_some_and(|hosted| hosted.ending.is_none())
    }

    pub fn receive(&mut self, line: Line, message: ToServer, out: &mut Outbox) {
        let Some(index) = self.members.on(line) else { return };
        let (now, member) = (self.now, &mut self.members.all[index]);
        member.heard_at = now;
        let id = member.id;
        match message {
            ToServer::Inputs(inputs) => {
                member.echo = Some((inputs.stamp, now));
                self.running().into_iter().for_each(|hosted| hosted.accept(id, &inputs));
            }
            ToServer::Attend(attendance) => self.members.attend(index, attendance),
            ToServer::Loaded(number) => {
                let hosted = self.running().filter(|hosted| hosted.begin.number == number);
                hosted.into_iter().for_each(|it| it.loading.retain(|&member| member != id));
            }
            ToServer::Pick(_) if self.picks_to_inspect.len() >= MOST_WAITING_PICKS => {
                out.refuse(line, Refusal::TooOften)
            }
            ToServer::Pick(pick) => self.picks_to_inspect.push_back(SlowWork::Inspect(id, pick)),
            ToServer::Order(order) => {
                self.obey(id, order, out).unwrap_or_else(|why| out.refuse(line, why))
            }
            ToServer::Emote(emote) => {
                if member.emoted_at.is_none_or(|then| now - then >= TICKS_BETWEEN_EMOTES) {
                    member.emoted_at = Some(now);
                    out.send(self.members.lines(), &ToClient::Emote(id, emote));
                }
            }
            ToServer::Leave => self.dismiss(index, None, out),
            ToServer::Hello { .. } => self.dismiss(index, Some(Refusal::Unreadable), out),
        }
    }

    pub fn tick(&mut self, out: &mut Outbox) {
        self.now += 1;
        let now = self.now;
        if let Some(index) = self.members.all.iter().position(|it| it.has_gone_for_good(now)) {
            self.dismiss(index, None, out);
        }
        self.start_when_loaded(out);
        if self.phase() != 0 {
            return;
        }
        if let Some(hosted) = self.running() {
            hosted.advance_to(now);
            self.score_if_ended(out);
        }
        self.send_updates(out);
    }

    fn start_when_loaded(&mut self, out: &mut Outbox) {
        let Some(hosted) = self.hosted.as_mut().filter(|it| it.starts_at.is_none()) else { return };
        // A slow loader says nothing while it loads, so it goes by who was there at the beginning.
        let is_awaited = |member: &members::Member| {
            hosted.loading.contains(&member.id)
                && !member.is_away(self.begun_at.max(member.heard_at))
        };
        if self.now - self.begun_at > LOADING_TICKS || !self.members.all.iter().any(is_awaited) {
            let at = *hosted.starts_at.insert(self.now + NOTICE_TICKS);
            out.send(self.members.lines(), &ToClient::Go(at));
        }
    }

    fn score_if_ended(&mut self, out: &mut Outbox) {
        let Some(hosted) = &self.hosted else { return };
        match hosted.ending {
            None => return,
            Some(Ending::Finished { .. }) => hosted.enter_in(&mut self.rounds.evening),
            Some(_) => {}
        }
        tracing::info!("room {}: match {} ended", self.code, hosted.begin.number);
        self.send_playlist(out);
    }
}
