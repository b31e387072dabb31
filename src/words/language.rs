//! The languages that the game can be shown in.

use std::borrow::Cow;
use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::names::by_name;

/// Each has its tag, which names its folder in `assets/words/`, and its name for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
pub enum Language {
    #[default]
    #[strum(serialize = "en", message = "English")]
    English,
    #[strum(serialize = "id", message = "Indonesia")]
    Indonesian,
    #[strum(serialize = "de", message = "Deutsch")]
    German,
    #[strum(serialize = "es", message = "Español")]
    Spanish,
    #[strum(serialize = "fr", message = "Français")]
    French,
    #[strum(serialize = "it", message = "Italiano")]
    Italian,
    #[strum(serialize = "pl", message = "Polski")]
    Polish,
    #[strum(serialize = "pt-BR", message = "Português")]
    Portuguese,
    #[strum(serialize = "tr", message = "Türkçe")]
    Turkish,
    #[strum(serialize = "ru", message = "Русский")]
    Russian,
    #[strum(serialize = "uk", message = "Українська")]
    Ukrainian,
    #[strum(serialize = "ar", message = "العربية")]
    Arabic,
    #[strum(serialize = "hi", message = "हिन्दी")]
    Hindi,
    #[strum(serialize = "zh-Hans", message = "简体中文")]
    Chinese,
    #[strum(serialize = "ja", message = "日本語")]
    Japanese,
    #[strum(serialize = "ko", message = "한국어")]
    Korean,
    /// English with accents, and 40% longer. It shows text that is not in the Fluent files, and
    /// layouts that a translation would break.
    #[strum(serialize = "en-XA", message = "Éñglíshññ")]
    Pseudo,
}

type Transform = fn(&str) -> Cow<'_, str>;

impl Language {
    /// Those that a player is offered.
    pub fn offered() -> impl Iterator<Item = Language> {
        Language::VARIANTS.iter().copied().filter(|&language| language != Language::Pseudo)
    }

    /// The first of a system's languages that the game has, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        tags.into_iter().find_map(|tag| tag.as_ref().parse().ok()).unwrap_or_default()
    }

    /// Its tag.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn own_name(self) -> &'static str {
        self.get_message().unwrap_or_default()
    }

    pub fn is_translated(self) -> bool {
        !matches!(self, Language::English | Language::Pseudo)
    }

    pub fn is_right_to_left(self) -> bool {
        self == Language::Arabic
    }

    /// What is done to the plain parts of each message.
    pub(super) fn transform(self) -> Option<Transform> {
        (self == Language::Pseudo).then_some(lengthen)
    }
}

/// A tag for another region or script, such as `pt-PT`, gets the same language.
impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Language, String> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        let related = Language::offered().find(|known| primary(known.name()) == primary(tag));
        by_name(Language::VARIANTS, Language::name, tag).or_else(|why| related.ok_or(why))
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
