//! Choosing a language. Each goes by its own name, so that it can be found from any other.

use super::parts::sheet;
use super::{Change, Node, Screen};
use crate::context::Context;
use crate::ui::Action;
use crate::ui::palette::SLATE;
use crate::ui::widgets::{button, column, grid, label};
use crate::words::{Language, Text, text};

/// `None` follows the system.
#[derive(Clone, Copy, Debug)]
struct Pick(Option<Language>);

pub struct LanguageScreen;

impl Screen for LanguageScreen {
    fn name(&self) -> &'static str {
        "language"
    }

    fn layout(&self, context: &Context) -> Node {
        let is_chosen = context.settings.language.is_some() || context.launch.language.is_some();
        let (current, chosen) = (context.language(), is_chosen.then(|| context.language()));
        let choice = |language: Option<Language>, name: Text| {
            button(Pick(language), name).lit_if(language == chosen).default_if(language == chosen)
        };
        let languages = Language::offered().map(|it| choice(Some(it), Text::figure(it.own_name())));
        let tag = if current.is_translated() { current.name() } else { "" };
        let caution =
            text!("language-unreviewed", folder = Text::Figure(format!("assets/words/{tag}")));
        let body = column([
            choice(None, text!("language-system")),
            grid(if context.is_portrait() { 2 } else { 4 }, 5.0, languages).unmirrored(),
            label(caution, 11.5, SLATE).centred(),
        ]);
        sheet(text!("language"), body, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let Pick(language) = action.get()?;
        context.settings.language = language.map(|language| language.name().to_owned());
        context.launch.language = None;
        None
    }
}
