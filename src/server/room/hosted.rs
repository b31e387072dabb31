//! A match as the server runs it: it decides which input each cart had on each tick.

use super::Room;
use super::input_queue::InputQueue;
use crate::net::protocol::{Begin, Ending, Inputs, MemberId};
use crate::net::tape::TapeWriter;
use crate::net::{limits, people_are_done};
use crate::party::{Evening, FeatCounter, Guest};
use crate::play::{Runner, TrackSource};
use crate::sim::TICKS_PER_SECOND;

/// Once only bots are left, this many ticks run in the time of one.
const HURRY: u32 = 4;

pub struct HostedMatch {
    pub begin: Begin,
    pub tape: TapeWriter,
    /// The tick of the room's clock at which it starts.
    pub starts_at: Option<u32>,
    pub ending: Option<Ending>,
    /// The members who have yet to say that they have loaded it.
    pub loading: Vec<MemberId>,
    runner: Runner,
    crews: Vec<Crew>,
    /// By seat.
    guests: Vec<Guest>,
}

/// The carts that one member drives.
struct Crew {
    member: MemberId,
    carts: Vec<(usize, FeatCounter)>,
    queue: InputQueue,
    is_away: bool,
}

impl HostedMatch {
    /// `drivers` are by seat, with each member's together.
    pub fn new(runner: Runner, track: TrackSource, drivers: Vec<(MemberId, Guest)>) -> HostedMatch {
        let (spec, world) = (&runner.game.spec, &runner.game.world);
        let owners = Vec::from_iter(spec.roster.iter().map(|it| Some(drivers[it.seat()?].0)));
        let crews = drivers.chunk_by(|a, b| a.0 == b.0).map(|guests| {
            let member = guests[0].0;
            let carts = (0..owners.len()).filter(|&cart| owners[cart] == Some(member));
            let carts = carts.map(|cart| (cart, FeatCounter::new(cart, world))).collect();
            Crew { member, carts, queue: InputQueue::new(guests.len()), is_away: false }
        });
        let crews = Vec::from_iter(crews);
        HostedMatch {
            tape: TapeWriter::new(owners.len()),
            begin: Begin { number: 0, spec: spec.with_track(track), owners, big_screen: None },
            starts_at: None,
            ending: None,
            loading: crews.iter().map(|crew| crew.member).collect(),
            crews,
            guests: drivers.into_iter().map(|(_, guest)| guest).collect(),
            runner,
        }
    }

    /// A member's inputs name no cart, so they can reach only that member's own.
    pub fn accept(&mut self, member: MemberId, inputs: &Inputs) {
        let is_for_this = inputs.number == self.begin.number && self.ending.is_none();
        if let Some(crew) = self.crews.iter_mut().find(|it| it.member == member && is_for_this) {
            crew.queue.accept(inputs, self.runner.game.world.tick);
        }
    }

    /// Runs the ticks that are due by this tick of the room's clock.
    pub fn advance_to(&mut self, now: u32) {
        let due = self.starts_at.map_or(0, |start| now.saturating_sub(start));
        let hurried = self.runner.game.world.tick + HURRY * Room::BATCH;
        let until = if people_are_done(&self.runner.game) { hurried } else { due };
        while self.ending.is_none() && self.runner.game.world.tick < until {
            self.tick();
        }
    }

    fn tick(&mut self) {
        let (game, mut given) = (&self.runner.game, Vec::new());
        for Crew { carts, queue, is_away, .. } in &mut self.crews {
            let inputs = queue.take(game.world.tick);
            *is_away = inputs.is_none();
            let driven = carts.iter().map(|it| it.0).zip(inputs.into_iter().flatten().copied());
            given.extend(driven.filter(|&(cart, _)| game.rules.done_since(cart).is_none()));
        }
        self.runner.tick(&given);
        let game = &self.runner.game;
        self.tape.note(game, self.runner.inputs());
        for Crew { carts, is_away, .. } in &mut self.crews {
            carts.iter_mut().for_each(|(_, counter)| counter.watch(game, *is_away));
        }
        let ticks = game.world.tick;
        if game.has_ended() {
            self.ending = Some(Ending::Finished { ticks, checksum: game.checksum() });
        } else if ticks >= limits::MATCH_MINUTES * 60 * TICKS_PER_SECOND {
            self.ending = Some(Ending::OutOfTime);
        }
    }

    pub fn enter_in(&self, evening: &mut Evening) {
        let counters = self.crews.iter().flat_map(|crew| &crew.carts);
        let feats = Vec::from_iter(counters.map(|(_, counter)| counter.feats.clone()));
        evening.enter(&self.runner.game, &self.guests, &feats);
    }

    pub fn title(&self) -> String {
        let spec = &self.runner.game.spec;
        format!("{} on {:?}", spec.rules.kind().name(), spec.track.name)
    }
}
