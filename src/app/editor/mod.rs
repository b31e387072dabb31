//! The track editor's screen. `crate::editor` does the editing; this turns pointers and keys into edits.

mod bots;
mod canvas;
mod entry_and_exit;
mod file_tasks;
mod keys;
mod layout;
mod pointers;
mod preview;
mod typing;

use std::path::PathBuf;

pub use canvas::Canvas;
pub use entry_and_exit::Opening;
pub use layout::EditorLayout;
pub use pointers::Handle;
pub use typing::{Keycap, Typing};

use super::{Notice, Scene};
use crate::editor::store::Origin;
use crate::editor::{Draft, Edit, Field, Label, Placeable};
use crate::math::{Rect, Vec2};
use crate::track::Severity;
use bots::BotRun;
use file_tasks::FileTask;
use pointers::Pointers;
use preview::Preview;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Leave,
    Undo,
    Redo,
    Save,
    Share,
    Download,
    /// Take a track out of the browser's storage. It stays open, unsaved.
    Unlist,
    NextFinding,
    Bots,
    /// Test drives from the selection; `DriveFromCursor` starts under the cursor instead.
    Drive,
    DriveFromCursor,
    Race,
    Pick(Tool),
    Reverse,
    Snap,
    Fit,
    Step(Field, i32),
    Duplicate,
    Delete,
    StartHere,
    OpenPalette,
    /// Opens the track's details at this page.
    OpenDetails(usize),
    Type(Label),
    Press(Keycap),
    Close,
    SaveAndLeave,
    Discard,
    SaveCopy,
    LoadFile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Select,
    Sketch,
    Place(Placeable),
}

#[derive(Debug, PartialEq)]
pub enum EditorPanel {
    Palette,
    Details(usize),
    Typing(Typing),
    Leaving,
    /// The file has changed since it was opened.
    Conflict,
}

pub struct EditorScreen {
    pub draft: Draft,
    pub origin: Origin,
    pub preview: Preview,
    pub canvas: Canvas,
    pub tool: Tool,
    pub snaps: bool,
    pub panel: Option<EditorPanel>,
    pub bots: Option<BotRun>,
    /// The index of the finding that was last shown.
    finding: Option<usize>,
    is_finding_stale: bool,
    pointers: Pointers,
    notice: Option<Notice>,
    /// A file operation that waits for the end of the frame, when storage is available.
    file_task: Option<FileTask>,
    is_unlisted: bool,
    /// The recovery file's path, and the draft's revision when that file was last updated.
    recovery: (Option<PathBuf>, Option<u64>),
    /// Whether writing the recovery file has failed and the author has been told.
    is_at_risk: bool,
    seconds_to_look: f32,
    /// The fingerprint of the last version of the file that could not be read.
    unreadable: Option<u64>,
}

impl EditorScreen {
    fn new(origin: Origin) -> EditorScreen {
        let draft = Draft::of(origin.document.file.clone());
        EditorScreen {
            preview: Preview::of(&draft),
            draft,
            origin,
            canvas: Canvas::default(),
            tool: Tool::Select,
            snaps: false,
            panel: None,
            bots: None,
            finding: None,
            is_finding_stale: false,
            pointers: Pointers::default(),
            notice: None,
            file_task: None,
            is_unlisted: false,
            recovery: (None, None),
            is_at_risk: false,
            seconds_to_look: 0.0,
            unreadable: None,
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.is_unlisted || *self.draft.file() != self.origin.document.file
    }

    /// The number of snapping steps in a metre.
    fn parts(&self) -> f32 {
        if self.snaps { 1.0 } else { 10.0 }
    }

    /// Carries out the actions that need nothing from outside the editor.
    fn act(&mut self, action: EditorAction, screen: Vec2) {
        use EditorAction::*;
        self.cancel_gesture();
        match action {
            Leave if self.has_unsaved_work() => self.panel = Some(EditorPanel::Leaving),
            Leave | Discard => self.file_task = Some(FileTask::Leave),
            Save => self.file_task = Some(FileTask::Save { then_leave: false }),
            SaveAndLeave => self.file_task = Some(FileTask::Save { then_leave: true }),
            SaveCopy => self.file_task = Some(FileTask::SaveCopy),
            LoadFile => self.file_task = Some(FileTask::Load),
            Unlist => self.file_task = Some(FileTask::Unlist),
            Undo => self.draft.undo(),
            Redo => self.draft.redo(),
            NextFinding => self.show_finding(self.finding.map_or(0, |last| last + 1)),
            Bots if self.bots.is_some() => self.bots = None,
            Bots => {
                self.bots = self.raceable().and_then(|entry| BotRun::on(entry.inspection.track?))
            }
            Pick(tool) => {
                (self.tool, self.panel) =
                    (if tool == self.tool { Tool::Select } else { tool }, None);
                self.draft.select(None);
            }
            Reverse => self.draft.apply(&Edit::Reverse),
            Snap => self.snaps = !self.snaps,
            Fit => self.fit(screen),
            Step(field, by) => self.draft.apply(&Edit::Step(field, by)),
            Duplicate => self.draft.apply(&Edit::Duplicate),
            Delete => self.draft.apply(&Edit::Delete),
            StartHere => self.draft.apply(&Edit::StartHere),
            OpenPalette => (self.tool, self.panel) = (Tool::Select, Some(EditorPanel::Palette)),
            OpenDetails(page) => self.panel = Some(EditorPanel::Details(page)),
            Type(label) => {
                self.panel = Some(EditorPanel::Typing(Typing::of(label, self.draft.file())))
            }
            Press(cap) => {
                if let Some(EditorPanel::Typing(typing)) = &mut self.panel {
                    typing.press(cap);
                }
            }
            Close => self.close_panel(),
            Share | Download | Drive | DriveFromCursor | Race => {}
        }
        // Undo can restore a selection, but these panels are about the whole track, so it is
        // cleared.
        if let Some(EditorPanel::Details(_) | EditorPanel::Typing(_)) = self.panel {
            self.draft.select(None);
        }
    }

    fn close_panel(&mut self) {
        if let Some(EditorPanel::Typing(typing)) = self.panel.take() {
            self.draft.apply(&Edit::Write(typing.label, typing.text));
            self.panel = Some(EditorPanel::Details(0));
        }
    }

    /// Fits the view to the track if it has not been yet. The editor can open before the screen's
    /// size is known, so this runs before input and drawing.
    fn fit_if_new(&mut self, screen: Vec2) {
        if !self.canvas.is_set() {
            self.refresh();
            self.fit(screen);
        }
    }

    fn fit(&mut self, screen: Vec2) {
        let points = self.draft.file().path.iter().map(|point| point.position());
        let floor = self
            .preview
            .track()
            .outline
            .bounds
            .corners()
            .into_iter()
            .filter(|_| self.preview.is_current);
        self.canvas.fit(Rect::around(points.chain(floor)), layout::clear(screen), screen);
    }

    fn show_finding(&mut self, number: usize) {
        self.refresh();
        let findings = self.preview.findings();
        let Some(number) = number.checked_rem(findings.len()) else {
            return self.notice = Some(Notice::report(
                "Nothing is wrong",
                "Bots can show how it drives.".to_owned(),
            ));
        };
        let (finding, of) = (&findings[number], format!("{} of {}", number + 1, findings.len()));
        let text = finding.in_words();
        self.notice = Some(match finding.problem.severity {
            Severity::Error => Notice::refusal(&format!("Error, {of}"), text),
            Severity::Warning => Notice::lasting_caution(&format!("Warning, {of}"), text),
        });
        finding.at.inspect(|&at| self.canvas.close_in(at));
        self.draft.select(finding.subject);
        self.finding = Some(number);
    }

    /// The current track, if it can be raced. Otherwise it shows the first error and returns
    /// `None`.
    fn raceable(&mut self) -> Option<super::Entry> {
        self.refresh();
        let entry =
            Some(self.preview.entry.clone()).filter(|entry| entry.inspection.raceable().is_some());
        if entry.is_none() {
            self.show_finding(0);
        }
        entry
    }

    fn refresh(&mut self) {
        if self.preview.follow(&self.draft) {
            self.is_finding_stale |= self.finding.is_some();
            (self.bots, self.finding) = (None, None);
        }
    }

    /// Advances the editor by one frame. `shown` is the notice on the screen, which it may replace.
    pub(super) fn advance(&mut self, seconds: f32, shown: &mut Option<Notice>) {
        self.refresh();
        self.bots.iter_mut().for_each(|bots| bots.advance(seconds));
        if std::mem::take(&mut self.is_finding_stale) || self.notice.is_some() {
            *shown = self.notice.take();
        }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let game = self.bots.as_ref().map_or(&self.preview.game, |bots| &bots.runner.game);
        Scene { is_player: false, is_rough: self.preview.is_rough, ..Scene::of(game, 0) }
    }
}
