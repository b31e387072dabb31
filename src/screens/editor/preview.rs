//! The draft as the game would build it, and what the checker makes of it.

use std::sync::Arc;

use super::findings::Finding;
use crate::ai::Difficulty;
use crate::context::Entry;
use crate::editor::{Draft, starter};
use crate::play::{Match, MatchOptions, MatchSpec, Start};
use crate::scene::Clock;
use crate::sim::TICKS_PER_SECOND;
use crate::track::{Lap, Track, TrackFile};

/// A longer lap than this, in metres, takes too long to build for every frame of a drag.
const LONGEST_LIVE: f64 = 1500.0;
/// A door is hung open, and has slid to where it belongs within this many ticks.
const SETTLING_TICKS: u32 = TICKS_PER_SECOND / 2;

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
    pub clock: Clock,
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
            clock: Clock::default(),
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
                .map(|fault| {
                    Finding::of(fault.clone().into_problem(None), draft.file(), self.track())
                })
                .collect();
            self.show(built.and_then(Result::ok).map(Arc::new), draft);
        }
        has_changed
    }

    fn settle(&mut self, draft: &Draft) {
        // If the track does not build, the bare path is tried, so that the author still sees the
        // road.
        let built = self.entry.inspection.track.clone();
        self.show(
            built.clone().or_else(|| Track::rough(&draft.file().path_only()).ok().map(Arc::new)),
            draft,
        );
        self.is_current &= built.is_some();
        let problems = self.entry.inspection.problems.iter().cloned();
        let findings = problems.map(|problem| Finding::of(problem, draft.file(), self.track()));
        (self.findings, self.faults) = (findings.collect(), Vec::new());
    }

    fn show(&mut self, track: Option<Arc<Track>>, draft: &Draft) {
        let game = track.and_then(line_up);
        (self.is_current, self.is_rough, self.drawn) =
            (game.is_some(), draft.is_trying(), Some(draft.revision()));
        if let Some(mut game) = game {
            // Time runs on through an edit, so that no mover jumps.
            let settling = if game.world.track.doors.is_empty() { 0 } else { SETTLING_TICKS };
            game.world.tick = self.game.world.tick.saturating_sub(settling);
            self.game = game;
            self.run(settling, draft);
        }
    }

    /// Whether anything on the track moves by itself.
    pub fn is_lively(&self) -> bool {
        !self.track().movers.is_empty() || !self.track().doors.is_empty()
    }

    pub(super) fn advance(&mut self, seconds: f32, draft: &Draft) {
        let ticks = self.clock.ticks_due(if self.is_lively() { seconds } else { 0.0 });
        self.run(ticks, draft);
    }

    /// Runs the doors and the movers, on the first lap that has the selection. No cart moves.
    fn run(&mut self, ticks: u32, draft: &Draft) {
        let (world, own) =
            (&mut self.game.world, draft.chosen().and_then(|it| it.item.laps(draft.file())));
        let first = Lap { number: 1, of: world.track.laps };
        let found = Lap::all(first.of).find(|&lap| own.is_none_or(|own| own.include(lap)));
        world.fixtures.laps.current = found.unwrap_or(first);
        (0..ticks).for_each(|_| world.hold(&[]));
    }
}

fn entry_of(file: &TrackFile) -> Entry {
    Entry::new(file.name.clone(), None, &Ok(file.to_text(None).into_bytes()))
}

fn line_up(track: Arc<Track>) -> Option<Match> {
    // A Dash shows where the shelves are.
    let options =
        MatchOptions { prefers_dash: true, ..MatchOptions::filling(&track, Difficulty::default()) };
    Match::new(MatchSpec { start: Start::AT_ONCE, ..options.for_bots(&track).ok()? }).ok()
}
