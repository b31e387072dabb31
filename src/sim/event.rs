//! What happened during a tick. Drawing and sound read these, and never affect the simulation.

use super::Thing;
use crate::math::Vec2;

/// `cart` is always an index into the roster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A cart struck something, changing its speed by `strength` m/s.
    Hit {
        cart: usize,
        at: Vec2,
        strength: f32,
        is_wall: bool,
    },
    /// A prop was struck, or struck something, changing its own speed by `strength` m/s.
    Clatter {
        thing: Thing,
        at: Vec2,
        strength: f32,
    },
    /// A box broke.
    Smashed {
        at: Vec2,
    },
    /// A soda bottle burst.
    Burst {
        at: Vec2,
    },
    Landed {
        cart: usize,
    },
    Lap {
        cart: usize,
    },
    Rescued {
        cart: usize,
    },
    /// In a bout, a cart lost groceries, scooped one up, or picked up or threw a bottle.
    Spilled {
        cart: usize,
        count: u8,
    },
    Scooped {
        cart: usize,
    },
    Armed {
        cart: usize,
    },
    Threw {
        cart: usize,
    },
}
