//! The game's screens, a folder each. A screen is plain data: it takes input, asks for a change to
//! the stack, and describes itself as a tree of widgets. So tests can play it all without a window.

mod board;
mod briefing;
pub mod checking;
mod credits;
mod cups;
mod daily;
pub mod editor;
mod evening;
mod extras;
pub mod front;
mod game_night;
mod garage;
mod guest;
pub mod import;
pub mod lab;
mod language;
mod lobby;
mod match_menu;
mod online;
mod parts;
mod pause;
mod picture;
mod podium;
mod question;
pub mod race;
pub mod results;
pub mod room;
mod room_actions;
mod rules;
mod screen;
pub mod session;
mod settings;
mod standings;
mod text_entry;
mod town;
mod track_list;
pub mod track_sheet;
pub mod viewer;

pub use parts::WHEEL_ARROWS;
pub use picture::{Picture, Print, Shape};
pub use screen::{Change, Input, InputMode, Node, Page, Response, Screen};
use screen::{answer, replace};
pub use screen::{open, push};

use crate::career::Event;
use crate::context::Context;
use crate::play::Recording;
use crate::replay::Verdict;

// A screen imports the screens that it opens. Twice the player's way leads back round, from a race
// to the next event and from a replay to a race, so those two steps are taken here.

/// Swaps a finished event's race for the briefing of `event`.
fn brief_on(event: &'static Event) -> Option<Change> {
    replace(briefing::Briefing(event))
}

/// A time trial against a run that has been checked.
fn race_against(
    run: Recording,
    verdict: Verdict,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    Some(Box::new(race::Race::challenge(run, verdict, context)?))
}
