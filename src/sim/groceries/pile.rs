//! A tall pile sways in a bend, and topples if it leans too far for too long. Sideways acceleration
//! grows with the square of speed, so easing the throttle a little is enough to keep the load.

use super::{Groceries, News, SAFE_TICKS, Shop};
use crate::math::{Vec2, ease, lerp, move_toward, ramp};
use crate::sim::helpers::{outside_forces, spin_out};
use crate::sim::{TICK, state_fields};
use crate::track::Good;

/// A pile of up to this share of a tall one lies within the basket, and never topples.
const LOW_PILE: f32 = 0.4;
/// The sideways acceleration that tips a pile that is just higher, and a tall one, in m/s².
const TIPPING: (f32, f32) = (27.0, 17.0);
/// The pile follows the cart with this time constant, in seconds, so a flick of the handle is safe.
const LAG: f32 = 0.22;
/// Seconds for which a pile teeters before it topples, and in which it settles again.
const TEETER_TIME: f32 = 0.45;
const SETTLE_TIME: f32 = 0.6;
/// The share of its speed that a cart loses as its load lurches.
const LURCH: f32 = 0.3;
/// The most goods that one topple spills. Losing that many at once spins the cart too.
const MOST_TOPPLED: usize = 4;
/// A landing feels like this many m/s² of bend for each m/s of speed and of fall.
const LANDING: f32 = 0.36;
/// The metres of driving that shake a soda fully.
const SHAKING: f32 = 45.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Sway {
    /// How far the pile leans to the right. At 1 or -1 it starts to teeter.
    pub lean: f32,
    /// From 0 to 1, when it topples.
    pub teeter: f32,
}

state_fields!(Sway: lean, teeter);

impl Groceries {
    /// The sideways acceleration that tips the cart's pile, in m/s²; `None` if nothing would.
    pub fn tipping(&self, cart: usize) -> Option<f32> {
        let height =
            self.baskets[cart].goods().len() as f32 / self.terms_for(cart).tall_pile as f32;
        (height > LOW_PILE && !self.baskets[cart].is_closed && !self.builds[cart].has_lid)
            .then(|| lerp(TIPPING.0, TIPPING.1, ramp(height, LOW_PILE, 1.0)))
    }
}

impl Shop<'_> {
    pub(super) fn sway_pile(&mut self, index: usize) {
        let (cart, tipping) = (&self.carts[index], self.groceries.tipping(index));
        let basket = &mut self.groceries.baskets[index];
        let shaken = basket.fizz + cart.motion.speed() * TICK / SHAKING;
        basket.fizz = if basket.spare().contains(&Good::Soda) { shaken.min(1.0) } else { 0.0 };

        let sway = &mut basket.sway;
        let Some(tipping) = tipping.filter(|_| cart.spin_out.is_none()) else {
            return *sway = Sway { lean: move_toward(sway.lean, 0.0, TICK / LAG), teeter: 0.0 };
        };
        let grip: Vec2 = cart.wheels.iter().map(|wheel| wheel.force()).sum();
        let sideways = grip.dot(cart.motion.pose.right()) / self.tunings[index].body.mass;
        sway.lean = lerp(sway.lean, (-sideways / tipping).clamp(-1.6, 1.6), ease(TICK, LAG));
        sway.teeter = match sway.lean.abs() > 1.0 {
            true => sway.teeter + TICK / TEETER_TIME,
            false => (sway.teeter - TICK / SETTLE_TIME).max(0.0),
        };
        if sway.teeter >= 1.0 {
            self.topple(index);
        }
    }

    pub(super) fn land_pile(&mut self, index: usize) {
        let cart = &self.carts[index];
        let jolt = LANDING * cart.motion.speed() * cart.flight.fall();
        if self.groceries.tipping(index).is_some_and(|tipping| jolt > tipping) {
            let count = self.spill(index, 1, cart.motion.pose.forward);
            self.tell(index, News::Toppled { count });
        }
    }

    fn topple(&mut self, index: usize) {
        let side = std::mem::take(&mut self.basket(index).sway).lean.signum();
        let cart = &mut self.carts[index];
        let outward = cart.motion.pose.right() * side;
        cart.motion.velocity *= 1.0 - LURCH;
        outside_forces::knock(cart, 2.0, &self.tunings[index]);
        // All that stands above the basket's rim goes.
        let within = (LOW_PILE * self.groceries.terms_for(index).tall_pile as f32) as usize;
        let above = self.basket(index).goods().len().saturating_sub(within).min(MOST_TOPPLED);
        let count = self.spill(index, above as u8, outward);
        if usize::from(count) >= MOST_TOPPLED {
            spin_out::begin(&mut self.carts[index], -side);
            self.basket(index).safe_for = SAFE_TICKS;
        }
        self.tell(index, News::Toppled { count });
    }
}
