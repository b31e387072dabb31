//! What each reward takes. Anything that is not listed is open from the start.

use super::{Cup, Event, Reward};
use crate::play::{Flag, Horn, Paint};
use crate::track::Medal;

#[derive(Clone, Copy, Debug)]
pub enum Need {
    /// The event's first star.
    Event(&'static Event),
    Stars(usize),
    /// This medal or a better one, on so many built-in tracks.
    Medals(usize, Medal),
    /// Any trophy in the cup.
    Trophy(Cup),
    /// So many daily tracks in a row.
    Streak(usize),
}

/// The rewards that are no event's prize.
const MILESTONES: [(Reward, Need); 21] = [
    (Reward::Horn(Horn::Duck), Need::Stars(5)),
    (Reward::Flag(Flag::Chequered), Need::Stars(18)),
    (Reward::Horn(Horn::Klaxon), Need::Stars(45)),
    (Reward::Horn(Horn::Fanfare), Need::Stars(85)),
    (Reward::Horn(Horn::Foghorn), Need::Stars(130)),
    (Reward::Paint(Paint::Bubblegum), Need::Medals(1, Medal::Bronze)),
    (Reward::Paint(Paint::Lime), Need::Medals(4, Medal::Bronze)),
    (Reward::Paint(Paint::Cocoa), Need::Medals(4, Medal::Silver)),
    (Reward::Paint(Paint::Navy), Need::Medals(12, Medal::Silver)),
    (Reward::Paint(Paint::Milk), Need::Medals(4, Medal::Gold)),
    (Reward::Paint(Paint::Beetroot), Need::Medals(12, Medal::Gold)),
    (Reward::Paint(Paint::Liquorice), Need::Medals(1, Medal::Champion)),
    (Reward::Paint(Paint::Gold), Need::Medals(24, Medal::Gold)),
    (Reward::Flag(Flag::Carrot), Need::Trophy(Cup::Grocery)),
    (Reward::Flag(Flag::Parking), Need::Trophy(Cup::Parking)),
    (Reward::Flag(Flag::Hazard), Need::Trophy(Cup::Freight)),
    (Reward::Flag(Flag::Rainbow), Need::Trophy(Cup::Mall)),
    (Reward::Flag(Flag::Windsock), Need::Trophy(Cup::Holiday)),
    (Reward::Flag(Flag::Koi), Need::Trophy(Cup::Lantern)),
    (Reward::Horn(Horn::Chime), Need::Streak(3)),
    (Reward::Flag(Flag::Pirate), Need::Streak(7)),
];

impl Reward {
    /// Every reward, with what it takes.
    pub fn all() -> impl Iterator<Item = (Reward, Need)> {
        let prizes =
            Event::all().iter().filter_map(|event| Some((event.prize?, Need::Event(event))));
        prizes.chain(MILESTONES)
    }

    pub fn need(self) -> Option<Need> {
        Reward::all().find(|(reward, _)| *reward == self).map(|(_, need)| need)
    }
}
