//! The rules of a bout, over the same [`World`] as a race's: the fullest cart at the bell wins.

mod groceries;
mod rams;
pub mod soda;

use std::cmp::Reverse;

pub use groceries::{Grocery, Stock};

use super::{CartInput, Event, Motion, TICKS_PER_SECOND, World};
use crate::math::Vec2;
use crate::track::Track;
use soda::Stand;

const STARTING_CARGO: u8 = 5;
const GROCERY_KG: f32 = 1.0;
/// After a spill, a cart loses nothing more for the first of these; and after the second, which lets
/// the blow be felt, others pass through it.
const SAFE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const RECOIL_TICKS: u32 = TICKS_PER_SECOND / 5;
/// A reset is a way out of trouble, so it has a price.
const RESET_COST: u8 = 2;
/// If a tie outlasts this, as when nobody moves, whoever got there first wins.
const SUDDEN_DEATH_TICKS: u32 = 30 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Bout {
    /// In grid order.
    pub shoppers: Vec<Shopper>,
    pub stock: Stock,
    pub stands: Vec<Stand>,
    /// Since the start, and until the bell.
    pub tick: u32,
    pub bell: u32,
    pub is_over: bool,
}

/// One cart's bout so far.
#[derive(Clone, Debug, Default)]
pub struct Shopper {
    pub cargo: u8,
    pub has_bottle: bool,
    /// How many it has knocked out of other carts by ramming.
    pub knocked_loose: u32,
    /// Ticks of protection left.
    pub safe_for: u32,
    cargo_since: u32,
    /// Ticks for which other carts have been leaning on it.
    pressed_for: u32,
    /// The drift button at the last tick, and whether that press threw a bottle.
    was_pressing: bool,
    press_is_spent: bool,
}

impl Bout {
    pub(super) fn begin(world: &mut World, track: &Track, seconds: u32) -> Bout {
        let mut bout = Bout {
            shoppers: vec![Shopper::default(); world.carts.len()],
            stock: Stock::on(track, world.carts.len()),
            stands: soda::stands(track),
            tick: 0,
            bell: seconds * TICKS_PER_SECOND,
            is_over: false,
        };
        (0..world.carts.len()).for_each(|cart| bout.set_cargo(cart, STARTING_CARGO, world));
        bout
    }

    pub(super) fn tick(&mut self, world: &mut World, track: &Track, inputs: &[CartInput]) {
        let before: Vec<Motion> = world.carts.iter().map(|cart| cart.motion).collect();
        let (inputs, throwers) = self.read_throws(inputs);
        world.step(&inputs);
        self.stock.slide(track, world.tuning());
        if self.is_over {
            return;
        }
        self.tick += 1;
        self.settle_rams(&before, world);
        self.settle_blasts(world, track);
        throwers.into_iter().for_each(|cart| self.throw(cart, world, track));
        self.hand_out_bottles(world);
        self.scoop(world);
        self.stock.replenish(self.tick, self.tick >= self.bell, &self.shoppers, world, track);
        self.wear_off_protection(world);
        self.is_over = self.tick >= self.bell
            && (self.leader().is_some() || self.tick - self.bell >= SUDDEN_DEATH_TICKS);
    }

    pub(super) fn set_cargo(&mut self, cart: usize, cargo: u8, world: &mut World) {
        (self.shoppers[cart].cargo, self.shoppers[cart].cargo_since) = (cargo, self.tick);
        world.load(cart, f32::from(cargo) * GROCERY_KG);
    }

    /// Throws up to `count` groceries out along `toward`, and returns how many.
    fn spill(&mut self, cart: usize, count: u8, toward: Vec2, world: &mut World) -> u8 {
        let Shopper { cargo, safe_for, .. } = self.shoppers[cart];
        let count = if safe_for > 0 { 0 } else { count.min(cargo) };
        if count > 0 {
            self.stock.scatter(cart, count, &world.carts[cart].motion, toward);
            self.set_cargo(cart, cargo - count, world);
            self.shoppers[cart].safe_for = SAFE_TICKS;
            world.events.push(Event::Spilled { cart, count });
        }
        count
    }

    /// Call just before the cart is moved.
    pub(super) fn charge_for_reset(&mut self, cart: usize, world: &mut World) {
        if !self.is_over {
            self.shoppers[cart].safe_for = 0;
            self.spill(cart, RESET_COST, Vec2::ZERO, world);
        }
    }

    fn scoop(&mut self, world: &mut World) {
        for cart in self.stock.scoop(&world.carts) {
            self.set_cargo(cart, self.shoppers[cart].cargo + 1, world);
            world.events.push(Event::Scooped { cart });
        }
    }

    fn wear_off_protection(&mut self, world: &mut World) {
        for (index, shopper) in self.shoppers.iter_mut().enumerate() {
            shopper.safe_for = shopper.safe_for.saturating_sub(1);
            world.carts[index].is_shielded =
                (1..SAFE_TICKS - RECOIL_TICKS).contains(&shopper.safe_for);
        }
    }

    /// The fullest cart, unless there is a tie.
    pub fn leader(&self) -> Option<usize> {
        let most = self.shoppers.iter().map(|shopper| shopper.cargo).max()?;
        let mut fullest =
            (0..self.shoppers.len()).filter(|&cart| self.shoppers[cart].cargo == most);
        fullest.next().filter(|_| fullest.next().is_none())
    }

    pub(super) fn standings(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.shoppers.len());
        order.sort_by_key(|&cart| {
            (Reverse(self.shoppers[cart].cargo), self.shoppers[cart].cargo_since)
        });
        order
    }

    /// Negative in sudden death.
    pub fn seconds_left(&self) -> f64 {
        super::seconds(self.bell) - super::seconds(self.tick)
    }
}
