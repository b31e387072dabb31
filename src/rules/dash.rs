//! Trolley Dash: a race with groceries. The line is a checkout, and those behind find better goods.

use super::race::forward_to_race;
use super::{Claim, Race, Referee, Starter};
use crate::sim::groceries::{Basket, Terms};
use crate::sim::{CartInput, Event, TICKS_PER_SECOND, World, state_fields};

const TERMS: Terms = Terms {
    capacity: 6,
    tall_pile: 6,
    restock_ticks: TICKS_PER_SECOND * 2 / 5,
    litter_ticks: 30 * TICKS_PER_SECOND,
    jolt_for_one: 2.6,
    spilt_by_hit: 2,
    two_for_one: false,
};
/// A shelf is stocked for a cart when that is this far from it, just out of sight, in metres.
const OUT_OF_SIGHT: f64 = 22.0;
/// A cart this far behind the leader is as needy as the last one, in metres.
const FAR_BEHIND: f64 = 18.0;
/// The carts' places are looked at once in this many ticks.
const LOOK_TICKS: u32 = 12;

#[derive(Clone)]
pub struct Dash {
    pub race: Race,
    /// For each cart, the nearest shelf that is still out of its sight.
    next_shelves: Vec<Option<usize>>,
}

state_fields!(Dash: race, next_shelves);

impl Dash {
    pub(super) fn begin(world: &mut World, laps: u32, starters: &[Starter]) -> Dash {
        world.shop(|shop| shop.open(TERMS, &Basket::default()));
        Dash { race: Race::begin(world, laps, starters), next_shelves: vec![None; starters.len()] }
    }

    /// From 0 for the leader to 1 for a cart that is last or far behind.
    fn need(&self, cart: usize) -> f32 {
        let (own, carts) = (self.race.distance(cart), self.next_shelves.len());
        let leads =
            (0..carts).map(|other| self.race.distance(other) - own).filter(|&lead| lead > 0.0);
        let rank = leads.clone().count() as f64 / (carts - 1).max(1) as f64;
        let gap = leads.fold(0.0, f64::max) / FAR_BEHIND;
        if carts == 1 { 0.5 } else { rank.max(gap.min(1.0)) as f32 }
    }

    /// Stocks each shelf for the cart that is about to see it.
    fn stock_ahead(&mut self, world: &mut World) {
        let (track, carts) = (world.track.clone(), self.next_shelves.len());

        for cart in 0..carts {
            let next =
                track.shelving.next_after(self.race.distance(cart) + OUT_OF_SIGHT, &track.course);

            let before = std::mem::replace(&mut self.next_shelves[cart], next);
            let Some(shelf) = before.filter(|_| before != next) else { continue };
            let to_go = |other: usize| {
                track.course.to_go(self.race.distance(other), track.shelving.stands[shelf].distance)
            };
            let is_unseen = (0..carts).all(|other| other == cart || to_go(other) > to_go(cart));
            world.shop(|shop| shop.expect(shelf, self.need(cart), is_unseen));
        }
    }
}

impl Referee for Dash {
    forward_to_race!();

    fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        self.race.tick(world, inputs);
        for index in 0..world.events.len() {
            if let Event::Lap { cart } = world.events[index] {
                world.shop(|shop| shop.ring_up(cart));
            }
        }
        for (cart, basket) in world.groceries.baskets.iter_mut().enumerate() {
            basket.is_closed = self.race.done_since(cart).is_some();
        }
        if world.tick.is_multiple_of(LOOK_TICKS) {
            self.stock_ahead(world);
        }
    }

    fn follow_recording(&mut self, world: &mut World, claims: &[Claim], is_last_tick: bool) {
        // A recording does not say where the goods were.
        world.groceries = Default::default();
        self.race.follow_recording(world, claims, is_last_tick);
    }

    fn carry_over(&mut self, laps: Option<u32>, before: &World, world: &mut World) -> bool {
        self.next_shelves.fill(None);
        self.race.carry_over(laps, before, world)
    }

    fn standings(&self) -> Vec<usize> {
        self.race.standings()
    }
}
