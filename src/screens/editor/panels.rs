//! The editor's panels: what can be added, and the track's details.

use super::{Choice, Tool};
use crate::context::Context;
use crate::editor::{Field, Label, Placeable};
use crate::math::vec2;
use crate::screens::parts::sheet;
use crate::screens::{Node, Picture};
use crate::track::{Medal, TrackFile};
use crate::ui::Icon;
use crate::ui::palette::{INK, SLATE};
use crate::ui::widgets::*;
use crate::words::{Text, field_reading, text};

pub fn palette(context: &Context) -> Node {
    let cells = Placeable::all().map(|placeable| {
        let likeness = row([picture(Picture::Placeable(placeable)).size(vec2(40.0, 26.0))]);
        let name = label(placeable.into(), 11.5, INK).centred().max_lines(2);
        let content = column([likeness.justify_centre(), name]).gap(1.0).justify_centre();
        button_of(Choice::Pick(Tool::Place(placeable)), placeable.into(), content).padding(4.0, 5.0)
    });
    sheet(text!("editor-add"), grid(if context.is_portrait() { 3 } else { 6 }, 4.0, cells), context)
}

pub fn details(file: &TrackFile, context: &Context) -> Node {
    let names = [(Label::Name, text!("editor-name")), (Label::Author, text!("editor-author"))];
    let names = names.map(|(which, name)| {
        let value =
            Text::user(Some(which.read(file)).filter(|text| !text.is_empty()).unwrap_or("-"));
        let lines = [label(name.clone(), 11.0, SLATE), label(value, 16.0, INK)];
        button_of(
            Choice::Type(which),
            name,
            column(lines.map(|line| line.centred().one_line())).gap(0.0),
        )
    });
    let fields =
        [Field::Theme, Field::Rules, Field::Laps, Field::Width, Field::Corners, Field::Floor];
    let fields = fields.into_iter().chain(Medal::BEST_FIRST.map(Field::Medal));
    let steppers = fields.filter(|field| field.applies_to(file)).map(|field| {
        stepper(field.into(), field_reading(field, file, None), false, |by| Choice::Step(field, by))
    });
    let export =
        if context.launch.is_browser { text!("editor-download") } else { text!("editor-export") };
    let cells =
        names.into_iter().chain(steppers).chain([tool(Choice::Download, export, Icon::Download)]);
    sheet(
        text!("editor-details"),
        grid(if context.is_portrait() { 1 } else { 2 }, 5.0, cells),
        context,
    )
}
