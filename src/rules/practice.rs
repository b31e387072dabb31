//! No rules at all: the carts drive about, and a reset only stops one.

use super::Referee;
use crate::math::{Pose, Vec2};
use crate::sim::{CartInput, World, state_fields};
use crate::track::Level;

#[derive(Clone)]
pub struct Practice {
    carts: usize,
}

state_fields!(Practice: carts);

impl Practice {
    pub(super) fn begin(world: &mut World) -> Practice {
        world.set_out_props(|_| true);
        Practice { carts: world.carts.len() }
    }
}

impl Referee for Practice {
    fn tick(&mut self, world: &mut World, inputs: &[CartInput]) {
        world.step(inputs);
        for cart in (0..self.carts).filter(|&cart| inputs[cart].reset) {
            world.rescue(cart, world.carts[cart].motion.pose);
        }
    }

    fn drop_in(&mut self, world: &mut World, position: Vec2, _: Level) {
        world.rescue(0, Pose { position, ..world.carts[0].motion.pose });
    }

    fn is_over(&self) -> bool {
        false
    }

    fn standings(&self) -> Vec<usize> {
        (0..self.carts).collect()
    }

    fn finish_time(&self, _cart: usize) -> Option<f64> {
        None
    }
}
