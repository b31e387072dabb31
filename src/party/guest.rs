//! One person's choices, which are kept from one night to the next.

use serde::{Deserialize, Serialize};

use crate::ai::Help;
use crate::career::SavedId;
use crate::controls::Controller;
use crate::play::{Character, Colour, Team};
use crate::sim::Model;
use crate::track::printable;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    /// What an evening's score knows them by.
    pub id: u32,
    /// Without one, they go by their colour.
    pub name: Option<String>,
    pub character: Character,
    pub colour: Colour,
    pub cart: SavedId<Model>,
    pub team: Option<Team>,
    pub help: Help,
    /// What they last joined with, by which they are known again.
    pub controller: Controller,
}

impl Guest {
    /// A longer name would not fit on a small view.
    pub const MAX_NAME_CHARS: usize = 12;

    pub fn new(id: u32, controller: Controller) -> Guest {
        Guest {
            id,
            name: None,
            character: Character::Rookie,
            colour: Colour::Red,
            cart: Model::default().into(),
            team: None,
            help: Help::default(),
            controller,
        }
    }

    /// Their cart, or the classic if this game does not have the saved one.
    pub fn cart(&self) -> Model {
        self.cart.known().unwrap_or_default()
    }

    pub fn rename(&mut self, name: &str) {
        self.name = Guest::fit_name(name);
    }

    /// As much of `name` as may be shown, if that is anything.
    pub fn fit_name(name: &str) -> Option<String> {
        let name = String::from_iter(printable(name).trim().chars().take(Guest::MAX_NAME_CHARS));
        Some(name.trim_end().to_owned()).filter(|name| !name.is_empty())
    }
}
