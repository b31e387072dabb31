//! Groceries: one system that any rules can switch on, with [`Terms`] of their own.
//!
//! Goods are taken from `shelves`, and carried in a `basket` as a `pile` that sways. `blows` spill
//! them `loose` on the floor. `using` one makes a missile, a mess or some gear, and the `till` turns
//! the rest into a boost. Each of those acts on a cart only as a force or as a change of floor.

mod basket;
mod blows;
mod gear;
mod gear_effects;
mod goods;
mod loose;
mod messes;
mod missiles;
mod news;
mod pile;
mod shelves;
mod till;
mod using;

pub use basket::Basket;
pub use blows::SAFE_TICKS;
pub use gear::Gear;
pub use loose::Loose;
pub use messes::{Mess, MessKind};
pub use missiles::Missile;
pub use news::News;
pub use shelves::Stock;
pub use using::Action;

use super::fixtures::Fixtures;
use super::tuning::BasketBuild;
use super::{Cart, CartInput, Event, Tuning, state_fields};
use crate::math::Vec2;
use crate::track::{Good, Level, Track, Walls};

/// How the rules in play want goods to behave.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    /// The most goods in a basket, besides those on its list.
    pub capacity: usize,
    /// A pile of this many goods is as easy to topple as any.
    pub tall_pile: usize,
    /// Ticks until an emptied shelf has a good again.
    pub restock_ticks: u32,
    /// Ticks for which a spilt good lies about.
    pub litter_ticks: u32,
    /// A ram on a cart's side spills one good for each multiple of this change of speed, in m/s.
    pub jolt_for_one: f32,
    /// How many goods a missile or a lance spills.
    pub spilt_by_hit: u8,
    /// Whether a shelf gives a second good, to throw, to a cart that takes one for its list and has
    /// none to spare.
    pub two_for_one: bool,
}

/// All the goods in a match. With no baskets, the rules have none.
#[derive(Clone, Default)]
pub struct Groceries {
    pub terms: Terms,
    /// The baskets and their builds are in the order of the world's carts.
    pub baskets: Vec<Basket>,
    builds: Vec<BasketBuild>,
    /// Each cart's team, if any has one.
    pub teams: Vec<Option<u8>>,
    /// In the order of the track's stands.
    pub shelves: Vec<Stock>,
    pub loose: Vec<Loose>,
    pub missiles: Vec<Missile>,
    pub messes: Vec<Mess>,
    /// How many loose goods there have been, which numbers the next.
    dropped: u32,
}

state_fields!(Groceries: baskets, shelves, loose, missiles, messes, dropped; except terms, builds, teams);

/// The groceries, with the parts of the world that they act on.
pub struct Shop<'a> {
    pub(super) groceries: &'a mut Groceries,
    pub(super) fixtures: &'a Fixtures,
    pub(super) carts: &'a mut [Cart],
    pub(super) tunings: &'a [Tuning],
    pub(super) track: &'a Track,
    pub(super) random: &'a mut fastrand::Rng,
    pub(super) events: &'a mut Vec<Event>,
    pub(super) tick: u32,
}

impl Groceries {
    pub fn is_in_play(&self) -> bool {
        !self.baskets.is_empty()
    }

    /// The rules' terms, as they apply to the cart's own basket.
    pub fn terms_for(&self, cart: usize) -> Terms {
        let (terms, BasketBuild { room, has_lid }) = (self.terms, self.builds[cart]);
        let scaled = |goods: usize| (goods as f32 * room).round() as usize;
        Terms {
            capacity: scaled(terms.capacity),
            tall_pile: scaled(terms.tall_pile),
            jolt_for_one: terms.jolt_for_one * if has_lid { 2.0 } else { 1.0 },
            ..terms
        }
    }

    /// Goods pass a team-mate, and its rams spill nothing.
    fn are_team_mates(&self, first: usize, second: usize) -> bool {
        let team = |cart: usize| self.teams.get(cart).copied().flatten();
        first != second && team(first).is_some() && team(first) == team(second)
    }

    pub fn has_room_for(&self, cart: usize, good: Good) -> bool {
        self.baskets[cart].has_room_for(good, self.terms_for(cart).capacity)
    }
}

impl Shop<'_> {
    /// Switches groceries on, with `basket` in every cart.
    pub fn open(&mut self, terms: Terms, basket: &Basket) {
        let baskets = vec![basket.clone(); self.carts.len()];
        let builds = self.tunings.iter().map(|tuning| tuning.basket).collect();
        *self.groceries = Groceries { terms, baskets, builds, ..Groceries::default() };
        self.fill_shelves();
    }

    /// Runs after the carts have moved.
    pub(super) fn step(&mut self, inputs: &[CartInput]) {
        self.settle_knocks();
        for (cart, &input) in inputs.iter().enumerate() {
            self.wear_off_protection(cart);
            self.sway_pile(cart);
            self.work_gear(cart);
            self.spend_credit(cart);
            if input.use_good {
                self.use_top(cart);
            }
            self.take_from_shelves(cart);
        }
        self.move_missiles();
        self.tread_messes();
        self.slide_loose();
    }

    fn position(&self, cart: usize) -> Vec2 {
        self.carts[cart].motion.pose.position
    }

    fn level(&self, cart: usize) -> Level {
        self.carts[cart].levels.own
    }

    fn walls(&self, level: Level) -> &Walls {
        &self.track.on(level).walls
    }

    /// Whether something at `from` can reach the cart: it is on that level, with nothing between.
    fn reaches(&self, from: Vec2, level: Level, cart: usize) -> bool {
        self.carts[cart].levels.include(level)
            && !self.fixtures.bar_way(self.track, level, from, self.position(cart))
    }

    fn basket(&mut self, cart: usize) -> &mut Basket {
        &mut self.groceries.baskets[cart]
    }

    pub fn tell(&mut self, cart: usize, news: News) {
        self.groceries.baskets[cart].news = Some((self.tick, news));
    }

    /// Applies an impulse, in N·s.
    fn shove(&mut self, cart: usize, impulse: Vec2) {
        self.carts[cart].motion.velocity += impulse / self.tunings[cart].body.mass;
    }
}
