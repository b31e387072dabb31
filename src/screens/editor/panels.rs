//! The editor's panels: what can be added, the track's details, and an item's laps.

use std::collections::BTreeSet;

use super::dock::entry;
use super::{Choice, Tool};
use crate::context::Context;
use crate::editor::{Heading, Label, Placeable, readings};
use crate::math::vec2;
use crate::screens::parts::{sheet, wide_sheet};
use crate::screens::{Node, Picture};
use crate::sorting::gathered;
use crate::track::file::DEFAULT_LAPS;
use crate::track::limits::MAX_LISTED_LAPS;
use crate::track::{Laps, TrackFile};
use crate::ui::Icon;
use crate::ui::palette::{INK, SLATE};
use crate::ui::widgets::*;
use crate::words::{Text, name_of_lap, text};

/// The widest that the palette gets, and the least width of a button in it.
const PALETTE_WIDTH: f32 = 900.0;
const CELL_WIDTH: f32 = 84.0;

pub fn palette(can_change_level: bool, context: &Context) -> Node {
    let cell = |placeable: Placeable| {
        let likeness = row([picture(Picture::Placeable(placeable)).size(vec2(40.0, 26.0))]);
        let name = label(placeable.into(), 11.5, INK).centred().max_lines(2);
        let content = column([likeness.justify_centre(), name]).gap(1.0).justify_centre();
        button_of(Choice::Pick(Tool::Place(placeable)), placeable.into(), content)
            .padding(4.0, 5.0)
            .enabled_if(
                can_change_level || !matches!(placeable, Placeable::Bridge | Placeable::Underpass),
            )
    };
    let columns = (((context.size().x.min(PALETTE_WIDTH) - 36.0) / CELL_WIDTH) as usize).max(1);
    let groups = Heading::ALL.map(|heading| {
        let cells = grid(columns, 4.0, heading.placeables().into_iter().map(cell));
        column([label(heading.into(), 14.0, SLATE), cells]).gap(1.0)
    });
    let title = label(text!("editor-add"), 22.0, INK).centred();
    wide_sheet(title, column(groups), PALETTE_WIDTH, context)
}

pub fn details(file: &TrackFile, context: &Context) -> Node {
    let names = [(Label::Name, text!("editor-name")), (Label::Author, text!("editor-author"))];
    let names = names.map(|(which, name)| {
        let value = Some(which.read(file)).filter(|text| !text.is_empty()).unwrap_or("-");
        entry(Choice::Type(which), name, Text::user(value))
    });
    let steppers = readings(file, None).into_iter().map(|(field, reading)| {
        stepper(field.into(), reading.into(), false, |by| Choice::Step(field, by as i32))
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

/// A switch for each of the race's laps, and for any other that is listed.
pub fn laps(Laps(listed): &Laps, file: &TrackFile, context: &Context) -> Node {
    let count = file.laps.unwrap_or(DEFAULT_LAPS).min(MAX_LISTED_LAPS as u32) as i32;
    let laps = gathered::<BTreeSet<_>, _>((1..=count).chain([-1]).chain(listed.iter().copied()));
    let (from_start, from_end): (Vec<i32>, Vec<i32>) = laps.into_iter().partition(|&lap| lap >= 0);
    let switches = from_start.into_iter().chain(from_end).map(|lap| {
        button(Choice::ToggleLap(Some(lap)), name_of_lap(lap)).lit_if(listed.contains(&lap))
    });
    let every =
        button(Choice::ToggleLap(None), text!("field-laps-every")).lit_if(listed.is_empty());
    let switches = grid(if context.is_portrait() { 2 } else { 4 }, 5.0, switches);
    sheet(text!("field-on-laps"), column([every, switches]), context)
}
