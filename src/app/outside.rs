//! What passes between the game and its platform.

use super::{Entry, Window};
use crate::ai::Difficulty;
use crate::controls::{InputEvent, InputKind, Pad};
use crate::play::MatchOptions;
use crate::sim::Model;

/// How the game was asked to start.
#[derive(Clone, Default)]
pub struct Launch {
    /// With a track, the title screen is skipped.
    pub track: Option<Entry>,
    pub race: MatchOptions,
    /// On the title screen, these overrule what was picked last time.
    pub given_cart: Option<Model>,
    pub given_difficulty: Option<Difficulty>,
    /// A bot drives the player's cart.
    pub demo: bool,
    pub trace: bool,
    pub nexus_one: bool,
    /// The platform's guess, until the player presses something.
    pub input_kind: InputKind,
    /// Whether the platform can show a file chooser.
    pub can_choose_files: bool,
    /// What goes before the code in a link: the game's address, if it has one.
    pub page: String,
}

/// Everything that reaches the game from outside in one frame.
pub struct Frame<'a> {
    pub seconds: f32,
    /// The current time, in milliseconds since 1970.
    pub date: u64,
    pub window: Window,
    /// The frame's input events, with positions in the window's logical pixels.
    pub input: &'a [InputEvent],
    /// Every gamepad that is plugged in, as it is now.
    pub pads: &'a [Pad],
}

/// What the game needs the platform to do.
#[derive(Debug, PartialEq)]
pub enum Request {
    Trace(String),
    ChooseFile,
    Fullscreen(bool),
    /// Hand the player this file.
    Export {
        name: String,
        bytes: Vec<u8>,
    },
    /// To the clipboard, and from it.
    Copy(String),
    Paste,
    Import,
}
