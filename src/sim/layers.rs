//! Which bodies meet. Each level has a collision group for each layer, so that nothing touches
//! anything on another level.

use rapier2d::prelude::{Group, InteractionGroups, InteractionTestMode};

use super::{Cart, Tuning, helpers::air};
use crate::track::limits::LEVELS;
use crate::track::{Level, Levels};

#[derive(Clone, Copy)]
pub enum Layer {
    /// Walls and doors.
    Walls,
    /// The low walls that a jumping cart passes over.
    Barriers,
    /// Likewise, cans, boxes and cones.
    LowProps,
    TallProps,
    Carts,
}

const LAYERS: [Layer; 5] =
    [Layer::Walls, Layer::Barriers, Layer::LowProps, Layer::TallProps, Layer::Carts];

impl Layer {
    fn on(self, level: Level) -> Group {
        let first = (level - LEVELS.start()) as usize * LAYERS.len();
        Group::from_bits_retain(1 << (first + self as usize))
    }

    fn on_both(self, levels: Levels) -> Group {
        self.on(levels.own) | self.on(levels.other)
    }

    /// The groups of something that meets everything on its level.
    pub fn groups(self, level: Level) -> InteractionGroups {
        self.groups_on_both(Levels::only(level))
    }

    pub fn groups_on_both(self, levels: Levels) -> InteractionGroups {
        InteractionGroups::new(
            self.on_both(levels),
            LAYERS.into_iter().map(|layer| layer.on_both(levels)).collect(),
            InteractionTestMode::And,
        )
    }
}

/// On an incline, a cart meets the loose things of both levels, but only its own level's walls.
pub fn of_cart(cart: &Cart, tuning: &Tuning) -> InteractionGroups {
    let (levels, is_up) = (cart.levels, cart.fall.is_none());
    let mut meets = Layer::Walls.on(levels.own);
    meets.set(Layer::Barriers.on(levels.own), !cart.is_over_barriers);
    meets.set(Layer::LowProps.on_both(levels), is_up && !air::clears_low_props(cart, tuning));
    meets.set(Layer::TallProps.on_both(levels), is_up);
    meets.set(Layer::Carts.on_both(levels), is_up && !cart.is_shielded && !cart.is_out_of_the_way);
    InteractionGroups::new(Layer::Carts.on_both(levels), meets, InteractionTestMode::And)
}
