//! Watches a race from its first tick, and writes it down.

use super::path::Path;
use super::setup::Setup;
use super::{HASH_TICKS, Header, MAX_CART_TICKS, Replay, Run, TIME_PARTS, TOO_LONG, TrackSource};
use crate::sim::{self, CartInput, Handling, Race};

#[derive(Clone)]
pub struct Recorder {
    pub(super) header: Header,
    /// Emptied if the race goes on past the limit.
    runs: Vec<Run>,
}

impl Recorder {
    /// `race` has not ticked yet, and `people` drive its last carts.
    pub fn new(
        race: &Race,
        track: TrackSource,
        handling: Handling,
        seed: u64,
        people: usize,
    ) -> Recorder {
        let header = Header {
            simulation: sim::VERSION,
            track,
            laps: race.laps,
            seed,
            setup: Setup::of(handling, race.world.tuning()),
            people: people as u32,
            slowed: false,
            ticks: 0,
            hashes: Vec::new(),
            last_hash: 0,
        };
        Recorder::with(header, race)
    }

    pub(super) fn with(header: Header, race: &Race) -> Recorder {
        let runs = race.world.carts.iter().map(|cart| {
            let mut path = Path::empty();
            path.note(0, cart.motion.pose);
            Run {
                model: cart.model,
                splits: Vec::new(),
                inputs: Vec::new(),
                path,
                cargo: Vec::new(),
            }
        });
        Recorder { header: Header { hashes: Vec::new(), ..header }, runs: runs.collect() }
    }

    /// Call after each tick, with the inputs that it took.
    pub fn note(&mut self, race: &Race, inputs: &[CartInput]) {
        let tick = race.world.tick;
        if u64::from(tick) * inputs.len() as u64 > MAX_CART_TICKS {
            return self.runs.clear();
        }
        for (cart, (run, &input)) in self.runs.iter_mut().zip(inputs).enumerate() {
            run.inputs.push(input);
            run.path.note(tick, race.world.carts[cart].motion.pose);
            let cargo = race
                .cargo(cart)
                .filter(|&now| run.cargo.last().is_none_or(|&(_, last)| last != now));
            run.cargo.extend(cargo.map(|cargo| (tick, cargo)));
        }
        if tick.is_multiple_of(HASH_TICKS) {
            self.header.hashes.push(race.world.hash() as u32);
        }
    }

    pub fn finish(self, race: &Race) -> Result<Replay, String> {
        let Recorder { mut header, mut runs } = self;
        for (run, racer) in runs.iter_mut().zip(&race.racers) {
            run.splits =
                racer.splits.iter().map(|split| (split * TIME_PARTS).round() as u32).collect();
        }
        header.slowed |= race.world.tuning().is_stock() && !race.counts_for_records();
        (header.ticks, header.last_hash) = (race.world.tick, race.world.hash());
        if runs.is_empty() { Err(TOO_LONG.to_owned()) } else { Ok(Replay { header, runs }) }
    }
}
