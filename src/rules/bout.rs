//! The rules of a bout: the fullest cart at the bell wins.

use std::cmp::Reverse;
use std::f32::consts::TAU;

use super::rescue::open_floor;
use super::scrum::Scrum;
use super::{Claim, Referee};
use crate::math::{Vec2, direction};
use crate::sim::groceries::{Basket, Terms};
use crate::sim::{CartInput, TICKS_PER_SECOND, World, seconds, state_fields};
use crate::sorting::Arrange;
use crate::track::{Good, Level, PropKind};

const TERMS: Terms = Terms {
    capacity: 40,
    tall_pile: 24,
    restock_ticks: 5 * TICKS_PER_SECOND,
    litter_ticks: u32::MAX,
    jolt_for_one: 1.9,
    spilt_by_hit: 2,
    two_for_one: false,
};
/// What every cart starts with, from the bottom up.
const STARTING_GOODS: [Good; 5] =
    [Good::Flour, Good::ToiletRoll, Good::Banana, Good::Baguette, Good::Pizza];
/// A good is delivered this often, while fewer than `FEW` are loose.
const DELIVERY_TICKS: u32 = TICKS_PER_SECOND;
const FEW: usize = 5;
/// A tie that outlasts this is a draw.
const SUDDEN_DEATH_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// The seconds before the bell that count as the last stretch, when the music hurries.
const LAST_STRETCH: f64 = 20.0;

#[derive(Clone)]
pub struct Bout {
    /// For each cart: the goods that it holds, and how many it has knocked out of others.
    scores: Vec<(u8, u32)>,
    pub scrum: Scrum,
    /// Ticks since the start, and from the start to the bell. A test drive has no bell.
    tick: u32,
    bell: Option<u32>,
    ended_at: Option<f64>,
}

state_fields!(Bout: scores, scrum, tick, bell, ended_at);

impl Bout {
    /// The goods that a reset costs.
    pub const RESET_COST: u8 = 2;

    pub(super) fn begin(world: &mut World, seconds: u32) -> Bout {
        // An arena's sodas are on shelves.
        world.set_out_props(|kind| kind != PropKind::Soda);
        let (mut basket, carts, track) =
            (Basket::default(), world.carts.len(), world.track.clone());
        STARTING_GOODS.into_iter().for_each(|good| basket.put(good));
        world.shop(|shop| {
            shop.open(TERMS, &basket);
            // A ring of goods in the middle makes the carts meet there.
            for (index, &good) in (0..carts).zip(Good::ALL.iter().cycle()) {
                let at = track.bounds.centre() + direction(TAU * index as f32 / carts as f32) * 2.4;
                if track.floorplan.is_open(at) {
                    shop.lay(good, at);
                }
            }
        });
        Bout {
            scores: vec![(STARTING_GOODS.len() as u8, 0); carts],
            scrum: Scrum::new(carts, Bout::RESET_COST),
            tick: 0,
            bell: seconds.checked_mul(TICKS_PER_SECOND),
            ended_at: None,
        }
    }

    /// Goods that are used are gone for good, so others are delivered to the floor.
    fn deliver(&self, world: &mut World) {
        let spots = &world.track.floorplan.spots;
        if self.tick.is_multiple_of(DELIVERY_TICKS)
            && world.groceries.loose.len() < FEW
            && !spots.is_empty()
        {
            let at = spots[world.random.u32(..spots.len() as u32) as usize];
            let good = Good::draw(0.5, &mut world.random);
            world.shop(|shop| shop.lay(good, at));
        }
    }

    /// The ticks since the bell; `None` before it.
    pub fn ticks_since_bell(&self) -> Option<u32> {
        self.tick.checked_sub(self.bell?)
    }

    /// The fullest cart, unless there is a tie.
    pub fn leader(&self) -> Option<usize> {
        let mut fullest = (0..self.scores.len()).filter(|&cart| self.is_fullest(cart));
        fullest.next().filter(|_| fullest.next().is_none())
    }

    fn is_fullest(&self, cart: usize) -> bool {
        self.scores.iter().all(|(goods, _)| *goods <= self.scores[cart].0)
    }

    /// Lower places go to the cart that knocked more loose, but first place must be won on goods.
    fn rank(&self, cart: usize) -> (u8, u32) {
        let (goods, knocked_loose) = self.scores[cart];
        (goods, if self.is_fullest(cart) { 0 } else { knocked_loose })
    }
}

impl Referee for Bout {
    fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        world.step(inputs);
        self.scrum.tick(world, inputs);
        if self.is_over() {
            return;
        }
        self.tick += 1;
        self.deliver(world);
        for (score, basket) in self.scores.iter_mut().zip(&world.groceries.baskets) {
            *score = (basket.goods().len() as u8, basket.tally.knocked_loose());
        }
        let is_decided = |ticks: u32| self.leader().is_some() || ticks >= SUDDEN_DEATH_TICKS;
        if self.ticks_since_bell().is_some_and(is_decided) {
            self.ended_at = Some(world.time());
            world.groceries.baskets.iter_mut().for_each(|basket| basket.is_closed = true);
        }
    }

    fn follow_recording(&mut self, world: &mut World, claims: &[Claim], is_last_tick: bool) {
        self.tick += u32::from(world.time() > 0.0);
        self.ended_at = is_last_tick.then(|| world.time());
        // A recording does not say where the goods were.
        world.groceries = Default::default();
        self.scores = claims.iter().map(|claim| (claim.score, 0)).collect();
    }

    fn drop_in(&mut self, world: &mut World, position: Vec2, _: Level) {
        open_floor::drop_in(world, position);
    }

    fn is_over(&self) -> bool {
        self.ended_at.is_some()
    }

    fn standings(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.scores.len());
        order.arrange_by_key(|&cart| Reverse(self.rank(cart)));
        order
    }

    fn are_level(&self, first: usize, second: usize) -> bool {
        self.rank(first) == self.rank(second)
    }

    /// Everyone finishes together.
    fn finish_time(&self, _cart: usize) -> Option<f64> {
        self.ended_at
    }

    fn score(&self, cart: usize) -> Option<u8> {
        Some(self.scores[cart].0)
    }

    fn seconds_left(&self, _world: &World) -> Option<f64> {
        Some(seconds(self.bell?) - seconds(self.tick)).filter(|_| !self.is_over())
    }

    fn is_last_stretch(&self, _cart: usize) -> bool {
        !self.is_over()
            && self.bell.is_some_and(|bell| seconds(bell) - seconds(self.tick) < LAST_STRETCH)
    }
}
