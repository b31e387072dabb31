//! The editor's words: for a track's parts, for their fields, and for what is wrong with them.

mod breaches;
mod fields;
mod findings;
mod flaws;
mod names;

pub use fields::name_of_lap;
pub use findings::finding_in_editor;
pub use names::{measure, name_of_part};
