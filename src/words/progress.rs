//! The text that sums up a career, an export and an import, and that labels earlier times.

use super::{Text, text};
use crate::ai::Difficulty;
use crate::backup::{Backup, LeftOut, MAX_BYTES, MAX_FILES, Restored};
use crate::career::{Career, Difference, EarlierTime, TimeKind};

/// A list of files names this many, and counts the rest.
const MAX_NAMED: usize = 3;

/// A few counts, such as "settings 16, track records 2, trophies 3".
pub fn progress_summary(career: &Career) -> Text {
    let trophies = career.cups.values().flat_map(|cup| Difficulty::ALL.map(|at| cup.trophy(at)));
    let counts = text!(
        "save-summary",
        settings = career.settings.len(),
        records = career.records.len(),
        trophies = trophies.flatten().count(),
    );
    let (events, days) = (career.stars.len(), career.dailies.len());
    let more = (events + days > 0).then(|| text!("save-career", events = events, days = days));
    Text::joined(", ", [counts].into_iter().chain(more))
}

/// The counts of all that a backup holds, then any files that were left out of it.
pub fn backup_summary(backup: &Backup) -> Text {
    let files = text!("save-files", tracks = backup.tracks.len(), drafts = backup.drafts.len());
    let counts = Text::joined(", ", [progress_summary(&backup.career), files]);
    Text::joined("; ", [counts].into_iter().chain(first_few(&backup.left_out, |file| file.into())))
}

fn first_few<T>(files: &[T], describe: impl Fn(&T) -> Text) -> Vec<Text> {
    let rest = files.len().saturating_sub(MAX_NAMED);
    let more = (rest > 0).then(|| text!("save-more-files", count = rest));
    files.iter().take(MAX_NAMED).map(describe).chain(more).collect()
}

impl From<&LeftOut> for Text {
    fn from(file: &LeftOut) -> Text {
        match file {
            LeftOut::NoRoom { name } => text!(
                "save-no-room",
                name = Text::user(name),
                mebibytes = MAX_BYTES >> 20,
                files = MAX_FILES,
            ),
            LeftOut::Unreadable { name, why } => {
                text!("save-file-unreadable", name = Text::user(name), why = Text::from(why))
            }
        }
    }
}

impl From<&Restored> for Text {
    fn from(restored: &Restored) -> Text {
        let Restored { tracks, drafts, already_here, renamed, converted } = restored;
        let mut parts = vec![text!("save-added", tracks = *tracks, drafts = *drafts)];
        parts
            .extend((*already_here > 0).then(|| text!("save-already-here", count = *already_here)));
        parts.extend(first_few(renamed, |(old, new)| {
            text!("save-renamed", old = Text::user(old), new = Text::user(new))
        }));
        parts.extend(first_few(converted, |name| text!("save-converted", name = Text::user(name))));
        text!("save-import-report", parts = Text::joined("; ", parts))
    }
}

impl From<&EarlierTime> for Text {
    fn from(time: &EarlierTime) -> Text {
        let kind = match time.label.kind {
            TimeKind::Lap => text!("earlier-lap"),
            TimeKind::Race => text!("earlier-race"),
            TimeKind::Trial => text!("earlier-trial"),
        };
        match time.label.difference {
            Difference::Physics(version) => {
                text!("earlier-physics", kind = kind, version = Text::figure(version))
            }
            Difference::Layout => text!("earlier-layout", kind = kind),
        }
    }
}
