//! What happened during a tick. Drawing and sound read these, and never affect the simulation.

use super::Thing;
use crate::math::Vec2;
use crate::track::moving::MoverKind;
use crate::track::{Good, Level};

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
        level: Level,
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
    Honked {
        cart: usize,
    },
    /// A cart came to rest in a parking bay.
    Parked {
        cart: usize,
    },
    /// A cart began to fall into a pit.
    Fell {
        cart: usize,
    },
    /// The leader has begun a lap on which the track will change.
    TrackChanging,
    /// A door is about to shut, or has begun to move. `door` is an index into the track's doors.
    DoorWarned {
        door: usize,
    },
    DoorSlid {
        door: usize,
        opens: bool,
    },
    /// A mover is about to set off, or to appear.
    MoverWarned {
        kind: MoverKind,
        at: Vec2,
    },
    /// A shopper leapt out of a cart's way.
    Dived {
        cart: usize,
        at: Vec2,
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
    /// A cart went out of a round, or was the last one in it.
    LeftBehind {
        cart: usize,
    },
    WonRound {
        cart: usize,
    },
    /// Someone who is out of the round dropped a good on the road.
    Dropped {
        cart: usize,
        good: Good,
        at: Vec2,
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

impl Event {
    /// The cart that it is about, if it is about one.
    pub fn cart(self) -> Option<usize> {
        use Event::*;
        match self {
            Hit { cart, .. }
            | Landed { cart }
            | Lap { cart }
            | Rescued { cart }
            | Honked { cart }
            | Parked { cart }
            | Fell { cart }
            | Dived { cart, .. }
            | Took { cart, .. }
            | Used { cart, .. }
            | Struck { cart, .. }
            | Blocked { cart }
            | Spilled { cart, .. }
            | RungUp { cart, .. }
            | LeftBehind { cart }
            | WonRound { cart }
            | Dropped { cart, .. }
            | Scooped { cart }
            | Armed { cart }
            | Threw { cart } => Some(cart),
            Clatter { .. }
            | Smashed { .. }
            | Burst { .. }
            | TrackChanging
            | DoorWarned { .. }
            | DoorSlid { .. }
            | MoverWarned { .. }
            | Bounced { .. }
            | Broke { .. } => None,
        }
    }
}
