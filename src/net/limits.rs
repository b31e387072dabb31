//! What a server accepts. docs/hosting.md lists the same figures.

use crate::sim::TICKS_PER_SECOND;

pub const MESSAGE_BYTES: usize = 256 << 10;

/// The people who drive in one room, the carts with its bots, and the machines with its watchers.
pub const PLAYERS: usize = 8;
pub const CARTS: usize = 16;
pub const MEMBERS: usize = 24;

pub const ROUNDS: usize = 20;
pub const LAPS: u32 = 20;
/// How many of the rounds to come may be picked by one member who is not the host.
pub const PICKS: usize = 2;
pub const MATCH_MINUTES: u32 = 30;

/// These bound the time to build a track. A server that is short of time stops its heaviest match.
pub const TRACK_BYTES: usize = 64 << 10;
pub const TRACK_METRES: u32 = 5000;
pub const TRACK_PROPS: usize = 200;
pub const TRACK_MOVERS: usize = 50;

pub const BOARD_ENTRIES: usize = 100;
pub const RUN_MINUTES: u32 = 10;

/// How far a client may run ahead of the ticks that it has been told.
pub const LEAD_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// How long a seat is kept for someone whose connection has gone.
pub const SEAT_KEPT_SECONDS: u32 = 60;
