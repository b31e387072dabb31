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
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|text| self.0.format_pattern(text, Some(&arguments), &mut errors));
        if cfg!(any(test, debug_assertions)) {
            assert!(text.is_some() && errors.is_empty(), "the message {id}: {errors:?}");
        }
        text.map_or_else(|| id.to_owned(), String::from)
    }
}

thread_local!(static WORDS: Words = Words::new(Language::English));

/// Text for the command line, whose output other programs read, so it is never translated.
pub fn english(text: impl Into<Text>) -> String {
    WORDS.with(|words| words.get(&text.into()))
}

/// As [`english`], with a user's text exactly as it was written. It is for JSON, which escapes
/// unprintable characters itself.
pub fn english_verbatim(text: impl Into<Text>) -> String {
    WORDS.with(|words| words.spell(&text.into(), str::to_owned))
}
