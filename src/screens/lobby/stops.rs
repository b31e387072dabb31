//! The places that each person's own cursor visits in the lobby: their choices, and then the buttons.

use crate::context::Context;
use crate::screens::parts::GuestRow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Ready,
    Row(GuestRow),
    Name,
    NewGuest,
    Leave,
    PlayAlone,
    Done,
}

impl Stop {
    pub fn all(seat: usize, context: &Context) -> Vec<Stop> {
        let rows = GuestRow::of(seat, context).into_iter().map(Stop::Row);
        let last = [Stop::Name, Stop::NewGuest, Stop::Leave, Stop::PlayAlone, Stop::Done];
        [Stop::Ready].into_iter().chain(rows).chain(last).collect()
    }

    /// Two keys have no third to say "ready" with, so they start on that.
    pub fn first(seat: usize, context: &Context) -> Stop {
        let only_steers = context.party.seats[seat].controller().only_steers();
        if only_steers { Stop::Ready } else { Stop::Row(GuestRow::Cart) }
    }
}
