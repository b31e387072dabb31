//! Everything that a player reads. Code holds a [`Text`], which is a message's id and arguments,
//! and [`Words`] looks it up in the Fluent files of `assets/words/` when it is shown.

mod errors;
mod language;
mod text;

#[cfg(test)]
mod tests;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub use language::Language;
pub(crate) use text::text;
pub use text::{Argument, Text};

/// Every file in `assets/words/en/`, which `build.rs` joins.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// The messages of one language.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn new(language: Language) -> Words {
        let messages = FluentResource::try_new(ENGLISH.to_owned()).expect("the tests parse it");
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("it is a language tag")]);
        bundle.add_resource(messages).expect("the tests find any id that is used twice");
        bundle.add_builtins().expect("the bundle is new");
        // The font has no glyphs for Unicode's isolation marks.
        bundle.set_use_isolating(false);
        bundle.set_transform(language.transform());
        Words(bundle)
    }

    pub fn get(&self, text: &Text) -> String {
        match text {
            Text::Message(id, arguments) => self.format(id, arguments),
            Text::Figure(text) | Text::User(text) => text.clone(),
            Text::Joined(separator, parts) => {
                Vec::from_iter(parts.iter().map(|part| self.get(part))).join(separator)
            }
        }
    }

    fn format(&self, id: &str, arguments: &[(&'static str, Argument)]) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Text(text) => FluentValue::from(self.get(text)),
        };
        let arguments = arguments.iter().map(|(name, argument)| (*name, value(argument)));
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|text| self.0.format_pattern(text, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "the message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }
}

/// Text for the command line, whose output other programs read, so it is never translated.
pub fn english(text: impl Into<Text>) -> String {
    thread_local!(static WORDS: Words = Words::new(Language::English));
    WORDS.with(|words| words.get(&text.into()))
}
