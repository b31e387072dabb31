//! Editing a track, apart from any user interface.
//!
//! A [`Draft`] is a track's file with its history. Every change to it is one [`Edit`], so undo has
//! nothing to know about any of them. `app/editor/` turns clicks and keys into edits.

mod draft;
mod edit;
mod fields;
mod geometry;
mod items;
mod placeable;
mod sketch;
pub mod store;

#[cfg(test)]
mod tests;

pub use crate::track::Geometry;
pub use draft::{Draft, starter};
pub use edit::Edit;
pub use fields::{Field, Label, road_values};
pub use geometry::{Grip, rounded};
pub use items::{Item, Kind, Selection};
pub use placeable::Placeable;
