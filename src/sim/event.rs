//! What a tick has to tell. Pictures and the HUD listen; nothing they do comes back.

use crate::math::Vec2;

/// `cart` is always an index in grid order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A cart struck a wall or another cart, changing its speed by `strength` m/s.
    Hit {
        cart: usize,
        at: Vec2,
        strength: f32,
    },
    Lap {
        cart: usize,
    },
    Rescued {
        cart: usize,
    },
}
