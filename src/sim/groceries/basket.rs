//! What one cart carries, and what it has done with its goods so far.

use super::gear::Gear;
use super::news::News;
use super::pile::Sway;
use crate::sim::state_fields;
use crate::track::Good;

#[derive(Clone, Debug, Default)]
pub struct Basket {
    /// From the bottom of the pile to its top.
    goods: Vec<Good>,
    /// How many of the lowest goods are for the shopping list, and so cannot be used.
    kept: usize,
    /// What the shopping list still lacks.
    wanted: Vec<Good>,
    /// From 0 to 1: how much driving has shaken its soda.
    pub fizz: f32,
    pub sway: Sway,
    pub gear: Option<Gear>,
    /// Whether its cart has finished, so that nothing goes in or out.
    pub is_closed: bool,
    /// Ticks of protection left.
    pub safe_for: u32,
    /// Seconds of boost that the till has paid and the throttle has not yet spent.
    pub credit: f32,
    /// The metres for which each wheel will still be oily.
    pub(super) oil: [f32; 4],
    /// The shelf that it last took from, and the tick until which it may not again.
    pub(super) last_shelf: (usize, u32),
    pub tally: Tally,
    /// The last thing worth telling its driver, with its tick.
    pub news: Option<(u32, News)>,
}

state_fields!(Basket: goods, kept, wanted, fizz, sway, gear, is_closed, safe_for, credit, oil, last_shelf, tally; except news);

/// Counts of goods.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub taken: u32,
    pub used: u32,
    pub spilled: u32,
    /// Those that it knocked out of other carts, by ramming and with goods.
    pub rammed_loose: u32,
    pub thrown_loose: u32,
    /// How many of each of [`Good::ALL`] have been rung up.
    pub receipt: [u32; Good::ALL.len()],
}

state_fields!(Tally: taken, used, spilled, rammed_loose, thrown_loose, receipt);

impl Tally {
    pub fn knocked_loose(&self) -> u32 {
        self.rammed_loose + self.thrown_loose
    }

    pub fn banked(&self) -> u32 {
        self.receipt.iter().sum()
    }

    pub fn banked_worth(&self) -> u32 {
        Good::ALL.iter().zip(self.receipt).map(|(good, count)| good.worth() * count).sum()
    }
}

impl Basket {
    /// An empty basket, with a shopping list that may be empty too.
    pub fn with_list(wanted: Vec<Good>) -> Basket {
        Basket { wanted, ..Basket::default() }
    }

    pub fn goods(&self) -> &[Good] {
        &self.goods
    }

    /// The goods that are for the shopping list.
    pub fn kept(&self) -> &[Good] {
        &self.goods[..self.kept]
    }

    /// The goods that can be used, the top one last.
    pub fn spare(&self) -> &[Good] {
        &self.goods[self.kept..]
    }

    pub fn wanted(&self) -> &[Good] {
        &self.wanted
    }

    /// The good that would be used next.
    pub fn top(&self) -> Option<Good> {
        self.spare().last().copied().filter(|_| !self.is_closed)
    }

    pub fn kg(&self) -> f32 {
        self.goods.iter().map(|good| good.kg()).fold(0.0, |sum, kg| sum + kg)
    }

    pub fn worth(&self) -> u32 {
        self.goods.iter().map(|good| good.worth()).sum()
    }

    /// There is always room for a good that is on the list.
    pub fn has_room_for(&self, good: Good, capacity: usize) -> bool {
        !self.is_closed && (self.spare().len() < capacity || self.wanted.contains(&good))
    }

    /// A good from the list goes under the spare ones.
    pub fn put(&mut self, good: Good) {
        match self.wanted.iter().position(|&wanted| wanted == good) {
            Some(line) => {
                self.goods.insert(self.kept, self.wanted.remove(line));
                self.kept += 1;
            }
            None => self.goods.push(good),
        }
    }

    /// Takes a good out by its height in the pile. One from the list is wanted again, unless there
    /// is a spare to take its place.
    pub(super) fn remove(&mut self, index: usize) -> Good {
        let good = self.goods.remove(index);
        if index < self.kept {
            self.kept -= 1;
            self.wanted.push(good);
            if let Some(spare) = self.spare().iter().position(|&spare| spare == good) {
                self.goods.remove(self.kept + spare);
                self.put(good);
            }
        }
        good
    }

    pub(super) fn remove_top(&mut self) -> Option<Good> {
        Some(self.remove(self.goods.len().checked_sub(1)?))
    }

    /// Empties it onto its receipt.
    pub(super) fn ring_up(&mut self) {
        self.kept = 0;
        self.goods.drain(..).for_each(|good| self.tally.receipt[good as usize] += 1);
    }
}
