//! What drivers, carts and controls are called.

use super::{Text, text};
use crate::ai::Difficulty;
use crate::career::{Cup, Edition};
use crate::controls::{Command, Control};
use crate::net::protocol::{Emote, MemberView};
use crate::party::{Feat, Guest};
use crate::play::{Character, Colour, Driver, Roster, Team};
use crate::rules::RulesKind;
use crate::sim::{Model, PhysicsVersion};
use crate::track::Good;

/// Whether the cart is the only player's, and has no name of its own.
pub fn is_you(cart: usize, roster: &Roster) -> bool {
    roster[cart].name.is_none() && roster.players() == [cart]
}

pub fn driver_name(cart: usize, roster: &Roster) -> Text {
    match (&roster[cart].name, roster[cart].driver) {
        (Some(name), _) => Text::user(name),
        _ if is_you(cart, roster) => text!("you"),
        // A number would be lost among the places and the scores.
        (None, Driver::Player(_)) => roster[cart].player_colour().map_or(text!("you"), Text::from),
        (None, Driver::Rival(_)) => roster[cart].character().into(),
    }
}

pub fn guest_name(guest: &Guest) -> Text {
    guest.name.as_deref().map_or(guest.colour.into(), Text::user)
}

/// What a machine in a room goes by: its first driver, if it has any.
pub fn member_name(member: &MemberView) -> Text {
    let unseated = || member.name.as_deref().map_or(text!("room-watcher"), Text::user);
    member.seated.first().map_or_else(unseated, guest_name)
}

/// As [`driver_name`], in one word, for a narrow list.
pub fn short_name(cart: usize, roster: &Roster) -> Text {
    match (&roster[cart].name, roster[cart].driver) {
        (None, Driver::Rival(_)) => Text::named("short", roster[cart].character().name()),
        _ => driver_name(cart, roster),
    }
}

/// Such as `hit a wall 12 times`.
pub fn feat_counted(feat: Feat, count: u32) -> Text {
    Text::named("feat", feat.into()).with("count", count)
}

/// Such as `2nd`.
pub fn place(place: usize) -> Text {
    text!("place", place = place)
}

/// Marks a time or a name that belongs to other physics than the game's own.
pub fn in_physics(what: Text, physics: PhysicsVersion) -> Text {
    match physics == PhysicsVersion::CURRENT {
        true => what,
        false => text!("in-physics", what = what, version = Text::figure(physics)),
    }
}

/// Parts of one line, with a dot between each and the next.
pub fn dotted(parts: impl IntoIterator<Item = Text>) -> Text {
    Text::joined(" · ", parts)
}

/// The words for an edition; none for the usual one.
pub fn edition_names(Edition { class, is_mirrored }: Edition) -> impl Iterator<Item = Text> {
    let names =
        [(!class.is_standard()).then(|| text!("express")), is_mirrored.then(|| text!("mirror"))];
    names.into_iter().flatten()
}

impl From<Character> for Text {
    fn from(character: Character) -> Text {
        Text::named("rival", character.name())
    }
}

impl From<Colour> for Text {
    fn from(colour: Colour) -> Text {
        Text::named("colour", colour.name())
    }
}

impl From<Emote> for Text {
    fn from(emote: Emote) -> Text {
        Text::named("emote", emote.into())
    }
}

impl From<Team> for Text {
    fn from(team: Team) -> Text {
        Text::named("team", team.name())
    }
}

impl From<Model> for Text {
    fn from(model: Model) -> Text {
        Text::named("cart", model.name())
    }
}

impl From<Good> for Text {
    fn from(good: Good) -> Text {
        Text::named("good", good.name())
    }
}

impl From<RulesKind> for Text {
    fn from(rules: RulesKind) -> Text {
        Text::named("rules", &format!("{}-name", rules.name()))
    }
}

impl From<Difficulty> for Text {
    fn from(difficulty: Difficulty) -> Text {
        Text::named("difficulty", difficulty.name())
    }
}

impl From<Cup> for Text {
    fn from(cup: Cup) -> Text {
        Text::named("cup", cup.into())
    }
}

impl From<Command> for Text {
    fn from(command: Command) -> Text {
        Text::named("command", command.into())
    }
}

/// A control's saved name is words and perhaps a marking, such as `Left Shift` or `Stick ←`.
pub fn name_of_control(control: Control) -> Text {
    let name = control.name();
    let (words, marking) = match name.rsplit_once(' ') {
        Some((words, last)) if last.chars().count() == 1 => (words, Some(Text::figure(last))),
        // These two marks are too small to read by themselves.
        _ if name == "." => return text!("key-full-stop"),
        _ if name == "," => return text!("key-comma"),
        _ if name.chars().count() <= 2 => return Text::Figure(name),
        _ => (&name[..], None),
    };
    let words = Text::named("key", &words.to_lowercase().replace(' ', "-"));
    Text::joined(" ", [words].into_iter().chain(marking))
}
