//! What an arena and a shop share: carts meet head on there, so none may be pinned, and a reset is a
//! way out of trouble that has to be paid for.

use super::rescue::open_floor::Rescuer;
use crate::math::Vec2;
use crate::sim::groceries::{News, SAFE_TICKS};
use crate::sim::{CartInput, TICKS_PER_SECOND, World, state_fields};

/// Other carts pass through a protected cart, but only after this long, so that the blow is felt.
const RECOIL_TICKS: u32 = TICKS_PER_SECOND / 5;
/// A cart that is leaned on for this long is pinned, and is then protected.
const PINNED_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Scrum {
    /// The goods that a reset costs.
    reset_cost: u8,
    /// For each cart: the ticks for which others have been leaning on it, in halves.
    pressed_for: Vec<u32>,
    rescuers: Vec<Rescuer>,
    /// For each cart, the goods that its resets have cost.
    pub paid: Vec<u32>,
}

state_fields!(Scrum: reset_cost, pressed_for, rescuers, paid);

impl Scrum {
    pub fn new(carts: usize, reset_cost: u8) -> Scrum {
        Scrum {
            reset_cost,
            pressed_for: vec![0; carts],
            rescuers: vec![Rescuer::default(); carts],
            paid: vec![0; carts],
        }
    }

    /// Runs after the world's step.
    pub fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        for (cart, &input) in inputs.iter().enumerate() {
            self.free_if_pinned(cart, world);
            self.rescuers[cart].note(input, world.carts[cart].motion.pose.position);
            if world.carts[cart].is_due_reset(input.reset) {
                self.reset(cart, world);
            }
        }
    }

    fn free_if_pinned(&mut self, cart: usize, world: &mut World) {
        let place = |cart: usize| world.carts[cart].motion.pose.position;
        let is_pressed = (0..world.carts.len()).any(|other| {
            other != cart
                && place(cart).distance(place(other))
                    < 1.05 * (world.carts[cart].half_length + world.carts[other].half_length)
                && world.push_between(cart, other).is_some()
        });
        let (pressed_for, basket) =
            (&mut self.pressed_for[cart], &mut world.groceries.baskets[cart]);
        // A shove comes in bumps, so the count falls more slowly than it rises.
        *pressed_for = if is_pressed { *pressed_for + 2 } else { pressed_for.saturating_sub(1) };
        if *pressed_for > 2 * PINNED_TICKS {
            (*pressed_for, basket.safe_for) = (0, SAFE_TICKS - RECOIL_TICKS);
        }
        world.carts[cart].is_shielded = (1..SAFE_TICKS - RECOIL_TICKS).contains(&basket.safe_for);
    }

    fn reset(&mut self, cart: usize, world: &mut World) {
        let Some(pose) = self.rescuers[cart].spot(cart, world) else { return };
        if !world.groceries.baskets[cart].is_closed {
            world.shop(|shop| {
                let count = shop.spill(cart, self.reset_cost, Vec2::ZERO);
                shop.tell(cart, News::Reset { count });
                self.paid[cart] += u32::from(count);
            });
        }
        world.rescue(cart, pose);
    }
}
