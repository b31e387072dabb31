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

/// What a race's own buttons, and the screens over it, can have it do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceAction {
    Pause,
    Resume,
    Reset,
    /// Someone who is watching follows the cart so many places farther back.
    Follow(isize),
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
