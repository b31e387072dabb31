//! Everything that a player reads. Code holds a [`Text`], which is a message's id and arguments,
//! and [`Words`] looks it up in the Fluent files of `assets/words/` when it is shown.

mod career;
mod editor;
mod errors;
mod figures;
mod language;
mod names;
mod progress;
mod text;

#[cfg(test)]
mod tests;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::track::printable;
pub use career::{condition_goal, counts_asked, month_of, rivalry, star_goals};
pub use editor::{finding_in_editor, measure, name_of_lap, name_of_part};
pub use errors::{objection, problem_report, why_stopped};
pub use figures::{clock_time, fine_time, gap, time_left};
pub use language::Language;
pub use names::{
    dotted, driver_name, edition_names, feat_counted, guest_name, in_physics, is_you, member_name,
    name_of_control, place, short_name,
};
pub use progress::{backup_summary, progress_summary};
pub(crate) use text::text;
pub use text::{Argument, Text};

/// Every file in `assets/words/en/`, which the build script joins.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// What is done to each piece of a user's text.
type Cleaner = fn(&str) -> String;

/// Gives a pack of art or words by its name, or `None` until that has arrived.
pub type PackSource = fn(&str) -> Option<Vec<u8>>;

type Bundle = FluentBundle<FluentResource>;

/// The messages of one language, with English for any that it lacks or gets wrong.
pub struct Words {
    pub language: Language,
    translation: Option<Bundle>,
    english: Bundle,
}

/// A line with a mistake is left out, and the rest are kept.
fn bundle(messages: String, language: Language) -> Bundle {
    let messages = FluentResource::try_new(messages).unwrap_or_else(|(sound, _)| sound);
    let mut bundle = Bundle::new(vec![language.name().parse().expect("it is a language tag")]);
    bundle.add_resource_overriding(messages);
    bundle.add_builtins().expect("the bundle is new");
    // The typeface has no glyphs for Unicode's isolation marks.
    bundle.set_use_isolating(false);
    bundle.set_transform(language.transform());
    bundle
}

/// `None` if the bundle lacks the message, or the message needs what it has not been given.
fn look_up(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

impl Words {
    pub fn english() -> Words {
        Words::new(Language::English, None)
    }

    /// `None` while the language's pack is on its way.
    pub fn load(language: Language, packs: PackSource) -> Option<Words> {
        let pack = || packs(&format!("words-{}", language.name()));
        let translation = if language.is_translated() { Some(pack()?) } else { None };
        Some(Words::new(language, translation.map(|bytes| String::from_utf8_lossy(&bytes).into())))
    }

    fn new(language: Language, translation: Option<String>) -> Words {
        let original = if language.is_translated() { Language::English } else { language };
        let translation = translation.map(|messages| bundle(messages, language));
        Words { language, translation, english: bundle(ENGLISH.to_owned(), original) }
    }

    /// A track's sign, translated if it says just what one of the game's own signs does.
    pub fn sign(&self, written: &str) -> String {
        let translate = |translation: &Bundle| {
            let words = written.split(|mark: char| !mark.is_ascii_alphanumeric());
            let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
            let (id, arguments) =
                (format!("sign-{}", name.to_ascii_lowercase()), FluentArgs::new());
            look_up(&self.english, &id, &arguments)
                .filter(|it| it.eq_ignore_ascii_case(written))?;
            look_up(translation, &id, &arguments)
        };
        self.translation.as_ref().and_then(translate).unwrap_or_else(|| written.to_owned())
    }

    pub fn get(&self, text: &Text) -> String {
        self.spell(text, printable)
    }

    fn spell(&self, text: &Text, clean: Cleaner) -> String {
        match text {
            Text::Message(id, arguments) => self.format(id, arguments, clean),
            Text::Figure(text) => text.clone(),
            Text::User(text) => clean(text),
            Text::Joined(separator, parts) => {
                Vec::from_iter(parts.iter().map(|part| self.spell(part, clean))).join(separator)
            }
        }
    }

    fn format(&self, id: &str, arguments: &[(&'static str, Argument)], clean: Cleaner) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Text(text) => FluentValue::from(self.spell(text, clean)),
        };
        let arguments = arguments.iter().map(|(name, argument)| (*name, value(argument)));
        let arguments = FluentArgs::from_iter(arguments);
        let mut bundles = self.translation.iter().chain([&self.english]);
        let text = bundles.find_map(|bundle| look_up(bundle, id, &arguments));
        if cfg!(any(test, debug_assertions)) {
            assert!(text.is_some(), "the message {id} is missing, or lacks an argument");
        }
        text.unwrap_or_else(|| id.to_owned())
    }
}

thread_local!(static WORDS: Words = Words::english());

/// Text for the command line, whose output other programs read, so it is never translated.
pub fn english(text: impl Into<Text>) -> String {
    WORDS.with(|words| words.get(&text.into()))
}

/// As [`english`], with a user's text exactly as it was written. It is for JSON, which escapes
/// unprintable characters itself.
pub fn english_verbatim(text: impl Into<Text>) -> String {
    WORDS.with(|words| words.spell(&text.into(), str::to_owned))
}
