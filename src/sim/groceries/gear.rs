//! Goods that stay on the cart while they work. A cart has one piece of gear at a time.

use crate::math::{Pose, Vec2, vec2};
use crate::sim::{Cart, Checksum, State};

/// `left` is in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gear {
    Cushion { left: f32 },
    Lance { left: f32 },
    Tow { left: f32, rival: usize },
}

impl Gear {
    pub(super) const CUSHION: Gear = Gear::Cushion { left: 10.0 };
    pub(super) const LANCE: Gear = Gear::Lance { left: 6.0 };

    pub(super) fn tow(rival: usize) -> Gear {
        Gear::Tow { left: 1.8, rival }
    }

    pub fn lance_tip(cart: Pose) -> Vec2 {
        cart.point(vec2(Cart::HALF_LENGTH + 1.4, 0.0))
    }
}

impl State for Gear {
    fn add_to(&self, checksum: &mut Checksum) {
        match self {
            Gear::Cushion { left } => checksum.add(&0_u8).add(left),
            Gear::Lance { left } => checksum.add(&1_u8).add(left),
            Gear::Tow { left, rival } => checksum.add(&2_u8).add(left).add(rival),
        };
    }
}
