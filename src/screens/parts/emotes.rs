//! The few things that can be said in a room.

use strum::VariantArray;

use crate::context::Context;
use crate::controls::{Control, Key};
use crate::net::protocol::Emote;
use crate::screens::Node;
use crate::ui::palette::INK;
use crate::ui::widgets::{button_of, column, grid, label};

pub fn emote_buttons() -> Node {
    let button = |&emote: &Emote| {
        let words = label(emote.into(), 12.5, INK).centred().max_lines(2);
        button_of(emote, emote.into(), column([words]).justify_centre()).padding(3.0, 3.0)
    };
    grid(3, 4.0, Emote::VARIANTS.iter().map(button))
}

/// The keys from 1 on say them in order, unless the player has bound those.
pub fn emote_for_key(control: Control, context: &Context) -> Option<Emote> {
    let Control::Key(Key::Char(digit)) = control else { return None };
    let emote = Emote::VARIANTS.get(digit.to_digit(10)?.checked_sub(1)? as usize)?;
    context.settings.controls.bindings.command(control).is_none().then_some(*emote)
}
