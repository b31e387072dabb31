//! The game's version, and the notices of the crates, the font and the script that ship in it.

use super::parts::sheet;
use super::{Change, Node, Screen, push};
use crate::context::Context;
use crate::ui::palette::{INK, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{Text, text};

/// A licence, as a screen of its own. It is legal text, so it is not translated.
#[derive(Clone, Copy)]
struct Licence {
    name: &'static str,
    /// Each work's name, and who owns it.
    works: &'static [(&'static str, &'static str)],
    terms: &'static [&'static str],
}

/// `build/credits.rs` writes these, for the platform that is being built.
const LICENCES: &[Licence] = include!(concat!(env!("OUT_DIR"), "/credits.rs"));

#[derive(Clone, Copy, Debug)]
struct Read(usize);

pub struct Credits;

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn layout(&self, context: &Context) -> Node {
        let version = text!("credits-version", version = Text::figure(env!("CARGO_PKG_VERSION")));
        let cards = LICENCES.iter().enumerate().map(|(index, licence)| {
            let works = match licence.works {
                [(only, _)] => Text::user(only),
                works => text!("credits-works", count = works.len()),
            };
            card(Read(index), Icon::List, Text::user(licence.name), works)
        });
        let cards = grid(if context.is_portrait() { 1 } else { 2 }, 7.0, cards);
        let body = [label(version, 17.0, TEAL), label(text!("credits-about"), 13.0, INK), cards];
        sheet(text!("credits"), column(body), context)
    }

    fn act(&mut self, action: &Action, _context: &mut Context) -> Option<Change> {
        let Read(index) = action.get()?;
        push(LICENCES[index])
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
        sheet(Text::user(self.name), column([column(works).gap(3.0)]).with(terms), context)
    }

    fn act(&mut self, _action: &Action, _context: &mut Context) -> Option<Change> {
        None
    }
}
