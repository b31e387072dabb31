//! The rules that a track can break, so that it cannot be built. Fixed limits are in `limits`.

use crate::math::Vec2;
use crate::track::moving::Opens;
use crate::track::{Level, Medal};

/// Lengths are metres and times are seconds. A `list` is its key in the file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    UnknownVersion(u32),
    /// A key came with this later version of the format.
    NeedsVersion(u32),
    OpenFloorWithEnds,
    OpenFloorWithLevels,
    LapsWithoutLoop,
    LevelOutOfRange(Level),
    LevelWithoutRoad(Level),
    TooManyInclines(usize),
    CrowdedIncline {
        at: Vec2,
    },
    RouteOnAnotherLevel {
        main: Level,
    },
    NoSuchLap(i32),
    MoverPoints {
        count: usize,
        least: usize,
    },
    MoverLeg(f32),
    DoorWidth(f32),
    /// The key is only for a door that opens in this way.
    KeyOfAnotherDoor(Opens),
    DoorWithoutLaps,
    SignLength,
    NameLength,
    AuthorLength,
    Laps(u32),
    BoutLength(u32),
    ListLength(u32),
    ArenaAndShop,
    OutOfRange {
        value: f32,
        low: f32,
        high: f32,
        unit: Unit,
    },
    TooNarrow(f32),
    /// The better medal has the slower time.
    MedalOrder {
        better: (Medal, f32),
        worse: (Medal, f32),
    },
    TooManyPoints(usize),
    TooFewPoints(usize),
    ConflictingRepeat,
    LapLength(f32),
    TangledPath,
    NoInfield,
    ArenaSize(f32),
    ShortRoute,
    LongRoutes,
    RouteOffPath {
        nearest: Vec2,
    },
    RouteSpan {
        span: f64,
        most: f64,
    },
    TooManyItems {
        list: &'static str,
        count: usize,
        most: usize,
    },
    LongEdges {
        list: &'static str,
    },
    TangledEdges {
        list: &'static str,
    },
    NoFloor,
    HeapedProps,
    BoostEverywhere,
    BoostWithoutDirection,
    NotOneShape,
    StripWithoutLength,
    CornerCount(usize),
    FlatPolygon,
}

/// What a number that is out of range measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Metres,
    Seconds,
    Radians,
    Pull,
    TravelatorSpeed,
    Speed,
    Multiple,
    RampHeight,
}
