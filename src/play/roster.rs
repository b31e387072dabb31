//! Who is in a match.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Character, Colour, Outfit, Team};
use crate::ai::{Difficulty, Rival};
use crate::sim::{MAX_CARTS, Model};
use crate::sorting::Arrange;
use crate::track::limits::MAX_NAME_CHARS;
use crate::track::printable;

/// The entrants of a match. Everywhere else, a `cart` is an index into this list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster(Vec<Entrant>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    /// A custom name. Without one, the entrant takes its driver's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub cart: Model,
    pub driver: Driver,
    /// Its place on the grid, from 0 for pole.
    pub slot: usize,
    pub source: Source,
    #[serde(default, skip_serializing_if = "is_default")]
    pub outfit: Outfit,
    /// A player's own choice, in place of their seat's colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The character at the handle, whoever or whatever works the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Driver {
    /// A player, with their seat number from 0.
    Player(usize),
    Rival(Rival),
}

/// Where a cart's inputs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// A person or a program at this machine.
    Local,
    Bot(Difficulty),
    /// A person at another machine.
    Remote,
    /// A recording that does not say who or what made the inputs.
    Recorded,
}

impl Entrant {
    pub fn is_person(&self) -> bool {
        matches!(self.source, Source::Local | Source::Remote)
    }

    pub fn seat(&self) -> Option<usize> {
        if let Driver::Player(seat) = self.driver { Some(seat) } else { None }
    }

    /// The colour that a player is known by. A rival has one of its own.
    pub fn player_colour(&self) -> Option<Colour> {
        self.seat().map(|seat| self.colour.unwrap_or(Colour::ALL[seat % Colour::ALL.len()]))
    }

    pub fn rival(&self) -> Option<Rival> {
        if let Driver::Rival(rival) = self.driver { Some(rival) } else { None }
    }

    pub fn character(&self) -> Character {
        self.outfit.character.or(self.rival().map(Character::Rival)).unwrap_or(Character::Rookie)
    }

    /// The entrant's name, made safe to print or draw.
    pub fn name(&self) -> String {
        match (&self.name, self.driver) {
            (Some(name), _) => printable(name),
            (None, Driver::Player(seat)) => format!("Player {}", seat + 1),
            (None, Driver::Rival(_)) => match self.character() {
                Character::Rookie => "The Rookie".to_owned(),
                Character::Rival(rival) => rival.profile().name.to_owned(),
            },
        }
    }
}

impl Roster {
    /// The entrants in order from pole.
    pub fn in_grid_order(entrants: impl IntoIterator<Item = (Driver, Model, Source)>) -> Roster {
        let entrant = |(slot, (driver, cart, source))| Entrant {
            name: None,
            cart,
            driver,
            slot,
            source,
            outfit: Outfit::default(),
            colour: None,
            team: None,
        };
        entrants.into_iter().enumerate().map(entrant).collect()
    }

    /// Moves the carts in the first `slots` of the grid round by `turn` places.
    pub fn rotate_front_of_grid(&mut self, slots: usize, turn: usize) {
        let front = self.0.iter_mut().filter(|entrant| entrant.slot < slots);
        front.for_each(|entrant| entrant.slot = (entrant.slot + turn) % slots);
    }

    /// Sets the grid out afresh. `order` has every cart, from pole backwards.
    pub fn set_grid(&mut self, order: impl IntoIterator<Item = usize>) {
        order.into_iter().enumerate().for_each(|(slot, cart)| self.0[cart].slot = slot);
    }

    /// Dresses the first player. If they are a rival who is in the match, the rookie stands in.
    pub fn dress_player(&mut self, outfit: Outfit) {
        for entrant in &mut self.0 {
            if entrant.seat() == Some(0) {
                entrant.outfit = outfit;
            } else if entrant.rival().is_some() && Some(entrant.character()) == outfit.character {
                entrant.outfit.character = Some(Character::Rookie);
            }
        }
    }

    /// The carts of the players at this machine, by seat. A bot may be driving for one.
    pub fn players(&self) -> Vec<usize> {
        let is_here = |it: &Entrant| it.seat().is_some() && it.source != Source::Remote;
        let mut carts = Vec::from_iter((0..self.len()).filter(|&cart| is_here(&self[cart])));
        carts.arrange_by_key(|&cart| self[cart].seat());
        carts
    }

    /// The same entrants as one machine of several sees them: `here` has the carts that it shows.
    pub fn seen_from(&self, here: &[usize]) -> Roster {
        let people = self.iter().enumerate().map(|(cart, entrant)| match entrant.source {
            Source::Local | Source::Remote => {
                let source = if here.contains(&cart) { Source::Local } else { Source::Remote };
                Entrant { source, ..entrant.clone() }
            }
            _ => entrant.clone(),
        });
        people.collect()
    }

    /// The carts from pole backwards.
    pub fn grid_order(&self) -> Vec<usize> {
        let mut carts = Vec::from_iter(0..self.len());
        carts.arrange_by_key(|&cart| self[cart].slot);
        carts
    }

    /// Whether it is within the limits, and fills the grid from pole with one cart in each slot.
    pub fn is_valid(&self) -> bool {
        let is_modest = |entrant: &Entrant| {
            entrant.name.as_ref().is_none_or(|name| name.chars().count() <= MAX_NAME_CHARS)
                && entrant.seat().is_none_or(|seat| seat < MAX_CARTS)
        };
        (1..=MAX_CARTS).contains(&self.len())
            && self.iter().all(is_modest)
            && self.grid_order().into_iter().map(|cart| self[cart].slot).eq(0..self.len())
    }
}

impl FromIterator<Entrant> for Roster {
    fn from_iter<I: IntoIterator<Item = Entrant>>(entrants: I) -> Roster {
        Roster(entrants.into_iter().collect())
    }
}

impl Deref for Roster {
    type Target = [Entrant];

    fn deref(&self) -> &[Entrant] {
        &self.0
    }
}
