//! What those who are out do: they steer a sight across the road ahead, and drop goods there.

use crate::math::Vec2;
use crate::sim::groceries::MessKind;
use crate::sim::{CartInput, Event, TICK, TICKS_PER_SECOND, World, state_fields};
use crate::track::{Good, Level, Place};

/// Each dropper goes through these in turn.
const STOCK: [(Good, MessKind); 4] = [
    (Good::Banana, MessKind::Peel),
    (Good::Oil, MessKind::Oil),
    (Good::Eggs, MessKind::Egg),
    (Good::Flour, MessKind::Flour),
];
/// The sight is this many metres ahead of the leader, who can still swerve round what lands there.
const AHEAD: f64 = 9.0;
/// How fast it crosses the road, in half widths a second.
const SWEEP: f32 = 2.5;
/// The wait for the first good, and for each later one for every cart that is out. So a crowd
/// drops no more than one alone would.
const FIRST_WAIT_TICKS: u32 = TICKS_PER_SECOND;
const RELOAD_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub struct Dropper {
    /// From -1 at the road's left to 1 at its right.
    pub lane: f32,
    /// The sight on the floor, once it has been placed.
    pub sight: Option<(Vec2, Level)>,
    /// The tick at which it has a good to drop.
    ready_at: u32,
    next: usize,
}

state_fields!(Dropper: lane, sight, ready_at, next);

impl Dropper {
    pub(super) fn new(world: &mut World) -> Dropper {
        Dropper {
            lane: 2.0 * world.random.f32() - 1.0,
            sight: None,
            ready_at: world.tick + FIRST_WAIT_TICKS,
            next: world.random.u32(..STOCK.len() as u32) as usize,
        }
    }

    /// The good that it can drop now.
    pub fn good(&self, world: &World) -> Option<Good> {
        (world.tick >= self.ready_at).then_some(STOCK[self.next].0)
    }

    /// One tick. `droppers` is how many carts are out.
    pub(super) fn work(
        &mut self,
        cart: usize,
        input: CartInput,
        leader: Place,
        droppers: usize,
        world: &mut World,
    ) {
        self.lane = (self.lane + input.steer() * SWEEP * TICK).clamp(-1.0, 1.0);
        let station = world.track.station(world.track.place_ahead(leader, AHEAD));
        let (at, level) = *self.sight.insert((station.in_lane(self.lane).position, station.level));
        let Some(good) = self.good(world).filter(|_| input.use_good) else { return };
        world.shop(|shop| shop.add_mess(STOCK[self.next].1, at, level, cart));
        world.groceries.baskets[cart].tally.used += 1;
        world.events.push(Event::Dropped { cart, good, at });
        self.ready_at = world.tick + RELOAD_TICKS * droppers as u32;
        self.next = (self.next + 1) % STOCK.len();
    }
}
