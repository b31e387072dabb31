//! All that a client has been told of one match.

use super::protocol::{Begin, BigScreen, Ending, MemberId};
use super::{Tape, limits};
use crate::play::{MatchSpec, TrackSource};

pub struct Feed {
    /// The room's number for it.
    pub number: u32,
    /// Tells it from every other match that this client has been told of, even by a room that has
    /// been opened afresh.
    pub serial: u32,
    pub spec: MatchSpec<TrackSource>,
    pub owners: Vec<Option<MemberId>>,
    pub big_screen: Option<BigScreen>,
    pub tape: Tape,
    /// The tick of the room's clock at which it starts, once everyone has had time to load it.
    pub starts_at: Option<u32>,
    pub ending: Option<Ending>,
}

impl Feed {
    /// `None` for a match that no true server would begin.
    pub(super) fn new(
        Begin { number, spec, owners, big_screen }: Begin,
        serial: u32,
    ) -> Option<Feed> {
        let carts = spec.roster.len();
        let is_sound = (1..=limits::CARTS).contains(&carts)
            && owners.len() == carts
            && spec.rules.is_within_limits();
        let tape = is_sound.then(|| Tape::new(carts))?;
        Some(Feed { number, serial, spec, owners, big_screen, tape, starts_at: None, ending: None })
    }

    pub fn carts_of(&self, member: MemberId) -> Vec<usize> {
        (0..self.owners.len()).filter(|&cart| self.owners[cart] == Some(member)).collect()
    }
}
