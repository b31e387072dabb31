//! The game's version, and the notices of the crates, the font and the script that ship in it.

use serde::Deserialize;

use super::parts::sheet;
use super::{Change, Node, Screen, push};
use crate::context::Context;
use crate::ui::palette::{INK, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{Text, text};

/// A licence, as a screen of its own. It is legal text, so it is not translated.
/// `build/credits.rs` packs these, for the platform that is being built.
#[derive(Clone, Deserialize)]
struct Licence {
    name: String,
    /// Each work's name, and who owns it.
    works: Vec<(String, String)>,
    terms: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
struct Read(usize);

/// In a browser it has no licences until their pack has arrived.
pub struct Credits(Vec<Licence>);

impl Credits {
    pub fn new(context: &Context) -> Credits {
        let pack = context.launch.packs.and_then(|packs| packs("credits"));
        Credits(pack.and_then(|bytes| postcard::from_bytes(&bytes).ok()).unwrap_or_default())
    }
}

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn layout(&self, context: &Context) -> Node {
        let version = text!("credits-version", version = Text::figure(env!("CARGO_PKG_VERSION")));
        let cards = self.0.iter().enumerate().map(|(index, licence)| {
            let works = match &licence.works[..] {
                [(only, _)] => Text::user(only),
                works => text!("credits-works", count = works.len()),
            };
            card(Read(index), Icon::List, Text::user(&licence.name), works)
        });
        let cards = grid(if context.is_portrait() { 1 } else { 2 }, 7.0, cards);
        let body = [label(version, 17.0, TEAL), label(text!("credits-about"), 13.0, INK), cards];
        sheet(text!("credits"), column(body), context)
    }

    fn act(&mut self, action: &Action, _context: &mut Context) -> Option<Change> {
        let Read(index) = action.get()?;
        push(self.0[index].clone())
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        if self.0.is_empty() {
            *self = Credits::new(context);
        }
        None
    }
}

impl Screen for Licence {
    fn name(&self) -> &'static str {
        "licence"
    }

    fn layout(&self, context: &Context) -> Node {
        let works = self.works.iter().map(|(name, owners)| format!("{name}: {owners}"));
        let works = works.map(|line| label(Text::user(&line), 12.5, INK));
        let terms = self.terms.iter().map(|paragraph| label(Text::user(paragraph), 12.5, SLATE));
        sheet(Text::user(&self.name), column([column(works).gap(3.0)]).with(terms), context)
    }

    fn act(&mut self, _action: &Action, _context: &mut Context) -> Option<Change> {
        None
    }
}
