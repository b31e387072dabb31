//! The languages that the game can be shown in.

use std::borrow::Cow;

use strum::{IntoStaticStr, VariantArray};

use crate::names::named;

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    /// English with accents, and 40% longer. It shows text that is not in the Fluent files, and
    /// layouts that a translation would break.
    #[strum(serialize = "en-XA")]
    Pseudo,
}

named!(Language);

type Transform = fn(&str) -> Cow<'_, str>;

impl Language {
    /// What is done to the plain parts of each message.
    pub(super) fn transform(self) -> Option<Transform> {
        (self == Language::Pseudo).then_some(lengthen)
    }
}

/// Adds two letters for every five characters, rounding up, to the ends of words.
fn lengthen(text: &str) -> Cow<'_, str> {
    let (mut longer, mut length, mut added) = (String::new(), 0_usize, 0);
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let accented = "aeiouAEIOU".find(letter).and_then(|at| "áéíöüÁÉÍÖÜ".chars().nth(at));
        longer.push(accented.unwrap_or(letter));
        length += 1;
        if letter.is_alphabetic() && letters.peek().is_none_or(|next| !next.is_alphabetic()) {
            let due = (2 * length).div_ceil(5);
            longer.extend(std::iter::repeat_n('ñ', due - added));
            added = due;
        }
    }
    longer.into()
}
