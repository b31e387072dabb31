//! A bout as physics 1 had it, with plain groceries and bottles. It is kept so that released replays
//! verify, and so it must not change.

mod groceries;
mod rams;
pub mod soda;

use std::cmp::Reverse;

use groceries::Stock;

use super::rescue::open_floor::{self, Rescuer};
use super::{Claim, Referee};
use crate::math::Vec2;
use crate::sim::{CartInput, Event, Motion, TICKS_PER_SECOND, World, seconds, state_fields};
use crate::sorting::Arrange;
use crate::track::{Level, PropKind};
use soda::Stand;

const STARTING_CARGO: u8 = 5;
const GROCERY_KG: f32 = 1.0;
/// After a spill, a cart loses nothing more for this long.
const SAFE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Other carts pass through a protected cart, but only after this long, so that the blow is felt.
const RECOIL_TICKS: u32 = TICKS_PER_SECOND / 5;
/// The groceries that a reset costs, since it is a way out of trouble.
const RESET_COST: u8 = 2;
/// If a tie outlasts this, as when nobody moves, whoever reached the top score first wins.
const SUDDEN_DEATH_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// The seconds before the bell that count as the last stretch, when the music hurries.
const LAST_STRETCH: f64 = 20.0;

#[derive(Clone)]
pub struct BoutV1 {
    /// In the order of the world's carts.
    pub shoppers: Vec<Shopper>,
    pub stock: Stock,
    pub stands: Vec<Stand>,
    /// Ticks since the start, and from the start to the bell. A test drive has no bell.
    tick: u32,
    bell: Option<u32>,
    ended_at: Option<f64>,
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
    rescuer: Rescuer,
}

state_fields!(BoutV1: shoppers, stock, stands, tick, bell, ended_at);
state_fields!(Shopper: cargo, has_bottle, knocked_loose, safe_for, cargo_since, pressed_for, was_pressing,
    press_is_spent, rescuer);

impl BoutV1 {
    pub(super) fn begin(world: &mut World, seconds: u32) -> BoutV1 {
        // The sodas wait on stands, to be picked up.
        world.set_out_props(|kind| kind != PropKind::Soda);
        let mut bout = BoutV1 {
            shoppers: vec![Shopper::default(); world.carts.len()],
            stock: Stock::on(&world.track, world.carts.len()),
            stands: soda::stands(&world.track),
            tick: 0,
            bell: seconds.checked_mul(TICKS_PER_SECOND),
            ended_at: None,
        };
        (0..world.carts.len()).for_each(|cart| bout.set_cargo(cart, STARTING_CARGO, world));
        bout
    }

    fn play(&mut self, world: &mut World, inputs: &[CartInput]) {
        let before: Vec<Motion> = world.carts.iter().map(|cart| cart.motion).collect();
        let (inputs, throwers) = self.read_throws(inputs);
        world.step(&inputs);
        self.stock.slide(&world.track, world.tuning());
        if self.is_over() {
            return;
        }
        self.tick += 1;
        self.settle_rams(&before, world);
        self.settle_blasts(world);
        throwers.into_iter().for_each(|cart| self.throw(cart, world));
        self.hand_out_bottles(world);
        self.scoop(world);
        let overtime = self.ticks_since_bell();
        self.stock.replenish(self.tick, overtime.is_some(), &self.shoppers, world);
        self.wear_off_protection(world);
        let is_decided = |ticks: u32| self.leader().is_some() || ticks >= SUDDEN_DEATH_TICKS;
        self.ended_at = overtime.is_some_and(is_decided).then(|| world.time());
    }

    /// The ticks since the bell; `None` before it.
    pub fn ticks_since_bell(&self) -> Option<u32> {
        self.tick.checked_sub(self.bell?)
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

    fn reset(&mut self, cart: usize, world: &mut World) {
        let Some(pose) = self.shoppers[cart].rescuer.spot(cart, world) else { return };
        if !self.is_over() {
            self.shoppers[cart].safe_for = 0;
            self.spill(cart, RESET_COST, Vec2::ZERO, world);
        }
        world.rescue(cart, pose);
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

    /// The seconds until the bell: negative in sudden death, and `None` if there is no bell.
    pub fn seconds_to_bell(&self) -> Option<f64> {
        Some(seconds(self.bell?) - seconds(self.tick))
    }
}

impl Referee for BoutV1 {
    fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        self.play(world, inputs);
        for (cart, &input) in inputs.iter().enumerate() {
            self.shoppers[cart].rescuer.note(input, world.carts[cart].motion.pose.position);
            if input.reset {
                self.reset(cart, world);
            }
        }
    }

    fn follow_recording(&mut self, world: &mut World, claims: &[Claim], is_last_tick: bool) {
        self.tick += u32::from(world.time() > 0.0);
        self.ended_at = is_last_tick.then(|| world.time());
        // A recording does not say where the loose groceries lay.
        self.stock.loose.clear();
        for (cart, claim) in claims.iter().enumerate() {
            if claim.score != self.shoppers[cart].cargo {
                self.set_cargo(cart, claim.score, world);
            }
        }
    }

    fn drop_in(&mut self, world: &mut World, position: Vec2, _: Level) {
        open_floor::drop_in(world, position);
    }

    fn is_over(&self) -> bool {
        self.ended_at.is_some()
    }

    fn standings(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.shoppers.len());
        order.arrange_by_key(|&cart| {
            (Reverse(self.shoppers[cart].cargo), self.shoppers[cart].cargo_since)
        });
        order
    }

    /// Everyone finishes together.
    fn finish_time(&self, _cart: usize) -> Option<f64> {
        self.ended_at
    }

    fn score(&self, cart: usize) -> Option<u8> {
        Some(self.shoppers[cart].cargo)
    }

    fn seconds_left(&self, _world: &World) -> Option<f64> {
        self.seconds_to_bell().filter(|_| !self.is_over())
    }

    fn is_last_stretch(&self, _cart: usize) -> bool {
        !self.is_over() && self.seconds_to_bell().is_some_and(|left| left < LAST_STRETCH)
    }
}
