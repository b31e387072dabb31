//! The editor's panels and its line of help.

mod faces;
mod overlay;

pub use faces::{button_face, is_lit};

use super::sheet;
use super::widgets::{HUD_PANEL, pill, slab};
use crate::app::{App, EditorLayout, EditorPanel, EditorScreen, Sheet, Tool};
use crate::controls::InputKind;
use crate::editor::{Item, Kind, Placeable};
use crate::math::{Rect, vec2};
use crate::track::printable;
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, INK, SKY, SLATE, STEEL, WHITE, YELLOW};
use crate::view::text::label;

/// Whether no button has the focus. Only the editor's panels, apart from typing, act as menus.
pub fn has_no_focus(editor: &EditorScreen) -> bool {
    matches!(editor.panel, None | Some(EditorPanel::Typing(_)))
}

pub fn draw(paint: &mut Paint, app: &App, editor: &EditorScreen) {
    let layout = app.editor_layout(editor);
    match &editor.panel {
        None => {
            overlay::draw(paint, app, editor);
            let (text, is_urgent) = hint(
                editor,
                app.controls.input_kind == InputKind::Touch,
                layout.hint.size().x > 500.0,
            );
            pill(
                paint,
                &text,
                12.0,
                if is_urgent { YELLOW } else { WHITE },
                layout.hint.centre(),
                layout.hint.size().x,
            );
        }
        Some(EditorPanel::Palette) => sheet(paint, app, "Add"),
        Some(EditorPanel::Details(_)) => sheet(paint, app, "This track"),
        Some(EditorPanel::Typing(typing)) => {
            sheet(paint, app, "");
            let field = Sheet::on(app.size()).heading;
            let field = Rect { min: field.min + vec2(8.0, 0.0), max: field.max + vec2(48.0, 0.0) };
            slab(paint, field, 0.0, WHITE);
            let (text, left, room) = (
                printable(&typing.text),
                field.at(0.0, 0.5) + vec2(12.0, 0.0),
                field.size().x - 28.0,
            );
            let words = label(&text, 22.0, INK).within(room);
            let end = left + vec2(words.width(paint).min(room) + 2.0, 0.0);
            let marked = Rect::around([if typing.is_selected { left } else { end }, end]);
            paint.rounded(
                Rect::centred(marked.centre(), vec2(marked.size().x + 3.0, 28.0)),
                1.5,
                SKY,
            );
            words.draw(paint, left);
        }
        Some(EditorPanel::Leaving) => question(
            paint,
            app,
            "Save your work?",
            ["This track has changes", "that are not saved."],
        ),
        Some(EditorPanel::Conflict) => question(
            paint,
            app,
            "The file has changed",
            ["Something else has written to it.", "If you load it, Undo brings yours back."],
        ),
    }
    for &(field, area) in &layout.readings {
        let (on_sheet, room) = (editor.panel.is_some(), area.size().x - 6.0);
        if !on_sheet {
            paint.rounded(
                Rect::centred(area.centre(), area.size() + vec2(40.0, 0.0)),
                4.0,
                HUD_PANEL,
            );
        }
        let reading = field.reading(editor.draft.file(), editor.draft.selection());
        label(&field.name(), 11.0, if on_sheet { SLATE } else { STEEL })
            .centred()
            .within(room)
            .draw(paint, area.centre() - vec2(0.0, 10.0));
        label(&reading, 16.0, if on_sheet { INK } else { WHITE })
            .centred()
            .within(room)
            .draw(paint, area.centre() + vec2(0.0, 8.0));
    }
}

fn question(paint: &mut Paint, app: &App, heading: &str, lines: [&str; 2]) {
    let dialog = EditorLayout::dialog(app.size());
    slab(paint, dialog.panel, 5.0, CREAM);
    label(heading, 28.0, INK)
        .centred()
        .within(dialog.heading.size().x)
        .draw(paint, dialog.heading.centre());
    for (line, down) in lines.into_iter().zip([0.25, 0.65]) {
        label(line, 15.0, SLATE)
            .centred()
            .within(dialog.body.size().x)
            .draw(paint, dialog.body.at(0.5, down));
    }
}

/// The line of help, and whether it asks the author to do something.
fn hint(editor: &EditorScreen, is_touch: bool, is_wide: bool) -> (String, bool) {
    let (file, press, has_keys) =
        (editor.draft.file(), if is_touch { "Tap" } else { "Click" }, is_wide && !is_touch);
    let with_keys = |text: &str, keys: &str| {
        if has_keys { format!("{text}  ·  {keys}") } else { text.to_owned() }
    };
    let asked = match editor.tool {
        Tool::Sketch => "Draw one lap, from the start line".to_owned(),
        Tool::Place(Placeable::Route) => "Draw from the road to a later place on it".to_owned(),
        Tool::Place(Placeable::Point) => format!("{press} where the path should go"),
        Tool::Place(placeable) => {
            format!("{}: {} to place it, or drag", placeable.name(), press.to_lowercase())
        }
        Tool::Select if let Some(bots) = &editor.bots => bots.summary(),
        Tool::Select
            if !editor.preview.is_current
                && let Some(first) = editor.preview.findings().first() =>
        {
            printable(first.problem.message.split(';').next().unwrap_or_default())
        }
        Tool::Select => {
            let text = match editor.draft.selection().map(|chosen| chosen.item) {
                Some(Item::PATH) => with_keys(
                    "Drag the point, or the square for its width",
                    "arrows nudge  ·  T drives from the cursor",
                ),
                Some(Item { kind: Kind::Prop, .. }) => {
                    with_keys("Drag it, or its lever to turn it", "Q E turn  ·  Ctrl+D copies")
                }
                Some(_) => with_keys(
                    "Drag it, or its handles",
                    "Q E turn  ·  [ ] resize  ·  Ctrl+D copies",
                ),
                None => {
                    let about = format!(
                        "{:.24}, {}  ·  drag a point, or + for a new one",
                        printable(&file.name),
                        editor.preview.track().measure()
                    );
                    with_keys(&about, "wheel zooms  ·  T drives from the cursor")
                }
            };
            return (text, false);
        }
    };
    (asked, true)
}
