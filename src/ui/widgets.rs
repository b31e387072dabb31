//! The parts that screens are built from.

use std::any::Any;
use std::fmt::Debug;

use macroquad::color::Color;
use taffy::FlexDirection;

use super::node::Kind;
use super::palette::{INK, SLATE, STEEL, WHITE};
use super::{Back, Bar, GAP, Icon, Label, Node, Surface, TARGET};
use crate::math::{Rect, Vec2};
use crate::words::{Text, text};

pub fn row<P>(children: impl IntoIterator<Item = Node<P>>) -> Node<P> {
    Node::group(FlexDirection::Row, children).gap(GAP)
}

pub fn column<P>(children: impl IntoIterator<Item = Node<P>>) -> Node<P> {
    Node::group(FlexDirection::Column, children).gap(GAP)
}

/// A row whose children are of one width, as far as their content allows.
pub fn even_row<P>(children: impl IntoIterator<Item = Node<P>>) -> Node<P> {
    row(children.into_iter().map(|child| column([child.grow()]).fill()))
}

/// Rows of equal cells. A short last row keeps the same width of cell.
pub fn grid<P>(columns: usize, gap: f32, cells: impl IntoIterator<Item = Node<P>>) -> Node<P> {
    let (mut cells, mut rows) = (cells.into_iter().peekable(), Vec::new());
    while cells.peek().is_some() {
        let line = (0..columns).map(|_| column(cells.next().map(Node::grow)).fill().min_width(0.0));
        rows.push(row(line).gap(gap));
    }
    column(rows).gap(gap)
}

/// Children that lie over one another, each as large as the whole.
pub fn layers<P>(children: impl IntoIterator<Item = Node<P>>) -> Node<P> {
    column(children.into_iter().map(Node::overlaid)).holding_overlays()
}

/// Lays `content` out by itself, and scales it by `zoom` to fill `area` of the screen.
pub fn inset<P>(area: Rect, zoom: f32, content: Node<P>) -> Node<P> {
    Node::of(Kind::Inset { area, zoom, content })
}

pub fn scroll<P>(content: Node<P>) -> Node<P> {
    // The padding leaves room for the lowest button's shadow.
    Node::scroll(column([content]).padding(0.0, 2.0))
}

pub fn spacer<P>() -> Node<P> {
    Node::of(Kind::Group).fill()
}

/// A spacer in which the camera keeps its subject.
pub fn stage<P>() -> Node<P> {
    Node::of(Kind::Stage).fill()
}

pub fn label<P>(text: Text, size: f32, colour: Color) -> Node<P> {
    Node::of(Kind::Text(Label {
        text,
        size,
        colour,
        align: 0.0,
        max_lines: usize::MAX,
        is_outlined: false,
        is_optional: false,
        swell: 1.0,
    }))
}

pub fn picture<P>(picture: P) -> Node<P> {
    Node::of(Kind::Picture(picture))
}

pub fn icon<P>(icon: Icon, side: f32, colour: Color) -> Node<P> {
    Node::of(Kind::Icon { icon, colour, is_flipped: false }).size(Vec2::splat(side))
}

/// An icon that faces the other way, as Redo's does from Undo's.
pub fn flipped_icon<P>(icon: Icon, side: f32, colour: Color) -> Node<P> {
    Node::of(Kind::Icon { icon, colour, is_flipped: true }).size(Vec2::splat(side))
}

pub fn bar<P>(share: f32, colour: Color) -> Node<P> {
    Node::of(Kind::Bar(Bar { share, colour, has_knob: false, ticks: Vec::new() })).height(7.0)
}

/// A bar with a knob. It makes the button that holds it a slider.
pub fn rail<P>(share: f32, colour: Color, ticks: Vec<f32>) -> Node<P> {
    column([Node::of(Kind::Bar(Bar { share, colour, has_knob: true, ticks })).height(6.0)])
        .padding(7.0, 5.0)
}

/// A dark panel, on which light text can be read over any scene.
pub fn dark_panel<P>(content: Node<P>) -> Node<P> {
    content.on(Surface::Plate(INK.with_alpha(0.94))).padding(10.0, 7.0)
}

pub fn pill<P>(text: Text, size: f32, colour: Color) -> Node<P> {
    dark_panel(column([label(text, size, colour).centred().max_lines(3)])).padding(12.0, 5.0)
}

/// Makes `content` a button that is at least as tall as a finger needs.
pub fn button_of<P>(action: impl Any + Debug, name: Text, content: Node<P>) -> Node<P> {
    content.padding(8.0, 5.0).min_height(TARGET).pressable(action, name)
}

pub fn button<P>(action: impl Any + Debug, name: Text) -> Node<P> {
    let words = label(name.clone(), 17.0, INK).centred().max_lines(2);
    button_of(action, name, column([words]).justify_centre())
}

/// A square button that shows only a picture.
pub fn icon_button<P>(action: impl Any + Debug, name: Text, face: Node<P>) -> Node<P> {
    column([face]).align_centre().justify_centre().size(Vec2::splat(TARGET)).pressable(action, name)
}

pub fn back_button<P>() -> Node<P> {
    icon_button(Back, text!("back"), icon(Icon::Back, 24.0, INK))
}

/// A small button with a picture over its name. The name is left out where it does not fit.
pub fn tool_of<P>(action: impl Any + Debug, name: Text, face: Node<P>) -> Node<P> {
    let caption = label(name.clone(), 11.5, INK).centred().one_line().optional();
    let content = column([row([face]).justify_centre(), caption]).gap(1.0).justify_centre();
    button_of(action, name, content).padding(4.0, 3.0).min_width(TARGET)
}

pub fn tool<P>(action: impl Any + Debug, name: Text, picture: Icon) -> Node<P> {
    tool_of(action, name, icon(picture, 21.0, INK))
}

/// A wide button with a picture, a name, and a line that says what it is for.
pub fn card<P>(action: impl Any + Debug, picture: Icon, name: Text, line: Text) -> Node<P> {
    let words = column([label(name.clone(), 17.0, INK).max_lines(2), label(line, 11.5, SLATE)]);
    let content = row([icon(picture, 28.0, INK), words.gap(0.0).fill()]).gap(10.0).align_centre();
    button_of(action, name, content).padding(12.0, 6.0)
}

/// A named value with buttons that step it down and up. `step` makes their actions, from -1 and 1.
pub fn stepper<P, A: Any + Debug>(
    name: Text,
    reading: Text,
    is_on_dark: bool,
    step: impl Fn(isize) -> A,
) -> Node<P> {
    let colours = if is_on_dark { [STEEL, WHITE] } else { [SLATE, INK] };
    let words = column([
        label(name.clone(), 11.5, colours[0]).centred().max_lines(2),
        label(reading, 15.0, colours[1]).centred().max_lines(2),
    ]);
    row([
        icon_button(
            step(-1),
            text!("step-down", name = name.clone()),
            flipped_icon(Icon::Play, 17.0, INK),
        ),
        words.gap(0.0).fill(),
        icon_button(step(1), text!("step-up", name = name), icon(Icon::Play, 17.0, INK)),
    ])
    .gap(2.0)
    .align_centre()
}
