//! How the game was asked to start.

use std::rc::Rc;

use super::Entry;
use crate::ai::Difficulty;
use crate::controls::InputKind;
use crate::net::{Network, ServerAddress};
use crate::party::Party;
use crate::play::{MatchOptions, parse_count};
use crate::sim::{Class, Model};
use crate::words::{Language, PackSource};

#[derive(Clone, Default)]
pub struct Launch {
    /// With a track, the game opens on a race.
    pub track: Option<Entry>,
    pub race: MatchOptions,
    pub given: Given,
    /// A bot drives the player's cart.
    pub demo: bool,
    /// How many seats for gamepads are set out from the start.
    pub seats: usize,
    pub trace: bool,
    pub nexus_one: bool,
    /// It overrules the setting, until the player picks one.
    pub language: Option<Language>,
    pub system_language: Language,
    /// Where translations come from.
    pub packs: Option<PackSource>,
    /// The platform's guess, until the player presses something.
    pub input_kind: InputKind,
    /// A browser can show a file chooser, and keeps tracks where no other program sees them.
    pub is_browser: bool,
    /// What goes before the code in a link: the game's address, if it has one.
    pub page: String,
    pub network: Option<Rc<dyn Network>>,
    /// The server that served the page, if it has rooms.
    pub served_by: Option<ServerAddress>,
}

/// The choices that were asked for by name. On the front page, they overrule last time's.
#[derive(Clone, Copy, Default)]
pub struct Given {
    pub cart: Option<Model>,
    pub class: Option<Class>,
    pub difficulty: Option<Difficulty>,
}

impl Launch {
    pub fn parse_seats(text: &str) -> Result<usize, String> {
        parse_count(text, 2..=Party::SEATS as u32).map(|count| count as usize)
    }
}
