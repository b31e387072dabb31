//! A message over whatever screen is showing, mostly about a file.

use super::Entry;
use crate::track::{Problem, printable};

/// Seconds to read good news, and to read a problem.
const BRIEF: f32 = 2.5;
const LONG: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Good,
    Warning,
    Bad,
}

pub struct Notice {
    pub tone: Tone,
    pub heading: String,
    /// It may have several lines.
    pub text: String,
    pub(super) seconds_left: f32,
}

impl Notice {
    pub(super) fn good_news(heading: &str) -> Notice {
        Notice { tone: Tone::Good, seconds_left: BRIEF, ..Notice::refusal(heading, String::new()) }
    }

    pub(super) fn caution(heading: &str, text: String) -> Notice {
        Notice { tone: Tone::Warning, seconds_left: 2.0 * BRIEF, ..Notice::refusal(heading, text) }
    }

    pub(super) fn lasting_caution(heading: &str, text: String) -> Notice {
        Notice { tone: Tone::Warning, ..Notice::refusal(heading, text) }
    }

    pub(super) fn report(heading: &str, text: String) -> Notice {
        Notice { tone: Tone::Good, ..Notice::caution(heading, text) }
    }

    pub(super) fn refusal(heading: &str, text: String) -> Notice {
        Notice { tone: Tone::Bad, heading: heading.to_owned(), text, seconds_left: LONG }
    }

    pub(super) fn broken(entry: &Entry) -> Notice {
        Notice::refusal("This track cannot be raced", first_problem(entry))
    }

    pub(super) fn unreadable(entry: &Entry) -> Notice {
        Notice::refusal("Mend this in a text editor first", first_problem(entry))
    }

    /// The notice for a track that was saved with an error. It stays until the file is mended.
    pub(super) fn broken_save(text: String) -> Notice {
        Notice {
            seconds_left: f32::INFINITY,
            ..Notice::refusal("Not reloaded: this is the last good track", text)
        }
    }

    pub(super) fn reloaded(entry: &Entry, still_counts: bool) -> Notice {
        let heading = if still_counts { "Reloaded" } else { "Reloaded; this run sets no record" };
        match entry.inspection.problems.is_empty() {
            true => Notice::good_news(heading),
            false => Notice::lasting_caution(heading, first_problem(entry)),
        }
    }
}

pub(super) fn first_problem(entry: &Entry) -> String {
    let problems = &entry.inspection.problems;
    // The report's caret line is dropped, because it only lines up in a terminal.
    let lines = |problem: &Problem| {
        Vec::from_iter(
            problem.report(&entry.label).lines().take(2).map(|line| printable(line.trim())),
        )
    };
    let more = (problems.len() > 1)
        .then(|| format!("…and {} more; wonky-wheel check lists them all", problems.len() - 1));
    Vec::from_iter(problems.first().into_iter().flat_map(lines).chain(more)).join("\n")
}
