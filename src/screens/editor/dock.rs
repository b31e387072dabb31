//! The dock beside the road: the selection's fields, what is wrong with it, and a line of help.

use super::spacing::GAP;
use super::{Choice, Editor, Panel, Tool, findings};
use crate::context::Context;
use crate::controls::{InputKind, Key};
use crate::editor::{Field, Item, Label, Part, Placeable, Reading, readings};
use crate::screens::Node;
use crate::track::List;
use crate::track::limits::MAX_NAME_CHARS;
use crate::ui::Surface;
use crate::ui::palette::{INK, SLATE, STEEL, WHITE, YELLOW};
use crate::ui::widgets::*;
use crate::words::{Text, measure, name_of_part, text};

/// The least width of a stepper that has room for its words.
const STEPPER_WIDTH: f32 = 170.0;

pub fn panel(editor: &Editor, context: &Context) -> Node {
    let content = match request(editor) {
        Some(request) => column([label(request, 14.0, YELLOW).centred()]),
        None => selection(editor, context),
    };
    dark_panel(column([scroll(content)])).padding(6.0, 4.0)
}

/// What the tool in hand asks the author to do, or how the bots are getting on.
fn request(editor: &Editor) -> Option<Text> {
    Some(match editor.tool {
        Tool::Sketch if editor.draft.file().is_loop() => text!("editor-hint-sketch"),
        Tool::Sketch => text!("editor-hint-sketch-ends"),
        Tool::Place(Placeable::Route) => text!("editor-hint-route"),
        Tool::Place(Placeable::Point) => text!("editor-hint-point"),
        Tool::Place(Placeable::Bridge) => text!("editor-hint-bridge"),
        Tool::Place(Placeable::Underpass) => text!("editor-hint-underpass"),
        Tool::Place(Placeable::Door(_)) => text!("editor-hint-door"),
        Tool::Place(Placeable::Mover(_)) => text!("editor-hint-new-mover"),
        Tool::Place(placeable) => text!("editor-hint-place", what = Text::from(placeable)),
        Tool::Select | Tool::Several => editor.bots.as_ref()?.summary(),
    })
}

fn selection(editor: &Editor, context: &Context) -> Node {
    let file = editor.draft.file();
    let title = match editor.draft.selection() {
        [] => {
            // A file that is being mended may have a name of any length.
            let name = Text::User(file.name.chars().take(MAX_NAME_CHARS).collect());
            Text::joined(", ", [name, measure(editor.preview.track())])
        }
        &[part] => name_of_part(part, file),
        parts => text!("editor-selected", count = parts.len()),
    };
    let columns =
        if context.is_portrait() { context.size().x / (STEPPER_WIDTH + 15.0) } else { 1.0 };
    let fields = editor.fields().into_iter().map(|(field, reading)| match field {
        Field::OnLaps | Field::Words => {
            entry(editor.adjust(field, 1), field.into(), reading.into())
        }
        _ => stepper(field.into(), reading.into(), true, |by| Choice::Step(field, by as i32))
            .on(Surface::Plate(SLATE.with_alpha(0.35))),
    });
    // A finding that was not asked for goes last, so that no field moves from under a finger.
    let asked = editor.finding.and_then(|index| findings::card(editor, index));
    let own = editor.own_finding().filter(|_| asked.is_none());
    column(asked)
        .with([label(title, 14.0, WHITE).centred().max_lines(2)])
        .with([grid(
            (columns as usize).max(1),
            if context.is_portrait() { 2.0 * GAP } else { GAP },
            fields,
        )])
        .with(own.and_then(|index| findings::card(editor, index)))
        .with([label(advice(editor, context), 11.5, STEEL).centred()])
        .gap(4.0)
}

/// A button that shows a value, and opens something in which to change it.
pub(super) fn entry(choice: Choice, name: Text, value: Text) -> Node {
    let lines = [label(name.clone(), 11.0, SLATE), label(value, 16.0, INK)];
    button_of(choice, name, column(lines.map(|line| line.centred().one_line())).gap(0.0))
}

impl Editor {
    /// The selection's fields. Several parts of one kind show the first one's, and step together.
    pub(super) fn fields(&self) -> Vec<(Field, Reading)> {
        let [first, rest @ ..] = self.draft.selection() else { return Vec::new() };
        if rest.iter().any(|part| part.item.list() != first.item.list()) {
            return Vec::new();
        }
        let mut fields = readings(self.draft.file(), Some(*first));
        let is_own = |field| matches!(field, Field::OnLaps | Field::Words | Field::Shape);
        fields.retain(|&(field, _)| rest.is_empty() || !is_own(field));
        fields
    }

    /// What a press on one of the selection's fields does.
    pub(super) fn adjust(&self, field: Field, by: i32) -> Choice {
        match (field, self.draft.chosen().map(|part| part.item)) {
            (Field::OnLaps, _) => Choice::Open(Panel::Laps),
            (Field::Words, Some(Item::Feature(_, index))) => Choice::Type(Label::Decor(index)),
            _ => Choice::Step(field, by),
        }
    }
}

fn advice(editor: &Editor, context: &Context) -> Text {
    let [smaller, larger] = ['[', ']'].map(|place| context.control_name(Key::Char(place).into()));
    let for_items = text!("editor-keys-item", smaller = smaller, larger = larger);
    let (advice, keys) = match editor.draft.selection() {
        [] if editor.tool == Tool::Several => {
            (text!("editor-hint-several"), text!("editor-keys-several"))
        }
        [] => (text!("editor-hint-none"), text!("editor-keys-none")),
        [_] if editor.tool == Tool::Several => (text!("editor-hint-several"), for_items),
        [Part { item: Item::Path | Item::Route(_), corner: Some(_) }] => {
            (text!("editor-hint-corner"), text!("editor-keys-corner"))
        }
        [part] => (part.item.list().map_or(text!("editor-hint-item"), advice_for), for_items),
        _ => (text!("editor-hint-together"), for_items),
    };
    let controls = match context.controls.input_kind {
        InputKind::Pad => Some(text!("editor-keys-pad")),
        InputKind::Keys | InputKind::Mouse if context.is_roomy() => Some(keys),
        _ => None,
    };
    Text::joined("\n", [advice].into_iter().chain(controls))
}

fn advice_for(list: List) -> Text {
    match list {
        List::Shelves => text!("editor-hint-shelf"),
        List::Props | List::Tills | List::Decor => text!("editor-hint-prop"),
        List::Doors => text!("editor-hint-posts"),
        List::Movers => text!("editor-hint-mover"),
        List::Regions => text!("editor-hint-region"),
        List::Areas
        | List::Slopes
        | List::Zones
        | List::Travelators
        | List::Pits
        | List::Ramps
        | List::Magnets
        | List::Islands => text!("editor-hint-item"),
    }
}
