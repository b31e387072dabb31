//! A track being edited, and its history.

use std::collections::{BTreeSet, VecDeque};

use super::{Edit, Part};
use crate::math::vec2;
use crate::sorting::gathered;
use crate::track::TrackFile;
use crate::track::file::PathPoint;

/// Undo goes back this many steps, or for a huge track as many as hold this many points and props.
const MAX_STEPS: usize = 1000;
const MAX_POINTS_KEPT: usize = 4_000_000;

#[derive(Clone)]
struct State {
    file: TrackFile,
    /// In order, with no part twice.
    selection: Vec<Part>,
}

pub struct Draft {
    now: State,
    /// The state before the edit that is being previewed, if there is one.
    settled: Option<State>,
    past: VecDeque<State>,
    future: Vec<State>,
    /// Counts changes to the file, so that whatever is made from it knows when it is stale.
    revision: u64,
}

pub fn starter() -> TrackFile {
    let points = [(0, 0), (24, 0), (40, 14), (30, 34), (6, 28), (-20, 34), (-34, 16), (-22, 0)];
    TrackFile {
        version: 1,
        name: "My Track".to_owned(),
        width: 6.0,
        path: points.map(|(x, y)| PathPoint::at(vec2(x as f32, y as f32))).to_vec(),
        ..TrackFile::default()
    }
}

/// Sorts parts, and drops any corner of an item that is there whole.
fn in_order(parts: impl IntoIterator<Item = Part>) -> Vec<Part> {
    let mut parts = Vec::from_iter(gathered::<BTreeSet<_>, _>(parts));
    parts.dedup_by(|next, kept| *kept == next.item.whole());
    parts
}

impl Draft {
    pub fn of(file: TrackFile) -> Draft {
        let now = State { file, selection: Vec::new() };
        Draft { now, settled: None, past: VecDeque::new(), future: Vec::new(), revision: 0 }
    }

    pub fn file(&self) -> &TrackFile {
        &self.now.file
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn selection(&self) -> &[Part] {
        &self.now.selection
    }

    /// The selection, if it is just one part.
    pub fn chosen(&self) -> Option<Part> {
        self.selection().first().copied().filter(|_| self.selection().len() == 1)
    }

    pub fn select(&mut self, parts: impl IntoIterator<Item = Part>) {
        self.now.selection = in_order(parts);
    }

    /// Applies `edit` as one undo step, unless it changes nothing.
    pub fn apply(&mut self, edit: &Edit) {
        self.try_out(edit);
        self.commit();
    }

    /// Previews `edit` in place of the previous preview, as in the middle of a drag.
    pub fn try_out(&mut self, edit: &Edit) {
        let before = self.settled.get_or_insert_with(|| self.now.clone());
        let mut next = before.clone();
        edit.apply(&mut next.file, &mut next.selection);
        next.selection = in_order(next.selection);
        // The version follows what the track needs, so that earlier releases open all that they can.
        let needed = next.file.version_needed();
        let is_outgrown = needed > next.file.version && next.file != before.file;
        if (is_outgrown || needed != before.file.version_needed())
            && !matches!(edit, Edit::Replace(_))
        {
            next.file.version = needed;
        }
        self.show(next);
    }

    pub fn is_trying(&self) -> bool {
        self.settled.is_some()
    }

    pub fn commit(&mut self) {
        if let Some(before) = self.settled.take().filter(|before| before.file != self.now.file) {
            let size = before.file.path.len() + before.file.props.len();
            self.past.push_back(before);
            self.past.drain(
                ..self.past.len().saturating_sub(MAX_STEPS.min(MAX_POINTS_KEPT / size.max(1))),
            );
            self.future.clear();
        }
    }

    pub fn cancel(&mut self) {
        self.settled.take().map(|before| self.show(before));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.cancel();
        let left = self.past.pop_back().map(|earlier| self.show(earlier));
        self.future.extend(left);
    }

    pub fn redo(&mut self) {
        self.cancel();
        let left = self.future.pop().map(|later| self.show(later));
        self.past.extend(left);
    }

    /// Makes `state` the current one, and returns the state that it replaced.
    fn show(&mut self, state: State) -> State {
        self.revision += u64::from(state.file != self.now.file);
        std::mem::replace(&mut self.now, state)
    }
}
