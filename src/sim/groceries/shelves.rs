//! What is on each shelf, and taking it.

use super::{Groceries, Shop};
use crate::math::Vec2;
use crate::sim::{Event, TICKS_PER_SECOND, state_fields};
use crate::track::{Good, Stand};

/// A cart must leave a shelf for this long before it takes from it again, so none can park and fill.
const AWAY_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Where nobody is ahead or behind, every good has a middling chance.
const MIDDLING_NEED: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Stock {
    /// The good that is there, or that will be from the tick `ready_at`.
    pub good: Good,
    pub ready_at: u32,
    /// The need of the cart that is expected next, as [`Good::draw`] takes it.
    need: f32,
    /// Whether it always has the same good.
    pub is_fixed: bool,
}

state_fields!(Stock: good, ready_at, need, is_fixed);

impl Stock {
    pub fn offer(self, tick: u32) -> Option<Good> {
        (tick >= self.ready_at).then_some(self.good)
    }
}

impl Groceries {
    /// Whether `cart` would take the shelf's good, if that were there and in reach.
    pub fn would_take(&self, cart: usize, shelf: usize) -> bool {
        self.has_room_for(cart, self.shelves[shelf].good)
    }
}

impl Shop<'_> {
    pub fn fill_shelves(&mut self) {
        let stock = |stand: &Stand| Stock {
            good: stand.good.unwrap_or_else(|| Good::draw(MIDDLING_NEED, self.random)),
            ready_at: 0,
            need: MIDDLING_NEED,
            is_fixed: stand.good.is_some(),
        };
        self.groceries.shelves = self.track.shelving.stands.iter().map(stock).collect();
    }

    fn draw_for(&mut self, shelf: usize, need: f32) -> Good {
        let stock = self.groceries.shelves[shelf];
        if stock.is_fixed { stock.good } else { Good::draw(need, self.random) }
    }

    /// Has a shelf's next goods suit a cart with this `need`. If nobody has seen it, the good that is
    /// there now changes too.
    pub fn expect(&mut self, shelf: usize, need: f32, is_unseen: bool) {
        self.groceries.shelves[shelf].need = need;
        if is_unseen {
            self.groceries.shelves[shelf].good = self.draw_for(shelf, need);
        }
    }

    pub(super) fn take_from_shelves(&mut self, cart: usize) {
        let (track, tick) = (self.track, self.tick);
        for shelf in track.shelving.within_reach(self.position(cart)) {
            let Stand { pose, level, .. } = track.shelving.stands[shelf];
            if !self.carts[cart].levels.include(level) {
                continue;
            }
            let (last, until) = &mut self.basket(cart).last_shelf;
            if *last == shelf && tick < *until {
                *until = tick + AWAY_TICKS;
                continue;
            }
            let (stock, at) = (self.groceries.shelves[shelf], pose.position);
            let Some(good) = stock.offer(tick) else { continue };
            if self.groceries.would_take(cart, shelf) && self.reaches(at, level, cart) {
                let ready_at = tick + self.groceries.terms.restock_ticks;
                self.groceries.shelves[shelf] =
                    Stock { good: self.draw_for(shelf, stock.need), ready_at, ..stock };
                self.basket(cart).last_shelf = (shelf, tick + AWAY_TICKS);
                let basket = &self.groceries.baskets[cart];
                if self.groceries.terms.two_for_one
                    && basket.spare().is_empty()
                    && basket.wanted().iter().filter(|&&line| line == good).count() == 1
                {
                    self.take(cart, good, at);
                }
                self.take(cart, good, at);
            }
        }
    }

    pub(super) fn take(&mut self, cart: usize, good: Good, from: Vec2) {
        self.basket(cart).put(good);
        self.basket(cart).tally.taken += 1;
        self.events.push(Event::Took { cart, good, from });
    }
}
