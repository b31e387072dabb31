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
mod online;
mod parts;
mod pause;
mod picture;
mod podium;
mod question;
pub mod race;
pub mod results;
pub mod room;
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
