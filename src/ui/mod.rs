//! Widgets, layout, focus and the screen stack. Nothing here knows of carts, or draws.
//!
//! A screen describes itself as a tree of [`Node`]s. [`Page::lay_out`] measures the text and places
//! everything. Input and drawing both read that [`Page`], so they cannot disagree.

mod action;
mod contrast;
mod display;
pub mod font;
mod guard;
mod label;
mod layout;
mod menu;
mod nav;
mod node;
mod page;
pub mod palette;
mod stack;
pub mod widgets;

pub use action::{Action, Back};
#[cfg(test)]
pub use contrast::contrast;
pub use contrast::{ENHANCED_CONTRAST, LEAST_CONTRAST, legible};
pub use display::{Display, TextSize, Window, is_portrait, scale_to_fit};
pub use guard::{Guard, Source};
pub use label::{LINE_HEIGHT, Label, Lines};
pub use menu::{Menu, MenuEvent};
pub use nav::Nav;
pub use node::{Bar, Node, Surface};
pub use page::{Button, Content, Item, Page};
pub use stack::{Change, Stack};

// `Icon` has a variant for each `assets/screen/ui/icon_*.svg`.
include!(concat!(env!("OUT_DIR"), "/icons.rs"));

/// The smallest thing that a finger should have to hit, in layout units.
pub const TARGET: f32 = 48.0;
pub const MARGIN: f32 = 8.0;
pub const GAP: f32 = 6.0;
