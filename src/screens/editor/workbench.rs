//! The editor's bars of buttons. They and the dock keep to the edges, and leave the rest to the road.

use super::spacing::{DOCK_WIDTH, GAP, ROOMY, dock_height};
use super::{Choice, Editor, Panel, Tool, dock, overlay};
use crate::context::Context;
use crate::editor::{Item, Part};
use crate::screens::parts::notice;
use crate::screens::{Node, Picture};
use crate::ui::palette::{INK, RED};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN, Surface, TARGET};
use crate::words::{Text, text};

pub fn page(editor: &Editor, context: &Context) -> Node {
    let is_roomy = context.is_roomy() && context.size().x >= 700.0;
    let sized = |button: Node| button.width(if is_roomy { ROOMY } else { TARGET });
    let shared = |buttons: Vec<Node>| grid(buttons.len(), GAP, buttons).rigid();
    let fit = tool(Choice::Fit, text!("editor-fit"), Icon::Fit);
    let notice = row(notice(context).map(|notice| column([notice]).min_width(0.0)));
    let open = column([notice.justify_centre()]).fill().min_width(0.0).min_height(0.0);
    let (mut tools, actions) = (tools(editor), actions(editor, context));
    let dock = dock::panel(editor, context);
    let page = if context.is_portrait() {
        let mut trials = trials(editor);
        trials.push(fit);
        tools.extend(actions);
        let dock = dock.max_height(dock_height(context.size())).rigid();
        column([shared(files(editor)), shared(trials), open, dock, shared(tools)])
    } else {
        let [files, trials] =
            [files(editor), trials(editor)].map(|bar| row(bar.into_iter().map(sized)).gap(GAP));
        let tools = column(tools.into_iter().chain([fit]).map(sized)).gap(GAP).rigid();
        let side = column([shared(actions), dock.min_height(0.0)]).gap(GAP).width(DOCK_WIDTH);
        let top = row([files, spacer(), trials]).gap(0.0).rigid();
        column([top, row([tools, open, side]).gap(GAP).fill().min_height(0.0)])
    };
    // The track is dimmed if it is not the current draft, or is about to be replaced.
    let shade =
        (!editor.preview.is_current || editor.tool == Tool::Sketch).then_some(Picture::Shade(0.45));
    let marks = shade.into_iter().chain([Picture::Shapes(overlay::shapes(editor, context))]);
    layers(marks.map(picture).chain([page.gap(GAP).padding(MARGIN, MARGIN)]))
}

fn files(editor: &Editor) -> Vec<Node> {
    let dot = column([]).width(7.0).height(7.0).on(Surface::Plate(RED));
    let save = row([icon(Icon::Save, 21.0, INK)]).with(editor.has_unsaved_work().then_some(dot));
    vec![
        tool(Choice::Leave, text!("editor-exit"), Icon::Back),
        tool(Choice::Undo, text!("editor-undo"), Icon::Undo).enabled_if(editor.draft.can_undo()),
        tool_of(Choice::Redo, text!("editor-redo"), flipped_icon(Icon::Undo, 21.0, INK))
            .enabled_if(editor.draft.can_redo()),
        tool_of(Choice::Save, text!("save"), save.gap(1.0)),
        tool(Choice::Share, text!("share"), Icon::Share),
        tool(Choice::Open(Panel::Details), text!("editor-track"), Icon::Sliders),
    ]
}

fn trials(editor: &Editor) -> Vec<Node> {
    let findings = editor.preview.findings();
    let check = match findings.first().map(|worst| worst.sign()) {
        None => tool(Choice::NextFinding, text!("editor-check"), Icon::Tick),
        Some((shape, colour)) => {
            let sign = icon(shape, 22.0, colour);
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
        tool(Choice::Pick(Tool::Several), text!("editor-several"), Icon::Several)
            .lit_if(editor.tool == Tool::Several),
        tool(Choice::Snap, text!("editor-snap"), Icon::Grid).lit_if(editor.snaps),
    ]
}

/// What can be done to the selection, or to the whole track if nothing is selected.
fn actions(editor: &Editor, context: &Context) -> Vec<Node> {
    let selection = editor.draft.selection();
    if selection.is_empty() {
        return vec![
            tool(Choice::Pick(Tool::Sketch), text!("editor-sketch"), Icon::Sketch)
                .lit_if(editor.tool == Tool::Sketch),
            tool(Choice::Reverse, text!("editor-reverse"), Icon::Reverse),
            tool(Choice::Paste, text!("editor-paste"), Icon::Paste)
                .enabled_if(context.clipping.is_some()),
        ];
    }
    let can_copy = selection.iter().any(|part| part.item != Item::Path);
    let first = match editor.draft.chosen() {
        Some(Part { item: Item::Path, .. }) => {
            tool(Choice::StartHere, text!("editor-start"), Icon::Flag)
                .enabled_if(editor.draft.file().is_loop())
        }
        _ => tool(Choice::CopyAndDrop, text!("editor-copy"), Icon::Copy).enabled_if(can_copy),
    };
    let second = match editor.draft.chosen().and_then(|part| part.corner) {
        Some(_) => tool(Choice::Duplicate, text!("editor-add-point"), Icon::Point),
        None => {
            tool(Choice::Duplicate, text!("editor-duplicate"), Icon::Duplicate).enabled_if(can_copy)
        }
    };
    vec![first, second, tool(Choice::Delete, text!("delete"), Icon::Trash)]
}
