//! The faults that `check` finds in the design of a track that builds.

use crate::math::Vec2;
use crate::track::{Floor, Level};

/// Lengths are metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    StartCutOff,
    Blocked {
        needed: f32,
    },
    Pinched {
        width: f32,
        needed: f32,
    },
    CrampedGrid {
        carts: usize,
    },
    /// The slot is counted from 1.
    CoveredSlot {
        slot: usize,
    },
    PropOffFloor,
    ShelfOutOfReach,
    TillOutOfReach,
    TillOutsideShop,
    NothingToBuy,
    FewShelves {
        count: usize,
    },
    NoWayToPay,
    ZoneOffFloor,
    RampOffFloor,
    SlopeOffFloor,
    MagnetOffFloor,
    TravelatorOffFloor,
    IslandOffFloor,
    AreaCutOff,
    BackwardRamp,
    BackwardBoost,
    MergedStretches {
        saving: f64,
    },
    LinkingArea {
        saving: f64,
    },
    ChainedCuts {
        saving: f64,
    },
    PitOffFloor,
    DoorOffFloor,
    DoorLeavesGap,
    DoorNeverOpens,
    DoorBarsLap {
        lap: u32,
    },
    DoorHoldsBots {
        lap: u32,
    },
    DoorSpoilsJump,
    /// None of its laps is in a race of this many.
    NeverThere {
        laps: usize,
    },
    MoverOnGrid,
    MoverSeals {
        seconds: f32,
    },
    MoverAlwaysSeals,
    PitWithoutRamp,
    BarrierWithoutRamp,
    TooTallToJump,
    RampOnAnotherLevel,
    JumpTooLong,
    JumpNeedsTopSpeed,
    StrongMagnet,
    SteepSlope {
        floor: Floor,
    },
    StrongBelt,
    BeltIntoWall,
    BadLanding,
    BotStuck,
    BotReset,
    EasyBotStuck,
    BotFell,
    /// The cart is named as on the command line.
    WeakCartSticks {
        cart: &'static str,
    },
}

/// Where a flaw is, in the terms that let an author find it in the file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    pub at: Vec2,
    /// The level of the feature that is to blame, if one is.
    pub level: Option<Level>,
    /// Metres into the lap, if the track has laps.
    pub distance: Option<f64>,
    /// The index of the path's nearest point.
    pub point: usize,
}
