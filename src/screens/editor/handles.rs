//! The handles that show, and what a press at a place would take hold of.

use super::{Editor, Tool};
use crate::editor::{Grip, Item};
use crate::math::{Rect, Vec2};

/// The least distance between a handle and whatever it would otherwise hide, in layout units.
const SPACING: f32 = 18.0;
/// An item with more handles in view than this shows none, as they would be too dense to use.
const MAX_HANDLES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub struct Handle {
    pub item: Item,
    pub grip: Grip,
    pub at: Vec2,
}

impl Editor {
    /// The handles in view: the selection's first, then those of the path and the routes. While
    /// several things are being selected, only points have handles.
    pub fn handles(&self, screen: Vec2) -> Vec<Handle> {
        let (file, selection) = (self.draft.file(), self.draft.selection());
        let is_several = self.tool == Tool::Several || selection.len() > 1;
        let view = self.canvas.floor_behind(Rect::new(Vec2::ZERO, screen), screen);
        let own = selection.iter().filter(|part| !is_several || part.corner.is_some());
        let mut items = Vec::from_iter(own.map(|part| part.item));
        items.dedup();
        items.extend(Vec::from_iter(Item::roads(file).filter(|road| !items.contains(road))));
        items.retain(|_| matches!(self.tool, Tool::Select | Tool::Several));
        let handles = items.into_iter().flat_map(|item| {
            let corner = self.draft.chosen().filter(|it| it.item == item).and_then(|it| it.corner);
            let mut grips = item.geometry(file).map_or(Vec::new(), |geometry| {
                geometry.grips(corner, SPACING / self.canvas.scale())
            });
            grips.retain(|&(grip, at)| {
                view.contains(at) && (!is_several || matches!(grip, Grip::Corner(_)))
            });
            if grips.len() > MAX_HANDLES {
                grips.clear();
            }
            grips.into_iter().map(move |(grip, at)| Handle { item, grip, at })
        });
        handles.collect()
    }

    /// The items at a point of the screen, topmost first. `reach` is in layout units.
    pub(super) fn stack_at(&self, point: Vec2, reach: f32, screen: Vec2) -> Vec<Item> {
        let at = self.canvas.to_floor(point, screen);
        Item::under(self.draft.file(), at, reach / self.canvas.scale())
    }

    /// What a press at `point` would take hold of: a handle, or else the body of `item`.
    pub(super) fn under(
        &self,
        item: Option<Item>,
        point: Vec2,
        reach: f32,
        screen: Vec2,
    ) -> Option<Handle> {
        let (at, reach) = (self.canvas.to_floor(point, screen), reach / self.canvas.scale());
        let body = item.and_then(|item| {
            Some(Handle { item, grip: Grip::Body, at: item.whole().position(self.draft.file())? })
        });
        // An item's middle competes with the handles, or an item on the centre line could not be
        // picked. It gives way to a handle of its own.
        let handles = self.handles(screen);
        let middle = body.filter(|body| {
            !handles.iter().any(|own| own.item == body.item && own.at.distance(body.at) < 0.1)
        });
        let near = middle.into_iter().chain(handles).filter(|it| it.at.distance(at) <= reach);
        near.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at))).or(body)
    }

    /// Where a finding's sign is shown: beside its place, to leave that free to be picked.
    pub fn sign_for(&self, at: Vec2, screen: Vec2) -> Vec2 {
        self.canvas.to_screen(at, screen) + Vec2::new(SPACING, -1.6 * SPACING)
    }

    pub(super) fn finding_under(&self, point: Vec2, screen: Vec2) -> Option<usize> {
        let is_near = |at: Vec2| self.sign_for(at, screen).distance(point) < SPACING;
        self.preview.findings().iter().position(|finding| finding.at.is_some_and(is_near))
    }
}
