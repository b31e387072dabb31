//! Writing a name, on real keys or on drawn ones.

use crate::editor::Label;
use crate::track::TrackFile;
use crate::track::limits::MAX_NAME_CHARS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keycap {
    Letter(char),
    Shift,
    Erase,
}

#[derive(Debug, PartialEq)]
pub struct Typing {
    pub label: Label,
    pub text: String,
    /// Whether all the text is selected, as it is until the first key replaces it.
    pub is_selected: bool,
    is_shifted: bool,
}

impl Typing {
    pub(super) fn of(label: Label, file: &TrackFile) -> Typing {
        Typing { label, text: label.read(file).to_owned(), is_selected: true, is_shifted: false }
    }

    /// The on-screen keys: QWERTY in rows of ten, or alphabetical on a narrow, upright phone.
    pub(super) fn keycaps(is_upright: bool) -> impl Iterator<Item = Keycap> {
        let marks = if is_upright {
            "abcdefghijklmnopqrstuvwxyz1234567890'^ <"
        } else {
            "1234567890qwertyuiopasdfghjkl'^zxcvbnm <"
        };
        marks.chars().map(|mark| match mark {
            '^' => Keycap::Shift,
            '<' => Keycap::Erase,
            letter => Keycap::Letter(letter),
        })
    }

    /// What a drawn key would write now. A word starts with a capital.
    pub fn cased(&self, letter: char) -> char {
        let starts_word = self.is_selected || self.text.is_empty() || self.text.ends_with(' ');
        if starts_word != self.is_shifted { letter.to_ascii_uppercase() } else { letter }
    }

    pub(super) fn press(&mut self, cap: Keycap) {
        match cap {
            Keycap::Letter(letter) => self.write(self.cased(letter)),
            Keycap::Shift => self.is_shifted = !self.is_shifted,
            Keycap::Erase if std::mem::take(&mut self.is_selected) => self.text.clear(),
            Keycap::Erase => _ = self.text.pop(),
        }
    }

    pub(super) fn write(&mut self, letter: char) {
        if self.is_selected {
            self.press(Keycap::Erase);
        }
        self.text.extend((self.text.chars().count() < MAX_NAME_CHARS).then_some(letter));
        self.is_shifted = false;
    }
}
