//! A screen that has been laid out.

use macroquad::color::Color;

use super::{Action, Bar, Icon, Label, Lines, Surface, TARGET};
use crate::math::{Rect, Vec2};

pub struct Page<P> {
    /// In the order of drawing.
    pub items: Vec<Item<P>>,
    pub buttons: Vec<Button>,
    pub scroll: Option<Scroll>,
    /// The room that is left for the scene behind, if the screen says.
    pub stage: Option<Rect>,
    /// The areas that did not fit in their parents. The tests keep this empty.
    pub overflows: Vec<Rect>,
}

pub struct Item<P> {
    pub content: Content<P>,
    pub area: Rect,
    /// The factor by which its lengths have been scaled.
    pub zoom: f32,
    pub scrolls: bool,
    /// The index of the button that it is part of.
    pub button: Option<usize>,
}

pub enum Content<P> {
    Surface(Surface),
    /// The slab of the item's button.
    Face,
    Text(Label, Lines),
    Icon {
        icon: Icon,
        colour: Color,
        is_flipped: bool,
    },
    Bar(Bar),
    Picture(P),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub action: Action,
    pub label: String,
    pub area: Rect,
    /// For a slider, the line along which its knob runs.
    pub rail: Option<Rect>,
    pub scrolls: bool,
    pub is_lit: bool,
    pub is_enabled: bool,
    pub is_default: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Scroll {
    /// The part of the screen through which the content shows.
    pub viewport: Rect,
    /// How far the content can move up, and how far it has.
    pub range: f32,
    pub offset: f32,
}

impl Scroll {
    /// Whether too little shows at a time for the list to be used.
    pub fn is_cramped(self) -> bool {
        self.range > 0.0 && self.viewport.size().y < 1.5 * TARGET
    }
}

impl<P> Default for Page<P> {
    fn default() -> Page<P> {
        let (items, buttons, overflows) = Default::default();
        Page { items, buttons, scroll: None, stage: None, overflows }
    }
}

impl<P> Page<P> {
    /// Scrolls as near to `offset` as the content allows, and returns where that is.
    pub(super) fn scroll_to(&mut self, offset: f32) -> f32 {
        let Some(scroll) = &mut self.scroll else { return 0.0 };
        let offset = offset.clamp(0.0, scroll.range);
        let shift = Vec2::Y * (std::mem::replace(&mut scroll.offset, offset) - offset);
        let items = self.items.iter_mut().filter(|item| item.scrolls).map(|item| &mut item.area);
        let buttons = self.buttons.iter_mut().filter(|button| button.scrolls);
        for area in items.chain(buttons.map(|button| &mut button.area)) {
            *area = area.moved(shift);
        }
        offset
    }

    /// The part of `area` that scrolling has not hidden, if any.
    pub fn visible(&self, area: Rect, scrolls: bool) -> Option<Rect> {
        let Some(Scroll { viewport, .. }) = self.scroll.filter(|_| scrolls) else {
            return Some(area);
        };
        let part = Rect { min: area.min.max(viewport.min), max: area.max.min(viewport.max) };
        (part.size().min_element() > 0.0).then_some(part)
    }

    pub fn button_at(&self, point: Vec2) -> Option<&Button> {
        self.buttons.iter().rfind(|button| {
            self.visible(button.area, button.scrolls).is_some_and(|area| area.contains(point))
        })
    }

    /// The areas of the panels and buttons, which hide the scene behind them.
    pub fn solid_areas(&self) -> impl Iterator<Item = Rect> {
        let is_solid =
            |item: &&Item<P>| matches!(item.content, Content::Surface(_) | Content::Face);
        self.items.iter().filter(is_solid).filter_map(|item| self.visible(item.area, item.scrolls))
    }

    /// All its text, in reading order, with each label's lines joined.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.items.iter().filter_map(|item| match &item.content {
            Content::Text(_, lines) => Some(lines.lines.join(" ")),
            _ => None,
        })
    }
}
