//! The track editor's screen. `crate::editor` does the editing; this turns pointers and keys into edits.

mod actions;
mod bots;
mod canvas;
mod choice;
mod dock;
mod files;
mod findings;
mod gestures;
mod handles;
mod keys;
mod overlay;
mod panels;
mod pointers;
mod preview;
mod recovery;
mod spacing;
mod workbench;

use super::{Change, Input, InputMode, Node, Response, Screen};
use crate::context::{Context, Entry};
use crate::controls::Phase;
use crate::editor::store::Origin;
use crate::editor::{Draft, Placeable};
use crate::math::{Rect, Vec2};
use crate::scene::{Role, Scene};
use crate::track::Laps;
use crate::ui::Action;
use bots::BotRun;
use canvas::Canvas;
use choice::Choice;
use pointers::Pointers;
use preview::Preview;
use recovery::RecoveryFile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Select,
    /// Each press adds to the selection or takes from it, as it does with Shift.
    Several,
    Sketch,
    Place(Placeable),
}

/// These edit the draft as they are used, so they are part of this screen and not over it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Panel {
    Palette,
    Details,
    Laps,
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
    /// The index of the finding that is on show.
    finding: Option<usize>,
    pointers: Pointers,
    recovery: RecoveryFile,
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
            recovery: RecoveryFile::default(),
            seconds_to_look: 0.0,
            unreadable: None,
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        *self.draft.file() != self.origin.document.file
    }

    /// The number of snapping steps in a metre.
    fn steps_per_metre(&self) -> f32 {
        if self.snaps { 1.0 } else { 10.0 }
    }

    fn fit(&mut self, screen: Vec2) {
        let points = self.draft.file().path.iter().map(|point| point.position());
        let corners = self.preview.track().bounds.corners().into_iter();
        let floor = corners.filter(|_| self.preview.is_current);
        self.canvas.fit(Rect::around(points.chain(floor)), spacing::road_area(screen), screen);
    }

    /// The current track, if it can be raced. Otherwise it shows the first error.
    fn raceable(&mut self, context: &mut Context) -> Option<Entry> {
        self.refresh();
        let entry = &self.preview.entry;
        let entry = entry.inspection.raceable().map(|_| entry.clone());
        if entry.is_none() {
            self.show_finding(0, context);
        }
        entry
    }

    /// Brings the preview up to date. The finding on show stays for as long as it holds.
    fn refresh(&mut self) {
        let shown = self.finding.and_then(|index| self.preview.findings().get(index));
        let shown = shown.map(|finding| finding.problem.clone());
        if self.preview.follow(&self.draft) {
            let mut findings = self.preview.findings().iter();
            self.finding = shown.and_then(|shown| findings.position(|it| it.continues(&shown)));
            self.bots = None;
        }
    }

    /// The laps of the selected item, if it has any to set.
    fn chosen_laps(&self) -> Option<&Laps> {
        self.draft.chosen()?.item.laps(self.draft.file())
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn layout(&self, context: &Context) -> Node {
        match (self.panel, self.chosen_laps()) {
            (Some(Panel::Palette), _) => panels::palette(
                self.preview.is_current && !self.draft.file().is_open_floor(),
                context,
            ),
            (Some(Panel::Details), _) => panels::details(self.draft.file(), context),
            (Some(Panel::Laps), Some(laps)) => panels::laps(laps, self.draft.file(), context),
            (None, _) | (Some(Panel::Laps), None) => workbench::page(self, context),
        }
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        self.cancel_gesture();
        let change = self.carry_out(action.get()?, context);
        // Undo can restore a selection, but the details are about the whole track.
        if self.panel == Some(Panel::Details) {
            self.draft.select([]);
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
            _ if self.tool != Tool::Select || !self.draft.selection().is_empty() => {
                self.finding = None;
                Choice::Pick(Tool::Select)
            }
            _ if self.finding.take().is_some() => return None,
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
                self.pointers.is_over_panel = is_on_panel && pointer.id.is_mouse();
                if !(lands && is_on_panel)
                    && let Some(number) =
                        self.point(pointer, keys::is_shifted(context), context.size())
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
        // No tick runs here to use up a tap, which would keep the gamepad's cursor gliding.
        context.forget_taps();
        None
    }

    fn advance_behind(&mut self, seconds: f32, context: &mut Context) {
        self.refresh();
        // The editor can open before the screen's size is known.
        if self.canvas.needs_fitting(context.size()) {
            self.fit(context.size());
        }
        // An undo or a reload can take away the item whose laps were being picked.
        if self.panel == Some(Panel::Laps) && self.chosen_laps().is_none() {
            self.panel = None;
        }
        self.preview.advance(seconds, &self.draft);
        self.bots.iter_mut().for_each(|bots| bots.advance(seconds));
        self.keep_unsaved_work(context);
    }

    fn scene(&self, context: &Context) -> Option<Scene<'_>> {
        let game = self.bots.as_ref().map_or(&self.preview.game, |bots| &bots.runner.game);
        let role = Role::Plan(self.canvas.floor_behind(context.display().bleed(), context.size()));
        let still =
            Scene { is_player: false, is_rough: self.preview.is_rough, role, ..Scene::of(game, 0) };
        Some(match self.bots.is_none() && self.preview.is_lively() {
            true => Scene { pace: 1.0, blend: self.preview.clock.blend(), ..still },
            false => still,
        })
    }

    fn is_busy(&self, _context: &Context) -> bool {
        self.bots.as_ref().is_some_and(|bots| !bots.runner.game.has_ended())
    }

    fn holds_work(&self) -> bool {
        true
    }
}
