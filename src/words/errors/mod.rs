//! The text of each typed error.

mod breaches;
pub(super) mod explanation;
mod files;
pub(super) mod flaws;
mod matches;
mod misreadings;
mod online;
mod problems;
mod replays;
mod saves;

pub use online::why_stopped;
pub(super) use problems::explain;
pub use problems::problem_report;
pub use replays::objection;
