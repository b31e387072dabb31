//! The editor's bars of buttons, and its line of help.

use super::{Choice, Editor, Panel, Tool, overlay};
use crate::context::Context;
use crate::controls::{InputKind, Key};
use crate::editor::{Field, Item, Kind, Placeable};
use crate::math::{Rect, Vec2, vec2};
use crate::screens::parts::notice;
use crate::screens::{Node, Picture};
use crate::track::Severity;
use crate::ui::palette::{INK, ORANGE, RED, WHITE, YELLOW};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN, TARGET, is_portrait};
use crate::words::{Text, dotted, field_reading, measure, problem_briefly, text};

/// The gap between buttons is small, so that six fit across the narrowest phone.
const GAP: f32 = 3.0;
const STEP: f32 = TARGET + GAP;

/// The part of the screen that the buttons leave.
pub fn clear(screen: Vec2) -> Rect {
    let bars = if is_portrait(screen) { 2.0 } else { 1.0 };
    Rect { min: vec2(STEP + 12.0, bars * STEP) + MARGIN, max: screen - MARGIN - vec2(0.0, 30.0) }
}

pub fn page(editor: &Editor, context: &Context) -> Node {
    let is_roomy = context.is_roomy() && context.size().x >= 700.0;
    let sized = |button: Node| if is_roomy { button.min_width(56.0) } else { button.width(TARGET) };
    let [files, trials, tools] =
        [files(editor), trials(editor), tools(editor)].map(|bar| bar.into_iter().map(sized));
    let (files, trials, tools) =
        (row(files).gap(GAP), row(trials).gap(GAP), column(tools).gap(GAP).rigid());

    let (words, is_urgent) = hint(editor, context);
    let hint = pill(words, 12.0, if is_urgent { YELLOW } else { WHITE });
    let foot = column([hint]).with(selection_bar(editor, context)).gap(GAP).align_centre();
    let notice =
        row(notice(context).map(|notice| column([notice]).min_width(0.0))).justify_centre();
    let page = if context.is_portrait() {
        let rest = column([trials.justify_end(), notice]).gap(GAP).fill().min_width(0.0);
        column([files, row([tools, rest]).gap(GAP), spacer(), foot])
    } else {
        let rest = column([notice, spacer(), foot]).gap(0.0).fill().min_width(0.0);
        column([row([files, spacer(), trials]).gap(0.0), row([tools, rest]).gap(GAP).fill()])
    };
    // The track is dimmed if it is not the current draft, or is about to be replaced.
    let shade =
        (!editor.preview.is_current || editor.tool == Tool::Sketch).then_some(Picture::Shade(0.45));
    let marks = shade.into_iter().chain([Picture::Shapes(overlay::shapes(editor, context))]);
    layers(marks.map(picture).chain([page.gap(GAP).padding(MARGIN, MARGIN)]))
}

fn files(editor: &Editor) -> Vec<Node> {
    let save_colour = if editor.has_unsaved_work() { RED } else { INK };
    vec![
        tool(Choice::Leave, text!("editor-exit"), Icon::Back),
        tool(Choice::Undo, text!("editor-undo"), Icon::Undo).enabled_if(editor.draft.can_undo()),
        tool_of(Choice::Redo, text!("editor-redo"), flipped_icon(Icon::Undo, 21.0, INK))
            .enabled_if(editor.draft.can_redo()),
        tool_of(Choice::Save, text!("save"), icon(Icon::Save, 21.0, save_colour)),
        tool(Choice::Share, text!("share"), Icon::Share),
        tool(Choice::Open(Panel::Details), text!("editor-track"), Icon::Sliders),
    ]
}

fn trials(editor: &Editor) -> Vec<Node> {
    let findings = editor.preview.findings();
    let check = match findings.first().map(|worst| worst.problem.severity) {
        None => tool(Choice::NextFinding, text!("editor-check"), Icon::Tick),
        Some(severity) => {
            let sign =
                icon(Icon::Warning, 22.0, if severity == Severity::Error { RED } else { ORANGE });
            tool_of(Choice::NextFinding, Text::figure(findings.len()), sign)
                .pressable(Choice::NextFinding, text!("editor-check"))
        }
    };
    vec![
        check,
        tool(Choice::Bots, text!("editor-bots"), Icon::Bot).lit_if(editor.bots.is_some()),
        tool(Choice::Drive, text!("editor-drive"), Icon::Cart),
        tool(Choice::Race, text!("editor-race"), Icon::Flag),
    ]
}

fn tools(editor: &Editor) -> Vec<Node> {
    vec![
        tool(Choice::Open(Panel::Palette), text!("editor-add"), Icon::Plus)
            .lit_if(matches!(editor.tool, Tool::Place(_))),
        tool(Choice::Pick(Tool::Sketch), text!("editor-sketch"), Icon::Sketch)
            .lit_if(editor.tool == Tool::Sketch),
        tool(Choice::Reverse, text!("editor-reverse"), Icon::Reverse),
        tool(Choice::Snap, text!("editor-snap"), Icon::Grid).lit_if(editor.snaps),
        tool(Choice::Fit, text!("editor-fit"), Icon::Fit),
    ]
}

/// The selection's fields and buttons. They get out of the way of a drag.
fn selection_bar(editor: &Editor, context: &Context) -> Option<Node> {
    let top = context.size().y - STEP * if context.is_portrait() { 3.0 } else { 2.0 };
    let chosen =
        editor.draft.selection().filter(|_| editor.dragged_at().is_none_or(|at| at.y < top))?;
    let steppers = Field::of(chosen).iter().map(|&field| {
        let reading = field_reading(field, editor.draft.file(), Some(chosen));
        dark_panel(stepper(field.into(), reading, true, |by| Choice::Step(field, by)))
            .padding(0.0, 0.0)
            .width(192.0)
    });
    let first = match chosen.item {
        Item::PATH => tool(Choice::StartHere, text!("editor-start"), Icon::Flag),
        _ => tool(Choice::Duplicate, text!("editor-copy"), Icon::Copy),
    };
    let buttons = [first, tool(Choice::Delete, text!("delete"), Icon::Trash)]
        .map(|button| button.width(TARGET));
    let steppers = if context.is_portrait() { column(steppers) } else { row(steppers) };
    Some(row([steppers.gap(GAP)]).with(buttons).gap(GAP).align_end())
}

/// The line of help, and whether it asks the author to do something.
fn hint(editor: &Editor, context: &Context) -> (Text, bool) {
    let asked = match editor.tool {
        Tool::Sketch => text!("editor-hint-sketch"),
        Tool::Place(Placeable::Route) => text!("editor-hint-route"),
        Tool::Place(Placeable::Point) => text!("editor-hint-point"),
        Tool::Place(placeable) => text!("editor-hint-place", what = Text::from(placeable)),
        Tool::Select if let Some(bots) = &editor.bots => bots.summary(),
        Tool::Select => {
            match editor.preview.findings().first().filter(|_| !editor.preview.is_current) {
                Some(first) => problem_briefly(&first.problem),
                None => return (advice(editor, context), false),
            }
        }
    };
    (asked, true)
}

fn advice(editor: &Editor, context: &Context) -> Text {
    let (advice, keys) = match editor.draft.selection().map(|chosen| chosen.item) {
        Some(Item::PATH) => (text!("editor-hint-corner"), text!("editor-keys-corner")),
        Some(Item { kind: Kind::Shelf, .. }) => {
            (text!("editor-hint-shelf"), text!("editor-keys-shelf"))
        }
        Some(Item { kind: Kind::Prop | Kind::Till, .. }) => {
            (text!("editor-hint-prop"), text!("editor-keys-prop"))
        }
        Some(_) => {
            let [smaller, larger] =
                ['[', ']'].map(|place| context.control_name(Key::Char(place).into()));
            (
                text!("editor-hint-item"),
                text!("editor-keys-item", smaller = smaller, larger = larger),
            )
        }
        None => {
            let about = [Text::user(&editor.draft.file().name), measure(editor.preview.track())];
            (
                dotted([Text::joined(", ", about), text!("editor-hint-none")]),
                text!("editor-keys-none"),
            )
        }
    };
    let controls = match context.controls.input_kind {
        InputKind::Pad => Some(text!("editor-keys-pad")),
        InputKind::Keys | InputKind::Mouse if context.is_roomy() => Some(keys),
        _ => None,
    };
    dotted([advice].into_iter().chain(controls))
}
