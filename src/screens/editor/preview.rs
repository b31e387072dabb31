//! The draft as the game would build it, and what the checker makes of it.

use std::sync::Arc;

use crate::ai::Difficulty;
use crate::context::Entry;
use crate::editor::{Draft, Selection, starter};
use crate::math::Vec2;
use crate::play::{Match, MatchOptions};
use crate::track::{Problem, Track, TrackFile};

/// A longer lap than this, in metres, takes too long to build for every frame of a drag.
const LONGEST_LIVE: f64 = 1500.0;

pub struct Finding {
    pub problem: Problem,
    pub at: Option<Vec2>,
    pub subject: Option<Selection>,
}

pub struct Preview {
    /// The last version that could be built, with carts on its grid.
    pub game: Match,
    /// Whether `game` shows the current draft, and whether it is a quick build made during a drag.
    pub is_current: bool,
    pub is_rough: bool,
    /// The draft as it was when the last edit was finished.
    pub entry: Entry,
    findings: Vec<Finding>,
    /// The errors that stop the track from being built during the current drag.
    faults: Vec<Finding>,
    /// The revisions that were last drawn and last checked.
    drawn: Option<u64>,
    checked: u64,
}

impl Preview {
    pub(super) fn of(draft: &Draft) -> Preview {
        let game = Track::rough(&starter())
            .ok()
            .and_then(|track| line_up(track.into()))
            .expect("the tests open the starter");
        let entry = entry_of(draft.file());
        let (findings, faults) = (Vec::new(), Vec::new());
        let mut preview = Preview {
            game,
            is_current: false,
            is_rough: false,
            entry,
            findings,
            faults,
            drawn: None,
            checked: draft.revision(),
        };
        preview.settle(draft);
        preview
    }

    pub fn track(&self) -> &Track {
        &self.game.world.track
    }

    /// The current errors and warnings, errors first.
    pub fn findings(&self) -> &[Finding] {
        if self.faults.is_empty() { &self.findings } else { &self.faults }
    }

    /// Brings the preview up to date, and returns whether the draft had changed.
    pub(super) fn follow(&mut self, draft: &Draft) -> bool {
        let revision = draft.revision();
        let has_changed = self.drawn != Some(revision);
        if !draft.is_trying() && self.checked != revision {
            (self.entry, self.checked) = (entry_of(draft.file()), revision);
            self.settle(draft);
        } else if has_changed {
            let built =
                (self.track().course.length() < LONGEST_LIVE).then(|| Track::rough(draft.file()));
            let faults = built.iter().filter_map(|built| built.as_ref().err()).flatten();
            self.faults = faults
                .map(|fault| finding(fault.clone().into_problem(None), draft.file()))
                .collect();
            self.show(built.and_then(Result::ok).map(Arc::new), draft);
        }
        has_changed
    }

    fn settle(&mut self, draft: &Draft) {
        let problems = self.entry.inspection.problems.iter();
        (self.findings, self.faults) =
            (problems.map(|problem| finding(problem.clone(), draft.file())).collect(), Vec::new());
        // If the track does not build, the bare path is tried, so that the author still sees the
        // road.
        let built = self.entry.inspection.track.clone();
        self.show(
            built.clone().or_else(|| Track::rough(&draft.file().path_only()).ok().map(Arc::new)),
            draft,
        );
        self.is_current &= built.is_some();
    }

    fn show(&mut self, track: Option<Arc<Track>>, draft: &Draft) {
        let game = track.and_then(line_up);
        (self.is_current, self.is_rough, self.drawn) =
            (game.is_some(), draft.is_trying(), Some(draft.revision()));
        if let Some(game) = game {
            self.game = game;
        }
    }
}

fn entry_of(file: &TrackFile) -> Entry {
    Entry::new(file.name.clone(), None, &Ok(file.to_text(None).into_bytes()))
}

fn line_up(track: Arc<Track>) -> Option<Match> {
    // A Dash shows where the shelves are.
    MatchOptions { prefers_dash: true, ..MatchOptions::filling(&track, Difficulty::default()) }
        .for_bots(&track)
        .and_then(Match::new)
        .ok()
}

fn finding(problem: Problem, file: &TrackFile) -> Finding {
    let subject = Selection::of_key(&problem.key, file);
    Finding {
        at: problem.at.or(subject.and_then(|subject| subject.position(file))),
        subject,
        problem,
    }
}
