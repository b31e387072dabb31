//! Why a track has a problem, as typed values. `words` gives each its text.

mod breach;
mod flaw;
mod misreading;

pub use breach::{Breach, Unit};
pub use flaw::{Flaw, Location};
pub use misreading::{Found, Misreading, Notation, OtherFile, SyntaxHint, Wanted};

use crate::file_error::FileError;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    File(FileError),
    Misreading(Misreading),
    Breach(Breach),
    Flaw(Flaw, Location),
    /// A medal's time, and the far longer one that a bot needs for all the laps, in seconds.
    HopelessMedal {
        time: f32,
        laps: u32,
        bot_race: f64,
    },
}

impl From<Misreading> for Cause {
    fn from(misreading: Misreading) -> Cause {
        Cause::Misreading(misreading)
    }
}

impl From<Breach> for Cause {
    fn from(breach: Breach) -> Cause {
        Cause::Breach(breach)
    }
}
