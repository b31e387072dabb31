//! Shopping List: fetch every good on the list, in any order, and be first through a till.

use super::rescue::open_floor;
use super::scrum::Scrum;
use super::{Claim, Referee, Starter, time_limit};
use crate::math::{Pose, Vec2};
use crate::sim::groceries::{Basket, Terms};
use crate::sim::{CartInput, TICKS_PER_SECOND, World, state_fields};
use crate::sorting::Arrange;
use crate::track::{Good, Level, Till, Track};

const TERMS: Terms = Terms {
    capacity: 2,
    tall_pile: 18,
    restock_ticks: 5 * TICKS_PER_SECOND / 2,
    litter_ticks: 40 * TICKS_PER_SECOND,
    jolt_for_one: 3.2,
    spilt_by_hit: 1,
    two_for_one: true,
};
/// The shop gives this many seconds' warning of closing.
const WARNING: f64 = 60.0;
/// A shop spreads its carts out more than a race does, so the rest get this many times as long.
const PATIENCE: f64 = 2.0;

#[derive(Clone)]
pub struct List {
    /// The same for everyone, so that they compete for the stock.
    pub goods: Vec<Good>,
    shoppers: Vec<Shopper>,
    scrum: Scrum,
    /// The time at which those still shopping run out of time, once someone has finished.
    closing_time: Option<f64>,
    closed_at: Option<f64>,
    open_for: u32,
}

#[derive(Clone, Default)]
struct Shopper {
    /// How many of the list's goods it has, and since which tick.
    found: u8,
    since: u32,
    finish_time: Option<f64>,
    is_person: bool,
}

state_fields!(List: goods, shoppers, scrum, closing_time, closed_at, open_for);
state_fields!(Shopper: found, since, finish_time, is_person);

impl List {
    /// The goods that a reset costs.
    pub const RESET_COST: u8 = 1;

    /// The shop closes after this many seconds even if nobody has finished.
    pub const OPEN_FOR: u32 = 600;

    pub(super) fn begin(
        world: &mut World,
        length: u32,
        closing: Option<u32>,
        starters: &[Starter],
    ) -> List {
        world.set_out_props(|_| true);

        world.shop(|shop| shop.open(TERMS, &Basket::default()));
        deal_stock(world);
        let goods = write_list(length, world);
        world.groceries.baskets.fill(Basket::with_list(goods.clone()));
        let shopper =
            |starter: &Starter| Shopper { is_person: starter.is_person, ..Shopper::default() };
        List {
            goods,
            shoppers: starters.iter().map(shopper).collect(),
            scrum: Scrum::new(starters.len(), List::RESET_COST),
            closing_time: None,
            closed_at: None,
            open_for: closing.unwrap_or(List::OPEN_FOR),
        }
    }

    fn follow(&mut self, cart: usize, world: &mut World) {
        let (shopper, basket) = (&mut self.shoppers[cart], &world.groceries.baskets[cart]);
        if usize::from(shopper.found) != basket.kept().len() {
            (shopper.found, shopper.since) = (basket.kept().len() as u8, world.tick);
        }
        let position = world.carts[cart].motion.pose.position;
        let is_at_till = |till: &Pose| till.position.distance(position) < Till::REACH;
        if basket.wanted().is_empty() && world.track.shelving.tills.iter().any(is_at_till) {
            shopper.finish_time = Some(world.time());
            world.shop(|shop| shop.ring_up(cart));
            let times =
                self.shoppers.iter().map(|shopper| (shopper.finish_time, shopper.is_person));
            self.closing_time = time_limit::closing_time(times, PATIENCE, world.version());
        }
    }

    fn closes_at(&self) -> f64 {
        let latest = f64::from(self.open_for);
        self.closing_time.map_or(latest, |time| time.min(latest))
    }
}

/// `Rng::shuffle` draws `usize`s, which differ between the desktop and the web.
fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut fastrand::Rng) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    (1..items.len()).rev().for_each(|last| items.swap(last, random.u32(..=last as u32) as usize));
    items
}

fn shelves_in_reach(track: &Track) -> impl Iterator<Item = usize> + Clone {
    let stands = &track.shelving.stands;
    (0..stands.len())
        .filter(|&shelf| track.can_reach(stands[shelf].level, stands[shelf].pose.position))
}

/// Gives each shelf that names no good one for the round, so that no route is best every time.
/// The goods that the shop lacks come first.
fn deal_stock(world: &mut World) {
    let World { track, groceries, random, .. } = world;
    let stands = &track.shelving.stands;
    let mut goods = shuffled(Good::ALL, random);
    goods.arrange_by_key(|&good| stands.iter().any(|stand| stand.good == Some(good)));
    let free =
        shuffled(shelves_in_reach(track).filter(|&shelf| stands[shelf].good.is_none()), random);
    for (shelf, good) in free.into_iter().zip(goods.into_iter().cycle()) {
        (groceries.shelves[shelf].good, groceries.shelves[shelf].is_fixed) = (good, true);
    }
}

/// The goods that carts can get at, shuffled. One comes twice only when all have come once.
fn write_list(length: u32, world: &mut World) -> Vec<Good> {
    let stock = shelves_in_reach(&world.track).map(|shelf| world.groceries.shelves[shelf].good);
    let stocked = Good::ALL.into_iter().filter(|&good| stock.clone().any(|other| other == good));
    shuffled(stocked, &mut world.random).into_iter().cycle().take(length as usize).collect()
}

impl Referee for List {
    fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        world.step(inputs);
        self.scrum.tick(world, inputs);
        if !self.is_over() && world.time() >= self.closes_at() {
            self.closed_at = Some(world.time());
        }
        for cart in 0..self.shoppers.len() {
            if self.done_since(cart).is_none() {
                self.follow(cart, world);
            }
            world.groceries.baskets[cart].is_closed = self.done_since(cart).is_some();
        }
    }

    fn follow_recording(&mut self, world: &mut World, claims: &[Claim], is_last_tick: bool) {
        // A recording does not say where the goods were.
        world.groceries = Default::default();
        for (shopper, claim) in self.shoppers.iter_mut().zip(claims) {
            shopper.found = claim.score;
            shopper.finish_time =
                shopper.finish_time.or(claim.next_split.filter(|&time| time <= world.time()));
        }
        self.closed_at = is_last_tick.then(|| world.time());
    }

    fn drop_in(&mut self, world: &mut World, position: Vec2, _: Level) {
        open_floor::drop_in(world, position);
    }

    fn is_over(&self) -> bool {
        self.closed_at.is_some()
            || self.shoppers.iter().all(|shopper| shopper.finish_time.is_some())
    }

    /// Finishers go by time, and the rest by how many goods they have, and who had them first.
    fn standings(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.shoppers.len());
        order.arrange_by(|&a, &b| {
            let [a, b] = [a, b].map(|cart| &self.shoppers[cart]);
            let [first, second] =
                [a, b].map(|shopper| shopper.finish_time.unwrap_or(f64::INFINITY));
            first.total_cmp(&second).then(b.found.cmp(&a.found)).then(a.since.cmp(&b.since))
        });
        order
    }

    fn finish_time(&self, cart: usize) -> Option<f64> {
        self.shoppers[cart].finish_time
    }

    fn done_since(&self, cart: usize) -> Option<f64> {
        self.finish_time(cart).or(self.closed_at)
    }

    /// The trip round the shop is its one lap.
    fn splits(&self, cart: usize) -> &[f64] {
        self.shoppers[cart].finish_time.as_slice()
    }

    fn score(&self, cart: usize) -> Option<u8> {
        Some(self.shoppers[cart].found)
    }

    fn seconds_left(&self, world: &World) -> Option<f64> {
        let left = self.closes_at() - world.time();
        (!self.is_over() && left < WARNING).then_some(left)
    }

    fn is_last_stretch(&self, cart: usize) -> bool {
        usize::from(self.shoppers[cart].found) == self.goods.len()
            && self.done_since(cart).is_none()
    }
}
