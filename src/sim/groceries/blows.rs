//! What a ram, a wall or a thrown good does to a cart and its load.

use super::{Gear, News, Shop};
use crate::math::{Vec2, lerp};
use crate::sim::helpers::{outside_forces, spin_out};
use crate::sim::{Event, TICKS_PER_SECOND};
use crate::track::Good;

/// After a blow, nothing more can spin a cart or spill its goods for this long.
pub const SAFE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A ram counts for this much on the nose, and on the handle, against 1 on the side.
const NOSE: f32 = 0.22;
const TAIL: f32 = 1.3;
/// A blow spills one more good for each multiple of this that the cart carries.
const HEAP: usize = 9;
/// A change of speed that breaks eggs, in m/s.
const EGG_JOLT: f32 = 4.5;

/// A good meeting a cart.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub good: Good,
    /// The cart that used it.
    pub by: usize,
    /// In N·s. Goods fly out the same way.
    pub impulse: Vec2,
    /// The way that the cart spins out, if it does: positive for clockwise.
    pub spin: Option<f32>,
    pub spills: u8,
}

impl Shop<'_> {
    pub(super) fn wear_off_protection(&mut self, cart: usize) {
        let basket = self.basket(cart);
        basket.safe_for = if basket.is_closed { 1 } else { basket.safe_for.saturating_sub(1) };
    }

    /// Follows up this tick's collisions and landings.
    pub(super) fn settle_knocks(&mut self) {
        for index in 0..self.events.len() {
            match self.events[index] {
                Event::Hit { cart, at, strength, is_wall } => {
                    if strength > EGG_JOLT && self.basket(cart).safe_for == 0 {
                        self.break_eggs(cart);
                    }
                    if !is_wall {
                        self.ram(cart, at, strength);
                    }
                }
                Event::Landed { cart } => self.land_pile(cart),
                _ => {}
            }
        }
    }

    fn ram(&mut self, cart: usize, at: Vec2, strength: f32) {
        let pose = self.carts[cart].motion.pose;
        let from = (at - pose.position).normalize_or_zero();
        let exposure = match pose.forward.dot(from) {
            ahead @ 0.0.. => lerp(1.0, NOSE, (1.25 * ahead).min(1.0)),
            ahead => lerp(1.0, TAIL, -ahead),
        };
        let count =
            (strength * exposure / self.groceries.terms_for(cart).jolt_for_one).min(5.0) as u8;
        let basket = &self.groceries.baskets[cart];
        if count == 0 || basket.safe_for > 0 || basket.goods().is_empty() {
            return;
        }
        let gaps = (0..self.carts.len()).map(|other| (other, self.position(other).distance(at)));
        let touching = gaps.filter(|&(other, gap)| {
            other != cart
                && self.carts[other].levels.include(self.level(cart))
                && gap < 1.5 * self.carts[other].half_length
        });
        let by = touching.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(other, _)| other);
        let is_friendly = by.is_some_and(|other| self.groceries.are_team_mates(cart, other));
        if !is_friendly && !self.blocks(cart) {
            self.knock_loose(cart, count, -from, by, None);
        }
    }

    /// Returns whether the good is spent. It passes a team-mate, and a cart that is protected.
    pub(super) fn strike(&mut self, cart: usize, blow: Blow) -> bool {
        if self.basket(cart).safe_for > 0 || self.groceries.are_team_mates(cart, blow.by) {
            return false;
        }
        if self.blocks(cart) {
            return true;
        }
        self.shove(cart, blow.impulse);
        let jolt = blow.impulse.length() / self.tunings[cart].body.mass;
        match blow.spin {
            Some(way) => spin_out::begin(&mut self.carts[cart], way),
            None => outside_forces::knock(&mut self.carts[cart], jolt, &self.tunings[cart]),
        }
        self.events.push(Event::Struck { cart, good: blow.good });
        self.break_eggs(cart);
        self.knock_loose(cart, blow.spills, blow.impulse, Some(blow.by), Some(blow.good));
        true
    }

    /// Spends the cart's cushion, if it has one.
    fn blocks(&mut self, cart: usize) -> bool {
        let cushion = self.basket(cart).gear.take_if(|gear| matches!(gear, Gear::Cushion { .. }));
        if cushion.is_some() {
            self.basket(cart).safe_for = SAFE_TICKS / 4;
            self.events.push(Event::Blocked { cart });
            self.tell(cart, News::Blocked);
        }
        cushion.is_some()
    }

    fn knock_loose(
        &mut self,
        cart: usize,
        count: u8,
        toward: Vec2,
        by: Option<usize>,
        good: Option<Good>,
    ) {
        let extra = (self.basket(cart).goods().len() / HEAP) as u8;
        let count = match self.groceries.builds[cart].has_lid && good.is_some() {
            true => (count + extra).div_ceil(2),
            false => count + extra,
        };
        let count = self.spill(cart, count, toward);
        self.basket(cart).safe_for = SAFE_TICKS;
        let Some(rival) = by else { return self.tell(cart, News::Toppled { count }) };
        self.tell(cart, News::StruckBy { rival, good, count });
        if rival != cart {
            self.tell(rival, News::Struck { rival: cart, good, count });
            let tally = &mut self.basket(rival).tally;
            *if good.is_some() { &mut tally.thrown_loose } else { &mut tally.rammed_loose } +=
                u32::from(count);
        }
    }

    /// Breaks the topmost eggs.
    fn break_eggs(&mut self, cart: usize) {
        let basket = self.basket(cart);
        let Some(index) = basket.goods().iter().rposition(|&good| good == Good::Eggs) else {
            return;
        };
        let good = basket.remove(index);
        basket.tally.spilled += 1;
        self.events.push(Event::Broke { good, at: self.position(cart) });
        self.tell(cart, News::BrokeEggs);
    }
}
