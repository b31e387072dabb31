//! The benchmarks and the search that need the game's insides. Those in `benches/` reach them by the `bench`
//! feature; they are no part of the library's interface.

pub mod champions;
pub mod habits;
pub mod online;
pub mod ticks;

use std::sync::Arc;

use crate::context::Entry;
use crate::track::Track;

fn built_in(stem: &str) -> (Entry, Arc<Track>) {
    let entry = Entry::built_in(stem).expect("it is built in");
    (entry.clone(), entry.inspection.track.expect("the tests build it"))
}
