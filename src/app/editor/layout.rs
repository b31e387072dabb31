//! Where the editor's buttons go.

use super::{EditorAction, EditorPanel, EditorScreen, Tool, Typing};
use crate::app::layout::{self, Dialog, MARGIN, TARGET, is_portrait};
use crate::app::{Action, Button, Sheet};
use crate::editor::{Field, Item, Label, Placeable};
use crate::math::{Rect, Vec2, vec2};
use crate::track::{Medal, TrackFile};

/// The gap between buttons is small, so that six fit across the narrowest phone.
const GAP: f32 = 4.0;
const STEP: f32 = TARGET + GAP;
const DETAILS_ON_PAGE: usize = 8;

#[derive(Default)]
pub struct EditorLayout {
    pub buttons: Vec<Button>,
    /// Where each field's value is shown, between its two buttons.
    pub readings: Vec<(Field, Rect)>,
    /// The place for a line of help, above whatever is along the bottom.
    pub hint: Rect,
}

enum Detail {
    Stepped(Field),
    Button(EditorAction),
}

/// The part of the screen that the buttons leave.
pub fn clear(screen: Vec2) -> Rect {
    Rect {
        min: vec2(MARGIN + STEP, EditorLayout::below_bar(screen)),
        max: screen - vec2(MARGIN, MARGIN + 30.0),
    }
}

impl EditorLayout {
    pub fn below_bar(screen: Vec2) -> f32 {
        MARGIN + STEP * if is_portrait(screen) { 2.0 } else { 1.0 }
    }

    pub fn dialog(screen: Vec2) -> Dialog {
        layout::dialog(screen, vec2(280.0, 60.0), 3)
    }

    pub fn covers(&self, point: Vec2) -> bool {
        self.readings.iter().any(|(_, area)| area.grown(GAP).contains(point))
    }

    fn place(&mut self, action: EditorAction, area: Rect) {
        self.buttons.push(Button { action: Action::Editor(action), area });
    }

    fn line(&mut self, actions: &[EditorAction], first: Vec2, along: Vec2) {
        for (index, &action) in actions.iter().enumerate() {
            self.place(action, Rect::new(first + along * STEP * index as f32, Vec2::splat(TARGET)));
        }
    }

    fn stepper(&mut self, field: Field, area: Rect) {
        let side = vec2(TARGET, area.size().y);
        self.place(EditorAction::Step(field, -1), Rect::new(area.min, side));
        self.place(EditorAction::Step(field, 1), Rect::new(area.max - side, side));
        self.readings.push((
            field,
            Rect { min: area.min + Vec2::X * TARGET, max: area.max - Vec2::X * TARGET },
        ));
    }
}

impl EditorScreen {
    pub fn layout(&self, screen: Vec2, can_unlist: bool) -> EditorLayout {
        use EditorAction::*;
        let (mut layout, sheet, upright) =
            (EditorLayout::default(), Sheet::on(screen), is_portrait(screen));
        let cells = |across: (usize, usize)| {
            tight_grid(sheet.body, if upright { across.1 } else { across.0 })
        };
        match &self.panel {
            None => return self.workbench(screen),
            Some(panel @ (EditorPanel::Leaving | EditorPanel::Conflict)) => {
                let choices = if *panel == EditorPanel::Leaving {
                    [SaveAndLeave, Discard, Close]
                } else {
                    [SaveCopy, LoadFile, Close]
                };
                choices
                    .into_iter()
                    .zip(EditorLayout::dialog(screen).rows)
                    .for_each(|(action, area)| layout.place(action, area));
                return layout;
            }
            Some(EditorPanel::Palette) => {
                let (count, areas) = (Placeable::all().count(), cells((6, 4)));
                Placeable::all()
                    .zip(areas(count))
                    .for_each(|(placeable, area)| layout.place(Pick(Tool::Place(placeable)), area));
            }
            Some(EditorPanel::Typing(_)) => {
                let (count, areas) = (Typing::keycaps(upright).count(), cells((10, 5)));
                Typing::keycaps(upright)
                    .zip(areas(count))
                    .for_each(|(cap, area)| layout.place(Press(cap), area));
            }
            Some(EditorPanel::Details(page)) => {
                let details = details(self.draft.file(), can_unlist && self.origin.path.is_some());
                let pages = details.len().div_ceil(DETAILS_ON_PAGE);
                let shown = details.chunks(DETAILS_ON_PAGE).nth(page % pages).unwrap_or_default();
                for (detail, area) in shown.iter().zip(cells((2, 1))(DETAILS_ON_PAGE)) {
                    match *detail {
                        Detail::Stepped(field) => layout.stepper(field, area),
                        Detail::Button(action) => layout.place(action, area),
                    }
                }
                if pages > 1 {
                    layout.place(
                        OpenDetails((page + 1) % pages),
                        Rect::new(sheet.heading.at(1.0, 0.0), Vec2::splat(TARGET)),
                    );
                }
            }
        }
        layout.place(Close, sheet.close);
        layout
    }

    fn workbench(&self, screen: Vec2) -> EditorLayout {
        use EditorAction::*;
        let (mut layout, corner, upright) =
            (EditorLayout::default(), Vec2::splat(MARGIN), is_portrait(screen));
        layout.line(&[Leave, Undo, Redo, Save, Share, OpenDetails(0)], corner, Vec2::X);
        let trials = if upright {
            corner + vec2(2.0 * STEP, STEP)
        } else {
            vec2(screen.x - MARGIN - 4.0 * STEP + GAP, MARGIN)
        };
        layout.line(&[NextFinding, Bots, Drive, Race], trials, Vec2::X);
        layout.line(
            &[OpenPalette, Pick(Tool::Sketch), Reverse, Snap, Fit],
            corner + Vec2::Y * STEP,
            Vec2::Y,
        );

        let left = MARGIN + if upright { 0.0 } else { STEP };
        let mut bottom = Rect { min: vec2(left, screen.y - MARGIN), max: screen - MARGIN };
        // The selection's bar gets out of the way of a drag.
        let bar_top = bottom.min.y - STEP * if upright { 3.0 } else { 2.0 };
        let is_clear = self.dragged_at().is_none_or(|at| at.y < bar_top);
        if let Some(chosen) = self.draft.selection().filter(|_| is_clear) {
            let fields = Field::of(chosen);
            let actions: &[_] =
                if chosen.item == Item::PATH { &[StartHere, Delete] } else { &[Duplicate, Delete] };
            let buttons = actions.len() as f32 * STEP;
            let beside = if upright && fields.len() > 1 { 0.0 } else { buttons };
            let width = ((bottom.size().x + GAP - beside) / fields.len() as f32).min(196.0);
            let first = vec2(
                bottom.centre().x - (width * fields.len() as f32 + beside - GAP) / 2.0,
                bottom.max.y - TARGET,
            );
            for (index, &field) in fields.iter().enumerate() {
                layout.stepper(
                    field,
                    Rect::new(first + Vec2::X * width * index as f32, vec2(width - GAP, TARGET)),
                );
            }
            let after = first + Vec2::X * width * fields.len() as f32;
            layout.line(
                actions,
                if beside > 0.0 { after } else { after - vec2(buttons, STEP) },
                Vec2::X,
            );
            bottom.min.y -= if beside > 0.0 { STEP } else { 2.0 * STEP };
        }
        layout.hint = Rect::new(bottom.min - vec2(0.0, 26.0), vec2(bottom.size().x, 26.0));
        layout
    }
}

fn details(file: &TrackFile, can_unlist: bool) -> Vec<Detail> {
    let labels = [Label::Name, Label::Author].map(EditorAction::Type);
    let fields =
        [Field::Theme, Field::Rules, Field::Laps, Field::Width, Field::Corners, Field::Floor];
    let files =
        [EditorAction::Download].into_iter().chain(can_unlist.then_some(EditorAction::Unlist));

    let mut details = Vec::from_iter(labels.map(Detail::Button));
    details.extend(
        fields
            .into_iter()
            .chain(Medal::BEST_FIRST.map(Field::Medal))
            .filter(|field| field.applies_to(file))
            .map(Detail::Stepped),
    );
    details.extend(files.map(Detail::Button));
    details
}

/// A function that divides `area` into a given number of cells, in rows of `columns`.
fn tight_grid(area: Rect, columns: usize) -> impl Fn(usize) -> Vec<Rect> {
    move |count| {
        let step = (area.size() + GAP) / vec2(columns as f32, count.div_ceil(columns) as f32);
        let cell = |index: usize| {
            Rect::new(
                area.min + step * vec2((index % columns) as f32, (index / columns) as f32),
                step - GAP,
            )
        };
        (0..count).map(cell).collect()
    }
}
