//! What a race shares with the screens round it: why it is played, how it came out, and what can
//! follow. It is no screen itself.

mod mode;
mod outcome;
mod sharing;
mod trial;

pub use mode::{Lineup, Mode};
pub use outcome::{NewRecords, Outcome};
pub use sharing::{save_run, share_run};
pub use trial::{Opponent, Trial, own_best};

use super::question::Question;
use crate::words::text;

/// What a race's own buttons, and the screens over it, can have it do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceAction {
    Pause,
    Resume,
    Reset,
    /// The same race against the same bots; `RaceAgain` meets new ones.
    Restart,
    RaceAgain,
    NextTrack,
    NextInCup,
    /// Opens the briefing of the event with this number.
    NextEvent(usize),
    Trial(Opponent),
    Leave,
}

/// A party's cup is not saved, so leaving it loses it.
pub fn ask_to_leave_cup() -> Question {
    Question::new(text!("leave-cup-title"), text!("leave-cup-body"), text!("leave-cup-stay"))
        .or(RaceAction::Leave, text!("leave-cup-leave"))
}
