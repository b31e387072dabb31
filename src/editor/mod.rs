//! Editing a track, apart from any user interface.
//!
//! A [`Draft`] is a track's file with its history. Every change to it is one [`Edit`], so undo has
//! nothing to know about any of them. `screens/editor/` turns clicks and keys into edits.

mod bridge;
mod clipping;
mod corners;
mod draft;
mod edit;
mod fields;
mod fix;
mod geometry;
mod grips;
mod items;
mod labels;
mod palette;
mod picking;
mod placing;
mod selection;
mod site;
mod sketch;
mod snap;
pub mod store;

#[cfg(test)]
mod tests;

pub use clipping::Clipping;
pub use draft::{Draft, starter};
pub use edit::Edit;
pub use fields::{Field, Form, Reading, readings};
pub use fix::Fix;
pub use geometry::{rounded, rounded_point};
pub use grips::Grip;
pub use items::{Item, Part};
pub use labels::Label;
pub use palette::{Heading, Placeable};
pub use site::Site;
pub use snap::Guides;
