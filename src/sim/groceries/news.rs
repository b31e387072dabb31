//! What a driver is told about their goods.

use crate::track::Good;

/// Without a `good`, a blow was a ram. `count` is how many goods were spilt or rung up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    StruckBy { rival: usize, good: Option<Good>, count: u8 },
    Struck { rival: usize, good: Option<Good>, count: u8 },
    Blocked,
    Toppled { count: u8 },
    BrokeEggs,
    Reset { count: u8 },
    RungUp { count: u8, worth: u32 },
}
