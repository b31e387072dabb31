//! What gear does in each tick: a lance jousts, a line tows, and all of it wears out.

use super::blows::Blow;
use super::missiles::touches;
use super::{Gear, Shop};
use crate::sim::TICK;
use crate::track::Good;

/// A tow line pulls its holder forward and its catch back, in N. The paper stretches, so the catch
/// feels less of it.
const TOW_PULL: f32 = 190.0;
const TOW_DRAG: f32 = 70.0;
/// It is slack when shorter than the first length and tears at the second, in metres.
const TOW_LENGTH: (f32, f32) = (2.0, 16.0);
/// The radius of a lance's tip in metres, and its sideways shove in N·s.
const LANCE_RADIUS: f32 = 0.6;
const LANCE_IMPULSE: f32 = 150.0;

impl Shop<'_> {
    pub(super) fn work_gear(&mut self, cart: usize) {
        let Some(mut gear) = self.basket(cart).gear else { return };
        let is_spent = match gear {
            Gear::Cushion { .. } => false,
            Gear::Lance { .. } => self.joust(cart),
            Gear::Tow { rival, .. } => !self.tow(cart, rival),
        };
        let (Gear::Cushion { left } | Gear::Lance { left } | Gear::Tow { left, .. }) = &mut gear;
        *left -= TICK;
        self.basket(cart).gear = (*left > 0.0 && !is_spent).then_some(gear);
    }

    /// Returns whether the lance struck anyone.
    fn joust(&mut self, by: usize) -> bool {
        let pose = self.carts[by].motion.pose;
        let tip = Gear::lance_tip(pose);
        (0..self.carts.len()).any(|cart| {
            let is_hit = cart != by
                && touches(&self.carts[cart], tip, LANCE_RADIUS)
                && self.reaches(pose.position, self.level(by), cart);
            is_hit && {
                let impulse =
                    pose.right() * LANCE_IMPULSE.copysign(pose.local(self.position(cart)).y);
                let spills = self.groceries.terms.spilt_by_hit + 1;
                self.strike(cart, Blow { good: Good::Baguette, by, impulse, spin: None, spills })
            }
        })
    }

    /// Returns whether the line holds.
    fn tow(&mut self, cart: usize, rival: usize) -> bool {
        let (toward, length) = (self.position(rival) - self.position(cart)).normalize_and_length();
        let is_ahead = toward.dot(self.carts[cart].motion.pose.forward) > 0.0;
        let holds = is_ahead && (TOW_LENGTH.0..TOW_LENGTH.1).contains(&length);
        if holds {
            self.shove(cart, toward * (TOW_PULL * TICK));
            self.shove(rival, toward * (-TOW_DRAG * TICK));
        }
        holds
    }
}
