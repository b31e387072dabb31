//! A screen's description of itself: a tree of rows, columns and what is in them.
//!
//! The methods are a small part of CSS's flexbox. Lengths are in layout units.

use std::any::Any;
use std::fmt::Debug;

use macroquad::color::Color;
use taffy::prelude::{auto, length, percent, zero};
use taffy::{AlignItems, FlexDirection, JustifyContent, Overflow, Position, Size, Style};

use super::{Action, Icon, Label};
use crate::math::{Rect, Vec2};
use crate::words::Text;

/// `P` is the type of the pictures that only the game knows how to draw.
///
/// It is boxed because every method moves it, and code to copy it whole would swell the download.
pub struct Node<P>(pub(super) Box<Parts<P>>);

pub(super) struct Parts<P> {
    pub kind: Kind<P>,
    pub style: Style,
    pub children: Vec<Node<P>>,
    pub surface: Option<Surface>,
    pub button: Option<Pressable>,
    /// Whether all inside it is mirrored in a right-to-left language; `None` is as its parent is.
    pub mirrors: Option<bool>,
}

pub(super) enum Kind<P> {
    Group,
    Text(Label),
    Icon {
        icon: Icon,
        colour: Color,
        is_flipped: bool,
    },
    Bar(Bar),
    Picture(P),
    /// Its child may be taller than it is. A page has at most one.
    Scroll,
    /// The room that is left for the scene behind, in which the camera keeps its subject.
    Stage,
    /// A tree that is laid out by itself, and scaled by `zoom` to fill `area`.
    Inset {
        area: Rect,
        zoom: f32,
        content: Node<P>,
    },
}

/// What lies behind a node's content.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// Flat, with rounded corners.
    Plate(Color),
    /// Raised, with a dark rim.
    Slab(Color),
    /// Flat, with square corners.
    Paper(Color),
}

#[derive(Clone, Debug)]
pub struct Bar {
    /// How full it is, from 0 to 1.
    pub share: f32,
    pub colour: Color,
    pub has_knob: bool,
    /// Shares at which it has a tick.
    pub ticks: Vec<f32>,
}

pub(super) struct Pressable {
    pub action: Action,
    pub label: Text,
    pub is_lit: bool,
    pub is_enabled: bool,
    pub is_default: bool,
}

impl<P> Node<P> {
    pub(super) fn of(kind: Kind<P>) -> Node<P> {
        // A centred child would otherwise keep its whole width, and not wrap.
        let style =
            Style { max_size: Size { width: percent(1.0), height: auto() }, ..Style::DEFAULT };
        Node(Box::new(Parts {
            kind,
            style,
            children: Vec::new(),
            surface: None,
            button: None,
            mirrors: None,
        }))
    }

    pub(super) fn group(
        direction: FlexDirection,
        children: impl IntoIterator<Item = Node<P>>,
    ) -> Node<P> {
        Node::of(Kind::Group).styled(|style| style.flex_direction = direction).with(children)
    }

    pub(super) fn scroll(content: Node<P>) -> Node<P> {
        Node::of(Kind::Scroll).with([content.rigid()]).styled(|style| {
            (style.flex_direction, style.overflow.y) = (FlexDirection::Column, Overflow::Hidden)
        })
    }

    fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.0.style);
        self
    }

    /// Adds children. An `Option` adds one or none.
    pub fn with(mut self, children: impl IntoIterator<Item = Node<P>>) -> Self {
        self.0.children.extend(children);
        self
    }

    pub fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }

    pub fn on(mut self, surface: Surface) -> Self {
        self.0.surface = Some(surface);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = length(gap))
    }

    pub fn padding(self, across: f32, down: f32) -> Self {
        let (across, down) = (length(across), length(down));
        self.styled(|style| {
            style.padding = taffy::Rect { left: across, right: across, top: down, bottom: down }
        })
    }

    /// A width that it keeps, whatever room there is.
    pub fn width(self, width: f32) -> Self {
        self.styled(|style| style.size.width = length(width)).min_width(width)
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|style| style.size.height = length(height)).min_height(height)
    }

    pub fn size(self, size: Vec2) -> Self {
        self.width(size.x).height(size.y)
    }

    pub fn min_width(self, width: f32) -> Self {
        self.styled(|style| style.min_size.width = length(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|style| style.min_size.height = length(height))
    }

    pub fn max_height(self, height: f32) -> Self {
        self.styled(|style| style.max_size.height = length(height))
    }

    /// Takes an equal share of its row or column, or more if its content needs that.
    pub fn fill(self) -> Self {
        self.styled(|style| (style.flex_grow, style.flex_basis) = (1.0, zero()))
    }

    /// Takes what its content needs, and a share of what is then left.
    pub fn grow(self) -> Self {
        self.styled(|style| style.flex_grow = 1.0)
    }

    /// Never gives up room to its neighbours.
    pub fn rigid(self) -> Self {
        self.styled(|style| style.flex_shrink = 0.0)
    }

    /// Centres its children across its direction, in place of stretching them.
    pub fn align_centre(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::CENTER)
    }

    pub fn align_start(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::FLEX_START)
    }

    pub fn align_end(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::FLEX_END)
    }

    /// Gathers its children in the middle, along its direction.
    pub fn justify_centre(self) -> Self {
        self.styled(|style| style.justify_content = JustifyContent::CENTER)
    }

    pub fn justify_end(self) -> Self {
        self.styled(|style| style.justify_content = JustifyContent::FLEX_END)
    }

    /// Reverses the children, as a left-handed layout does.
    pub fn reversed_if(mut self, is_reversed: bool) -> Self {
        if is_reversed {
            self.0.children.reverse();
        }
        self
    }

    /// Has it laid out from the right in a language that is read from there.
    pub fn mirrorable(mut self) -> Self {
        self.0.mirrors = Some(true);
        self
    }

    /// For what has a left and a right of its own, inside something that is mirrorable.
    pub fn unmirrored(mut self) -> Self {
        self.0.mirrors = Some(false);
        self
    }

    /// An overlay covers the nearest node above it that is marked so.
    pub(super) fn holding_overlays(self) -> Self {
        self.styled(|style| style.position = Position::Relative)
    }

    /// Covers its parent, and takes no room from its neighbours.
    pub(super) fn overlaid(self) -> Self {
        self.styled(|style| {
            (style.position, style.inset, style.size) = (Position::Absolute, zero(), percent(1.0));
            style.min_size = auto();
        })
    }
}

/// For text. These do nothing to any other node.
impl<P> Node<P> {
    fn labelled(mut self, change: impl FnOnce(&mut Label)) -> Self {
        if let Kind::Text(label) = &mut self.0.kind {
            change(label);
        }
        self
    }

    /// Raises all the text in this tree to at least `size`.
    pub(super) fn raise_small_print(&mut self, size: f32) {
        match &mut self.0.kind {
            Kind::Text(label) => label.size = label.size.max(size),
            Kind::Inset { content, .. } => content.raise_small_print(size),
            _ => self.0.children.iter_mut().for_each(|child| child.raise_small_print(size)),
        }
    }

    pub fn centred(self) -> Self {
        self.labelled(|label| label.align = 0.5)
    }

    pub fn right_aligned(self) -> Self {
        self.labelled(|label| label.align = 1.0)
    }

    pub fn max_lines(self, lines: usize) -> Self {
        self.labelled(|label| label.max_lines = lines)
    }

    pub fn one_line(self) -> Self {
        self.max_lines(1)
    }

    /// Adds an outline, so that it can be read over any background.
    pub fn outlined(self) -> Self {
        self.labelled(|label| label.is_outlined = true)
    }

    pub fn optional(self) -> Self {
        self.labelled(|label| label.is_optional = true)
    }

    pub fn swollen(self, swell: f32) -> Self {
        self.labelled(|label| label.swell = swell)
    }
}

/// For buttons.
impl<P> Node<P> {
    /// Makes this node a button, whose `label` is its name whatever it shows. If it holds a [`Bar`]
    /// with a knob, it is a slider.
    pub fn pressable(mut self, action: impl Any + Debug, label: Text) -> Self {
        let action = Action::new(action);
        let button =
            Pressable { action, label, is_lit: false, is_enabled: true, is_default: false };
        self.0.button = Some(button);
        self
    }

    fn pressed(mut self, change: impl FnOnce(&mut Pressable)) -> Self {
        self.0.button.as_mut().map(change);
        self
    }

    /// Shows it as switched on, or as the current choice.
    pub fn lit_if(self, is_lit: bool) -> Self {
        self.pressed(|button| button.is_lit = is_lit)
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        self.pressed(|button| button.is_enabled = is_enabled)
    }

    /// Gives it the focus until the player moves that.
    pub fn default_if(self, is_default: bool) -> Self {
        self.pressed(|button| button.is_default = is_default)
    }
}
