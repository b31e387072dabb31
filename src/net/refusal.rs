//! Why a server would not do something, and why a client could not go on. `words` has the text.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    // The server hangs up after each of these.
    NoSuchRoom,
    RoomFull,
    RoomLocked,
    Removed,
    SeatTakenOver,
    ServerFull,
    TooManyConnections,
    TooManyRooms,
    TooManyTries,
    TooManyMessages,
    MessageTooLarge,
    Unreadable,
    ShuttingDown,
    ServerFault,

    // After these, a room carries on.
    TooOften,
    NotHost,
    NobodyDrives,
    BadPlan,
    TooManyPicks,
    TrackTooLarge,
    TrackUnsound,
    RulesNotOffered,
    GridTooSmall,

    // These come from the boards.
    RunTooLong,
    RunFalse,
    RunNotStandard,
    NoName,
    AlreadyPosted,
    NotFaster,
    TooSlowForBoard,
    NoSuchEntry,
    BoardsUnavailable,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Refused(Refusal),
    /// The server speaks this version of the protocol.
    OtherVersion(u32),
    /// It has the system's reason, if there is one.
    Unreachable(Option<String>),
    Lost,
    /// What the server said made no sense.
    Garbled,
    /// The server's inputs did not give the server's checksum.
    Desync,
}

impl Failure {
    /// Whether the same seat may still be there to go back to.
    pub fn may_pass(&self) -> bool {
        use {Failure::*, Refusal::*};
        matches!(
            self,
            Unreachable(_) | OtherVersion(_) | Refused(TooManyTries | TooManyConnections)
        )
    }
}

impl Refusal {
    pub fn ends_connection(self) -> bool {
        self <= Refusal::ServerFault
    }
}
