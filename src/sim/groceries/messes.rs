//! What goods leave on the floor. Each changes the floor under any wheel that is in it.

use super::blows::Blow;
use super::{Groceries, Shop};
use crate::math::{Vec2, ramp};
use crate::sim::{Cart, Checksum, State, TICK, state_fields};
use crate::track::{Floor, Good, Ground, Level};

/// With more than this many about, the oldest is mopped up.
const MOST: usize = 64;
/// A wheel is oily for this many metres after a slick, and leaves a smear after each so many.
const OILY_FOR: f32 = 4.0;
const SMEAR_GAP: f32 = 1.5;
/// A mess does nothing to the cart that made it for this many seconds.
const GRACE: f32 = 1.5;
/// Seconds in which a mess spreads to its full size.
const SPREADING: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MessKind {
    Peel,
    Oil,
    /// Oil that a wheel has carried out of a slick.
    Smear,
    Flour,
    Egg,
}

impl MessKind {
    /// Its radius in metres, the seconds that it lasts, and the floor that it makes.
    fn facts(self) -> (f32, f32, Floor) {
        match self {
            MessKind::Peel => (0.4, 25.0, Floor::Ice),
            MessKind::Oil => (1.25, 14.0, Floor::Ice),
            MessKind::Smear => (0.45, 6.0, Floor::Ice),
            MessKind::Flour => (2.7, 5.0, Floor::Carpet),
            MessKind::Egg => (1.2, 9.0, Floor::Spill),
        }
    }

    pub fn radius(self) -> f32 {
        self.facts().0
    }
}

impl State for MessKind {
    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&(*self as u8));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mess {
    pub kind: MessKind,
    pub position: Vec2,
    pub level: Level,
    /// In seconds.
    pub age: f32,
    owner: usize,
}

state_fields!(Mess: kind, position, level, age, owner);

impl Mess {
    pub fn radius(&self) -> f32 {
        self.kind.radius() * ramp(self.age, -SPREADING, SPREADING)
    }

    pub fn seconds_left(&self) -> f32 {
        self.kind.facts().1 - self.age
    }

    /// Which of the cart's wheels are in it; `None` if none is.
    fn wheels_in(&self, index: usize, cart: &Cart) -> Option<[bool; 4]> {
        let (offset, reach) =
            (self.position - cart.motion.pose.position, self.kind.radius() + cart.half_length);
        if offset.length_squared() > reach * reach
            || cart.suspension.airborne
            || !cart.levels.include(self.level)
            || (index == self.owner && self.age < GRACE)
        {
            return None;
        }
        Some(cart.wheels.map(|wheel| wheel.arm.distance(offset) < self.radius()))
            .filter(|wheels| wheels.contains(&true))
    }
}

impl Groceries {
    /// Whether a cloud of flour hides `point`.
    pub fn is_hidden(&self, level: Level, point: Vec2) -> bool {
        let mut clouds =
            self.messes.iter().filter(|mess| mess.kind == MessKind::Flour && mess.level == level);
        clouds.any(|cloud| cloud.position.distance(point) < cloud.radius())
    }

    /// Changes the floor under each of the cart's wheels that is oily, or in a mess.
    pub(in crate::sim) fn cover(&self, index: usize, cart: &Cart, ground: &mut [Ground; 4]) {
        let Some(basket) = self.baskets.get(index) else { return };
        let oily = (basket.oil.map(|metres| metres > 0.0), Floor::Ice);
        let messy = self
            .messes
            .iter()
            .filter_map(|mess| Some((mess.wheels_in(index, cart)?, mess.kind.facts().2)));
        for (wheels, floor) in messy.chain([oily]) {
            ground
                .iter_mut()
                .zip(wheels)
                .filter(|(_, is_in)| *is_in)
                .for_each(|(under, _)| under.floor = floor);
        }
    }
}

impl Shop<'_> {
    pub fn add_mess(&mut self, kind: MessKind, position: Vec2, level: Level, owner: usize) {
        let level = self.track.inclines.follow(level, position).own;
        let messes = &mut self.groceries.messes;
        if messes.len() == MOST {
            messes.remove(0);
        }
        messes.push(Mess { kind, position, level, age: 0.0, owner });
    }

    pub(super) fn tread_messes(&mut self) {
        (0..self.carts.len()).for_each(|cart| self.smear_oil(cart));
        let mut all = std::mem::take(&mut self.groceries.messes);
        all.retain_mut(|mess| {
            mess.age += TICK;
            let is_trodden = matches!(mess.kind, MessKind::Peel | MessKind::Oil);
            let is_spent = is_trodden && (0..self.carts.len()).any(|cart| self.tread(mess, cart));
            !is_spent && mess.seconds_left() > 0.0
        });
        self.groceries.messes = all;
    }

    /// Returns whether the mess is used up.
    fn tread(&mut self, mess: &Mess, cart: usize) -> bool {
        let Some(wheels) = mess.wheels_in(cart, &self.carts[cart]) else { return false };
        if mess.kind == MessKind::Oil {
            let oil = self.basket(cart).oil.iter_mut().zip(wheels);
            oil.filter(|(_, is_in)| *is_in).for_each(|(metres, _)| *metres = OILY_FOR);
            return false;
        }
        // The wheel that slips runs ahead, and the cart spins round the other side.
        let spin = Some(if wheels[0] || wheels[2] { 1.0 } else { -1.0 });
        let spills = self.groceries.terms.spilt_by_hit;
        self.strike(
            cart,
            Blow { good: Good::Banana, by: mess.owner, impulse: Vec2::ZERO, spin, spills },
        )
    }

    fn smear_oil(&mut self, cart: usize) {
        let before = self.basket(cart).oil;
        if before == [0.0; 4] {
            return;
        }
        // Even a cart that stands still drips dry, so that oil can never strand it.
        let rolled = self.carts[cart].motion.speed().max(OILY_FOR) * TICK;
        let after = before.map(|metres| (metres - rolled).max(0.0));
        self.basket(cart).oil = after;
        let gaps_left = |metres: f32| (metres / SMEAR_GAP).floor();
        for wheel in
            [2, 3].into_iter().filter(|&wheel| gaps_left(after[wheel]) < gaps_left(before[wheel]))
        {
            self.add_mess(
                MessKind::Smear,
                self.position(cart) + self.carts[cart].wheels[wheel].arm,
                self.level(cart),
                cart,
            );
        }
    }
}
