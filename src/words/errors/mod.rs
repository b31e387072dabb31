//! The text of each typed error.

mod breaches;
mod explanation;
mod files;
mod flaws;
mod misreadings;
mod problems;
mod saves;

mod matches;
mod replays;

pub use problems::{problem_briefly, problem_here, problem_report};
pub use replays::objection;
