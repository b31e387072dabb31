//! What happened during a tick. Drawing and sound read these, and never affect the simulation.

use super::Thing;
use crate::math::Vec2;
use crate::track::Good;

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
    /// A cart took a good from a shelf or from the floor.
    Took {
        cart: usize,
        good: Good,
        from: Vec2,
    },
    Used {
        cart: usize,
        good: Good,
    },
    /// A good that was used met a cart, or a cushion stopped it.
    Struck {
        cart: usize,
        good: Good,
    },
    Blocked {
        cart: usize,
    },
    Bounced {
        good: Good,
        at: Vec2,
    },
    /// A good came to a messy end.
    Broke {
        good: Good,
        at: Vec2,
    },
    Spilled {
        cart: usize,
        count: u8,
    },
    RungUp {
        cart: usize,
        count: u8,
        worth: u32,
    },
    /// In a bout of physics 1, a cart scooped up a grocery, or picked up or threw a bottle.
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
