//! The track editor's screen. `crate::editor` does the editing; this turns pointers and keys into edits.

mod actions;
mod bots;
mod canvas;
mod files;
mod keys;
mod overlay;
mod panels;
mod pointers;
mod preview;
mod workbench;

use std::path::PathBuf;

use super::{Change, Input, InputMode, Node, Response, Screen};
use crate::context::{Context, Entry, Notice};
use crate::controls::Phase;
use crate::editor::store::Origin;
use crate::editor::{Draft, Field, Label, Placeable};
use crate::math::{Rect, Vec2};
use crate::scene::{Role, Scene};
use crate::track::{Problem, Severity};
use crate::ui::Action;
use crate::words::{problem_here, text};
use bots::BotRun;
use canvas::Canvas;
use pointers::Pointers;
use preview::Preview;

#[derive(Clone, Debug, PartialEq)]
enum Choice {
    Leave,
    Undo,
    Redo,
    Save,
    Share,
    Download,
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
    Open(Panel),
    Type(Label),
    Write(Label, String),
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

/// These edit the draft as they are used, so they are part of this screen and not over it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Panel {
    Palette,
    Details,
}

pub struct Editor {
    pub draft: Draft,
    pub origin: Origin,
    pub preview: Preview,
    pub canvas: Canvas,
    pub tool: Tool,
    pub bots: Option<BotRun>,
    snaps: bool,
    panel: Option<Panel>,
    /// The index of the finding that was last shown.
    finding: Option<usize>,
    pointers: Pointers,
    /// The recovery file's path, and the draft's revision when that file was last updated.
    recovery: (Option<PathBuf>, Option<u64>),
    /// Whether writing the recovery file has failed and the author has been told.
    is_at_risk: bool,
    seconds_to_look: f32,
    /// The fingerprint of the last version of the file that could not be read.
    unreadable: Option<u64>,
}

impl Editor {
    fn new(origin: Origin) -> Editor {
        let draft = Draft::of(origin.document.file.clone());
        Editor {
            preview: Preview::of(&draft),
            draft,
            origin,
            canvas: Canvas::default(),
            tool: Tool::Select,
            bots: None,
            snaps: false,
            panel: None,
            finding: None,
            pointers: Pointers::default(),
            recovery: (None, None),
            is_at_risk: false,
            seconds_to_look: 0.0,
            unreadable: None,
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        *self.draft.file() != self.origin.document.file
    }

    /// The number of snapping steps in a metre.
    fn parts(&self) -> f32 {
        if self.snaps { 1.0 } else { 10.0 }
    }

    fn fit(&mut self, screen: Vec2) {
        let points = self.draft.file().path.iter().map(|point| point.position());
        let corners = self.preview.track().bounds.corners().into_iter();
        let floor = corners.filter(|_| self.preview.is_current);
        self.canvas.fit(Rect::around(points.chain(floor)), workbench::clear(screen), screen);
    }

    fn show_finding(&mut self, number: usize, context: &mut Context) {
        self.refresh(context);
        let findings = self.preview.findings();
        let Some(index) = number.checked_rem(findings.len()) else {
            let notice = Notice::good(text!("editor-no-findings"));
            return context.notice = Some(notice.saying(text!("editor-no-findings-advice")));
        };
        let (finding, count) = (&findings[index], findings.len());
        let notice = match finding.problem.severity {
            Severity::Error => {
                Notice::bad(text!("editor-error", number = index + 1, count = count))
            }
            Severity::Warning => {
                Notice::warning(text!("editor-warning", number = index + 1, count = count))
            }
        };
        context.notice = Some(
            notice.saying(problem_here(&Problem { at: finding.at, ..finding.problem.clone() })),
        );
        finding.at.inspect(|&at| self.canvas.close_in(at));
        self.draft.select(finding.subject);
        self.finding = Some(index);
    }

    /// The current track, if it can be raced. Otherwise it shows the first error.
    fn raceable(&mut self, context: &mut Context) -> Option<Entry> {
        self.refresh(context);
        let entry = &self.preview.entry;
        let entry = entry.inspection.raceable().map(|_| entry.clone());
        if entry.is_none() {
            self.show_finding(0, context);
        }
        entry
    }

    /// Brings the preview up to date, and drops what was said of the track as it was before.
    fn refresh(&mut self, context: &mut Context) {
        if self.preview.follow(&self.draft) {
            self.bots = None;
            if self.finding.take().is_some() {
                context.notice.take_if(|notice| notice.age > 0.0);
            }
        }
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn layout(&self, context: &Context) -> Node {
        match self.panel {
            None => workbench::page(self, context),
            Some(Panel::Palette) => panels::palette(context),
            Some(Panel::Details) => panels::details(self.draft.file(), context),
        }
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        self.cancel_gesture();
        let change = self.carry_out(action.get()?, context);
        // Undo can restore a selection, but the details are about the whole track.
        if self.panel == Some(Panel::Details) {
            self.draft.select(None);
        }
        change
    }

    fn back(&mut self, context: &mut Context) -> Option<Change> {
        let choice = match () {
            _ if self.panel.take().is_some() => return None,
            _ if self.draft.is_trying() => {
                self.cancel_gesture();
                return None;
            }
            _ if self.tool != Tool::Select || self.draft.selection().is_some() => {
                Choice::Pick(Tool::Select)
            }
            _ if self.bots.is_some() => Choice::Bots,
            _ => Choice::Leave,
        };
        self.carry_out(choice, context)
    }

    fn input_mode(&self) -> InputMode {
        if self.panel.is_some() { InputMode::Menu } else { InputMode::Canvas }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        match input {
            Input::Pointer { pointer, is_on_panel } if self.panel.is_none() => {
                let lands = pointer.phase == Phase::Down;
                context.notice.take_if(|_| lands);
                if !(lands && is_on_panel)
                    && let Some(number) = self.point(pointer, context.size())
                {
                    self.show_finding(number, context);
                }
            }
            Input::FocusLost | Input::PointersLifted => self.cancel_gesture(),
            input => return self.keys(input, context),
        }
        Response::Used
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        self.advance_behind(seconds, context);
        self.watch_files(seconds, context);
        None
    }

    fn advance_behind(&mut self, seconds: f32, context: &mut Context) {
        self.refresh(context);
        // The editor can open before the screen's size is known.
        if !self.canvas.is_set() {
            self.fit(context.size());
        }
        self.bots.iter_mut().for_each(|bots| bots.advance(seconds));
        self.keep_unsaved_work(context);
    }

    fn scene(&self, context: &Context) -> Option<Scene<'_>> {
        let game = self.bots.as_ref().map_or(&self.preview.game, |bots| &bots.runner.game);
        let role = Role::Plan(self.canvas.floor_behind(context.display().bleed(), context.size()));
        Some(Scene {
            is_player: false,
            is_rough: self.preview.is_rough,
            role,
            ..Scene::of(game, 0)
        })
    }

    fn is_busy(&self, _context: &Context) -> bool {
        self.bots.as_ref().is_some_and(|bots| !bots.runner.game.has_ended())
    }

    fn holds_work(&self) -> bool {
        true
    }
}
