//! The player's keyboard layout. Driving goes by a key's place, so that W A S D keep their shape.
//! Shortcuts go by its letter, and its name by its marking.

use std::collections::BTreeMap;

use super::Key;
use crate::sorting::gathered;

/// The marking at each place where it differs from a US keyboard's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout(BTreeMap<char, char>);

impl Layout {
    /// From what the key at each place types. The top row stays digits, as it is called even where
    /// they need Shift.
    pub fn new(typed: impl IntoIterator<Item = (char, char)>) -> Layout {
        let markings = typed.into_iter().map(|(place, letter)| (place, capital(letter)));
        let differs = |&(place, marking): &(char, char)| {
            let is_visible = !marking.is_control() && !marking.is_whitespace();
            is_visible && place != marking && !place.is_ascii_digit()
        };
        Layout(gathered(markings.filter(differs)))
    }

    pub fn marking(&self, place: char) -> char {
        self.0.get(&place).copied().unwrap_or(place)
    }

    /// The place of the key with this marking. If there is none, it is where a US keyboard has it.
    pub fn place(&self, marking: char) -> char {
        let moved = self.0.iter().find(|&(_, &other)| other == marking);
        moved.map_or(marking, |(&place, _)| place)
    }

    /// The key as a shortcut names it. A Latin letter is itself, wherever it is. Signs go by place,
    /// since they come in pairs, and so do the letters that a layout such as Russian lacks.
    pub fn shortcut(&self, key: Key) -> Key {
        let Key::Char(place) = key else { return key };
        let has_moved = place.is_ascii_alphabetic() && self.place(place) != place;
        match self.marking(place) {
            marking if marking.is_ascii_alphabetic() || has_moved => Key::Char(marking),
            _ => key,
        }
    }
}

/// A letter whose capital is two, such as `ß`, stays as it is.
fn capital(letter: char) -> char {
    if let [capital] = Vec::from_iter(letter.to_uppercase())[..] { capital } else { letter }
}
