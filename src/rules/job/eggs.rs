//! Egg Run: bring a tall pile of eggs home. A knock breaks a box, and a hard bend topples several.

use crate::sim::groceries::{Basket, Terms};
use crate::sim::{TICKS_PER_SECOND, World};
use crate::track::Good;

pub const BOXES: u8 = 6;
const TERMS: Terms = Terms {
    capacity: 0,
    tall_pile: BOXES as usize,
    restock_ticks: 0,
    litter_ticks: 10 * TICKS_PER_SECOND,
    jolt_for_one: 2.6,
    spilt_by_hit: 0,
    two_for_one: false,
};

pub fn load(world: &mut World) {
    // They are on the cart's list, so that they cannot be thrown.
    let mut basket = Basket::with_list(vec![Good::Eggs; BOXES.into()]);
    (0..BOXES).for_each(|_| basket.put(Good::Eggs));
    world.shop(|shop| shop.open(TERMS, &basket));
    world.groceries.shelves.iter_mut().for_each(|stock| stock.ready_at = u32::MAX);
}

pub fn count(world: &mut World, is_working: impl Fn(usize) -> bool, scores: &mut [u8]) {
    for (cart, basket) in world.groceries.baskets.iter_mut().enumerate() {
        if !basket.is_closed {
            scores[cart] = basket.goods().len() as u8;
        }
        basket.is_closed = !is_working(cart);
    }
}
