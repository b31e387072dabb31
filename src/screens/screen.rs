//! What a screen must do, and what it is told.

use std::any::Any;
use std::fmt::Debug;

use super::Picture;
use crate::context::Context;
use crate::controls::{Control, Controller, Key, Pointer, SeatPress};
use crate::scene::Scene;
use crate::ui::{self, Action};

pub type Node = ui::Node<Picture>;
pub type Page = ui::Page<Picture>;
pub type Change = ui::Change<Box<dyn Screen>>;

pub trait Screen: Any {
    /// What tests and scripts know it by.
    fn name(&self) -> &'static str;

    fn layout(&self, context: &Context) -> Node;

    /// Carries out a button's action, or the answer of a screen that was over this one.
    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change>;

    /// Esc, B or the back button. It closes one thing, and asks before anything is lost.
    fn back(&mut self, _context: &mut Context) -> Option<Change> {
        Some(Change::Pop)
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    /// Sees input before the menu does, except for a pointer, which the buttons see first.
    fn input(&mut self, _input: Input, _context: &mut Context) -> Response {
        Response::Ignored
    }

    /// Runs a frame of the top screen.
    fn advance(&mut self, _seconds: f32, _context: &mut Context) -> Option<Change> {
        None
    }

    /// Runs a frame of a screen whose scene shows behind another.
    fn advance_behind(&mut self, _seconds: f32, _context: &mut Context) {}

    /// Without a scene of its own, a screen shows the one under it.
    fn scene(&self, _context: &Context) -> Option<Scene<'_>> {
        None
    }

    /// Whether it changes without any input, apart from its scene.
    fn is_busy(&self, _context: &Context) -> bool {
        false
    }

    /// Whether one press on it can lose something for good.
    fn asks_to_confirm(&self) -> bool {
        false
    }

    /// Whether a track that is chosen or dropped here opens in the editor, and not in a race.
    fn edits_what_is_opened(&self) -> bool {
        false
    }

    /// The friend whose screen it is, if everyone else's gamepads must leave it alone.
    fn owner(&self) -> Option<Controller> {
        None
    }

    /// Whether keys write text, for which the system's input method may be needed.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether closing it would lose something, so that opening a file or a link must not.
    fn holds_work(&self) -> bool {
        false
    }
}

/// What the keys and the gamepad are for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputMode {
    /// They move a focus among the buttons.
    Menu,
    /// They drive a cart, and so does a pointer that is on no button.
    Driving,
    /// Each does one thing at once, and there is no focus.
    Shortcuts,
    /// Keys are shortcuts, and a gamepad moves a cursor.
    Canvas,
}

#[derive(Clone, Debug)]
pub enum Input {
    Press {
        control: Control,
        is_repeat: bool,
    },
    /// A key pressed with Ctrl or Cmd, by its letter.
    Chord {
        key: Key,
        shift: bool,
    },
    Typed(char),
    Pasted(String),
    /// All the text that is being written, as the platform's own field now has it.
    Rewritten(String),
    Wheel(f32),
    /// A pointer that no button took, in layout units.
    Pointer {
        pointer: Pointer,
        is_on_panel: bool,
    },
    /// A slider has been dragged to a share of its length, or nudged down (-1) or up (1).
    Slid(Action, f32),
    Nudged(Action, f32),
    /// A screen reader has come to a slider, and expects the arrow keys to move it.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    SliderReached,
    /// A press on one person's device: a gamepad, or their part of the keyboard.
    Seat(Controller, SeatPress),
    FocusLost,
    PadUnplugged,
    /// Every pointer has been forgotten, as when the screen turns.
    PointersLifted,
}

pub enum Response {
    Ignored,
    Used,
    /// Do as a button with this action would.
    Act(Action),
    Change(Change),
}

impl Response {
    pub fn act(action: impl Any + Debug) -> Response {
        Response::Act(Action::new(action))
    }
}

pub fn push(screen: impl Screen) -> Option<Change> {
    Some(Change::Push(Box::new(screen)))
}

pub fn replace(screen: impl Screen) -> Option<Change> {
    Some(Change::Replace(Box::new(screen)))
}

pub fn open(screen: impl Screen) -> Option<Change> {
    Some(Change::Open(Box::new(screen)))
}

pub fn answer(action: impl Any + Debug) -> Option<Change> {
    Some(Change::Answer(Action::new(action)))
}
