//! Why a replay, a link or a shared track was refused. `words` has the text for each.

use strum::{IntoStaticStr, VariantArray};

use crate::play::{RecordError, SpecError};
use crate::sim::PhysicsVersion;
use crate::track::Problem;

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayError {
    // The parcel is not whole.
    Empty,
    NotAParcel,
    CutInHeader,
    CutShort {
        bytes: usize,
        of: usize,
    },
    Damaged(Damage),

    // It is past a limit.
    TooLarge,
    ContentsTooLarge,
    CartsPastLimit,
    RulesPastLimit,
    Record(RecordError),

    // It is of the other kind.
    TrackNotRun,

    // It is from a newer game.
    NewerKind,
    NewerFormat {
        version: u8,
        newest: u8,
    },
    NewerSection,
    /// Its spec has a field or a choice that this game lacks, with the name if there is one.
    NewerSpec(Option<String>),
    NewerTrack,
    /// This game lacks its physics, and it has no positions to be played from instead.
    NewerPhysics(PhysicsVersion),

    // Its match cannot be set up.
    UnsoundTrack(Box<Problem>),
    /// Its track has the id of the built-in track with this name, but other content.
    ForgedTrack(String),
    Spec(SpecError),

    // Its inputs do not give what it claims.
    Diverges {
        second: u32,
    },
    /// The cart and the lap count from 0. A time is in seconds, and `None` for an unfinished lap.
    FalseTime {
        cart: usize,
        lap: usize,
        claimed: Option<f64>,
        found: Option<f64>,
    },
    FalsePositionsOrScores,
}

/// How a parcel is damaged, or in which part of its contents.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Damage {
    Start,
    Code,
    WrongChecksum,
    WrongSize,
    AddedTo,
    Sections,
    Header,
    Track,
    Carts,
    Inputs,
    Positions,
    Times,
    Scores,
    Checksums,
    End,
}

impl From<Damage> for ReplayError {
    fn from(damage: Damage) -> ReplayError {
        ReplayError::Damaged(damage)
    }
}

impl From<RecordError> for ReplayError {
    fn from(error: RecordError) -> ReplayError {
        ReplayError::Record(error)
    }
}

impl From<SpecError> for ReplayError {
    fn from(error: SpecError) -> ReplayError {
        ReplayError::Spec(error)
    }
}
