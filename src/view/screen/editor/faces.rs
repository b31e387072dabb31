//! What the editor's buttons show.

use crate::app::{App, EditorAction, EditorPanel, EditorScreen, Keycap, Tool};
use crate::editor::{Field, Label, Placeable};
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{Floor, PropKind, Severity, printable};
use crate::view::art::{Sprite, sprites::*};
use crate::view::paint::Paint;
use crate::view::palette::{INK, ORANGE, RED, SLATE, WHITE};
use crate::view::screen::widgets::captioned;
use crate::view::text::label;
use crate::view::theme_art::pattern;

pub fn is_lit(editor: &EditorScreen, action: EditorAction) -> bool {
    match action {
        EditorAction::Pick(tool) => tool == editor.tool,
        EditorAction::OpenPalette => matches!(editor.tool, Tool::Place(_)),
        EditorAction::Snap => editor.snaps,
        EditorAction::Bots => editor.bots.is_some(),
        _ => false,
    }
}

pub fn button_face(
    paint: &mut Paint,
    app: &App,
    editor: &EditorScreen,
    action: EditorAction,
    area: Rect,
) {
    use EditorAction::*;
    let facing = |way: i32| Pose { position: area.centre(), forward: Vec2::X * way as f32 };
    let opacity = paint.opacity;
    if (action == Undo && !editor.draft.can_undo()) || (action == Redo && !editor.draft.can_redo())
    {
        paint.opacity *= 0.3;
    }
    let (icon, text) = match (action, &editor.panel) {
        (Pick(Tool::Place(placeable)), _) => return placeable_face(paint, editor, placeable, area),
        (Step(Field::Theme | Field::Floor | Field::Kind | Field::Shape, by), _) => {
            return paint.sprite(ICON_BACK, facing(-by), Vec2::splat(0.7), INK);
        }
        (OpenDetails(_), Some(_)) => (Some(ICON_MORE), "More"),
        (Step(_, by), _) => (Some(if by < 0 { ICON_MINUS } else { ICON_PLUS }), ""),
        (Type(which), _) => {
            let text =
                Some(printable(which.read(editor.draft.file()))).filter(|text| !text.is_empty());
            let name = if which == Label::Name { "Name" } else { "Author" };
            label(name, 11.0, SLATE).centred().draw(paint, area.centre() - vec2(0.0, 10.0));
            label(text.as_deref().unwrap_or("-"), 16.0, INK)
                .centred()
                .within(area.size().x - 16.0)
                .draw(paint, area.centre() + vec2(0.0, 8.0));
            return;
        }
        (Press(Keycap::Letter(' ')), _) => (None, "Space"),
        (Press(Keycap::Letter(letter)), Some(EditorPanel::Typing(typing))) => {
            return captioned(paint, None, &typing.cased(letter).to_string(), area);
        }
        (Press(Keycap::Erase), _) => (None, "←"),
        (Press(_), _) => (None, "↑"),
        (NextFinding, _) => return check_face(paint, editor, area),
        (Redo, _) => {
            paint.sprite(
                ICON_UNDO,
                Pose::new(area.centre() - vec2(0.0, 7.0), 0.0),
                vec2(-0.72, 0.72),
                INK,
            );
            caption(paint, "Redo", area);
            return paint.opacity = opacity;
        }
        (Save, _) => {
            if editor.has_unsaved_work() {
                paint.disc(area.at(0.82, 0.2), 4.5, RED);
            }
            (Some(ICON_SAVE), "Save")
        }
        (Leave, _) => (Some(ICON_BACK), "Exit"),
        (Undo, _) => (Some(ICON_UNDO), "Undo"),
        (Share, _) => (Some(ICON_SHARE), "Share"),
        (OpenDetails(_), None) => (Some(ICON_SLIDERS), "Track"),
        (Download, _) => {
            (Some(ICON_DOWNLOAD), if app.is_in_browser() { "Download" } else { "Export a copy" })
        }
        (Unlist, _) => (Some(ICON_TRASH), "Delete from this browser"),
        (Bots, _) => (Some(ICON_BOT), "Bots"),
        (Drive | DriveFromCursor, _) => (Some(ICON_CART), "Drive"),
        (Race, _) => (Some(ICON_FLAG), "Race"),
        (OpenPalette, _) => (Some(ICON_PLUS), "Add"),
        (Pick(_), _) => (Some(ICON_SKETCH), "Sketch"),
        (Reverse, _) => (Some(ICON_REVERSE), "Reverse"),
        (Snap, _) => (Some(ICON_GRID), "Snap"),
        (Fit, _) => (Some(ICON_FIT), "Fit"),
        (Duplicate, _) => (Some(ICON_COPY), "Copy"),
        (Delete, _) => (Some(ICON_TRASH), "Delete"),
        (StartHere, _) => (Some(ICON_FLAG), "Start"),
        (Close, Some(EditorPanel::Leaving | EditorPanel::Conflict)) => (None, "Keep editing"),
        (Close, Some(EditorPanel::Typing(_))) => (Some(ICON_TICK), "Done"),
        (Close, _) => (Some(ICON_BACK), ""),
        (SaveAndLeave, _) => (None, "Save"),
        (Discard, _) => (None, "Discard"),
        (SaveCopy, _) => (None, "Save mine as a copy"),
        (LoadFile, _) => (None, "Load the file"),
    };
    captioned(paint, icon, text, area);
    paint.opacity = opacity;
}

fn caption(paint: &mut Paint, text: &str, area: Rect) {
    label(text, 11.5, INK)
        .centred()
        .within(area.size().x - 9.0)
        .draw(paint, area.centre() + vec2(0.0, (area.size().y / 4.0).max(12.0)));
}

fn check_face(paint: &mut Paint, editor: &EditorScreen, area: Rect) {
    let findings = editor.preview.findings();
    let Some(worst) = findings.first() else {
        return captioned(paint, Some(ICON_TICK), "Check", area);
    };
    paint.icon(
        ICON_WARNING,
        area.centre() - vec2(0.0, 7.0),
        0.8,
        if worst.problem.severity == Severity::Error { RED } else { ORANGE },
    );
    caption(paint, &findings.len().to_string(), area);
}

/// A palette button's picture: a floor or a prop as it looks on the track, or else an icon.
fn placeable_face(paint: &mut Paint, editor: &EditorScreen, placeable: Placeable, area: Rect) {
    let at = area.centre() - vec2(0.0, 8.0);
    let mut likeness =
        |sprite: Sprite| paint.icon(sprite, at, 26.0 / sprite.extent.size().max_element(), WHITE);
    match placeable {
        Placeable::Zone(floor) => {
            let [a, b, c, d] = Rect::centred(at, vec2(40.0, 22.0)).corners();
            let metres = if floor == Floor::Boost { 11.0 } else { 16.0 };
            paint.pattern(
                &[a, b, c, a, c, d],
                pattern(floor, editor.preview.track()),
                Pose { position: a, forward: Vec2::X / metres },
                WHITE,
            );
            paint.outline(&[a, b, c, d], 2.0, INK);
        }
        Placeable::Prop(PropKind::Cans) => likeness(CAN),
        Placeable::Prop(PropKind::Box) => likeness(BOX),
        Placeable::Prop(PropKind::Cone) => likeness(CONE),
        Placeable::Prop(PropKind::Soda) => likeness(BOTTLE),
        Placeable::Prop(PropKind::Cart) => paint.icon(ICON_CART, at, 0.9, INK),
        Placeable::Island(kind) => {
            let sprite = [SHELF_A, FREEZER_A, PILLAR, TILL][kind as usize];
            paint.icon(sprite, at, 24.0 / sprite.extent.size().y, WHITE);
        }
        Placeable::Point => paint.icon(ICON_POINT, at, 0.9, INK),
        Placeable::Route => paint.icon(ICON_ROUTE, at, 0.9, INK),
        Placeable::Area => paint.icon(ICON_AREA, at, 0.9, INK),
        Placeable::Ramp => paint.icon(ICON_RAMP, at, 0.9, INK),
        Placeable::Slope => paint.icon(ICON_SLOPE, at, 0.9, INK),
        Placeable::Magnet => paint.icon(ICON_MAGNET, at, 0.9, INK),
        Placeable::Travelator => paint.icon(ICON_BELT, at, 0.9, INK),
    }
    caption(paint, &placeable.name(), area);
}
