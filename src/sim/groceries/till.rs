//! Ringing up a basket, and the boost that it buys.

use super::{News, Shop};
use crate::sim::{Event, TICK};

/// The seconds of boost for each unit of worth.
const BOOST_FOR_WORTH: f32 = 0.55;
/// The boost is spent only above this throttle, so none is wasted on braking for a bend.
const SPENDING_THROTTLE: f32 = 0.3;

impl Shop<'_> {
    pub fn ring_up(&mut self, cart: usize) {
        let basket = self.basket(cart);
        let (count, worth) = (basket.goods().len() as u8, basket.worth());
        basket.ring_up();
        basket.credit += worth as f32 * BOOST_FOR_WORTH;
        if count > 0 {
            self.events.push(Event::RungUp { cart, count, worth });
            self.tell(cart, News::RungUp { count, worth });
        }
    }

    pub(super) fn spend_credit(&mut self, index: usize) {
        let (cart, basket) = (&mut self.carts[index], &mut self.groceries.baskets[index]);
        // A boost of another kind runs out first, so that they add up.
        const TOP_UP: f32 = 0.25;
        if basket.credit > 0.0 && cart.throttle > SPENDING_THROTTLE && cart.boost < TOP_UP {
            let spent = basket.credit.min(2.0 * TICK).min(TOP_UP - cart.boost);
            (cart.boost, basket.credit) = (cart.boost + spent, basket.credit - spent);
        }
    }
}
