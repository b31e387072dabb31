//! The mouse and fingers on the floor: picking, dragging, sketching, panning and pinching.

use super::{Editor, Tool};
use crate::controls::{Phase, Pointer, PointerId};
use crate::editor::{Edit, Grip, Item, Kind, Placeable};
use crate::math::{Rect, Vec2};

/// In layout units: how near a pointer must be to grab a handle, and how far a press moves before
/// it is a drag.
const MOUSE_REACH: f32 = 13.0;
const FINGER_REACH: f32 = 24.0;
const SLOP: f32 = 4.0;
/// The least distance between a handle and whatever it would otherwise hide.
const SPACING: f32 = 18.0;
/// An item with more handles in view than this shows none, as they would be too dense to use.
const MAX_HANDLES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub struct Handle {
    pub item: Item,
    pub grip: Grip,
    pub at: Vec2,
}

#[derive(Default)]
pub struct Pointers {
    /// The pointers that are down and their screen positions, in the order that they landed.
    down: Vec<(PointerId, Vec2)>,
    hover: Option<Vec2>,
    gesture: Option<Gesture>,
    /// Where on the floor the gesture began, and whether it has since moved.
    start: Vec2,
    has_moved: bool,
}

enum Gesture {
    /// A click on nothing selects nothing, but a pinch or the right button keeps the selection.
    Pan {
        deselects: bool,
    },
    Drag(Item, Grip),
    Place(Placeable),
    Sketch(Vec<Vec2>),
}

impl Editor {
    /// The handles in view: the selection's first, then those of the path and the routes.
    pub fn handles(&self, screen: Vec2) -> Vec<Handle> {
        let (file, chosen) = (self.draft.file(), self.draft.selection());
        let view = self.canvas.floor_behind(Rect::new(Vec2::ZERO, screen), screen);
        let roads = [Item::PATH].into_iter().chain(Kind::Route.items(file));
        let items = chosen
            .map(|chosen| chosen.item)
            .into_iter()
            .chain(roads.filter(|&road| chosen.is_none_or(|chosen| chosen.item != road)));
        let handles = items.filter(|_| self.tool == Tool::Select).flat_map(|item| {
            let corner =
                chosen.filter(|chosen| chosen.item == item).and_then(|chosen| chosen.corner);
            let grips = item
                .geometry(file)
                .map(|geometry| geometry.grips(corner, SPACING / self.canvas.scale()));
            let mut grips =
                Vec::from_iter(grips.into_iter().flatten().filter(|(_, at)| view.contains(*at)));
            if grips.len() > MAX_HANDLES {
                grips.clear();
            }
            grips.into_iter().map(move |(grip, at)| Handle { item, grip, at })
        });
        handles.collect()
    }

    /// The handle or item that a press at `point` would grab.
    fn under(&self, point: Vec2, reach: f32, screen: Vec2) -> Option<Handle> {
        let (at, reach, file) =
            (self.canvas.to_floor(point, screen), reach / self.canvas.scale(), self.draft.file());
        let body = Item::at(file, at, reach).and_then(|item| {
            Some(Handle { item, grip: Grip::Body, at: item.geometry(file)?.centre() })
        });
        // An item's middle competes with the handles, or an item on the centre line could not be
        // picked.
        let near = body
            .into_iter()
            .chain(self.handles(screen))
            .filter(|handle| handle.at.distance(at) <= reach);
        near.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at))).or(body)
    }

    pub fn hovered(&self, screen: Vec2) -> Option<Handle> {
        self.under(
            self.pointers
                .hover
                .filter(|_| self.pointers.gesture.is_none() && self.tool == Tool::Select)?,
            MOUSE_REACH,
            screen,
        )
    }

    /// The mouse's position on the screen.
    pub fn cursor(&self) -> Option<Vec2> {
        self.pointers.hover
    }

    /// Where on the screen something is being dragged.
    pub(super) fn dragged_at(&self) -> Option<Vec2> {
        let holds = matches!(self.pointers.gesture, Some(Gesture::Drag(..) | Gesture::Place(_)));
        self.pointers.down.first().filter(|_| holds).map(|&(_, at)| at)
    }

    /// The line being drawn.
    pub fn stroke(&self) -> &[Vec2] {
        if let Some(Gesture::Sketch(stroke)) = &self.pointers.gesture { stroke } else { &[] }
    }

    /// Cancels the gesture in progress, and forgets the pointers that are down.
    pub(super) fn cancel_gesture(&mut self) {
        self.draft.cancel();
        self.pointers = Pointers { hover: self.pointers.hover, ..Pointers::default() };
    }

    /// Returns the index of any finding whose sign has been pressed.
    pub(super) fn point(
        &mut self,
        Pointer { id, phase, position }: Pointer,
        screen: Vec2,
    ) -> Option<usize> {
        self.pointers.hover = id.is_mouse().then_some(position);
        // The mouse reports all its movement as its left button's.
        let is_it = |own: PointerId| {
            own == id || (phase == Phase::Moved && own.is_mouse() && id.is_mouse())
        };
        match (phase, self.pointers.down.iter().position(|&(own, _)| is_it(own))) {
            (Phase::Down, _)
                if self.tool == Tool::Select
                    && self.pointers.down.is_empty()
                    && let Some(finding) = self.finding_under(position, screen) =>
            {
                return Some(finding);
            }
            (Phase::Down, known) => {
                known.map(|index| self.pointers.down.remove(index));
                self.pointers.down.push((id, position));
                self.land(id, position, screen);
            }
            (_, None) => {}
            (Phase::Cancelled, _) => self.cancel_gesture(),
            (Phase::Moved, Some(index)) => self.slide(index, position, screen),
            (Phase::Up, Some(index)) => {
                self.slide(index, position, screen);
                self.pointers.down.remove(index);
                if self.pointers.down.is_empty() {
                    self.lift();
                }
            }
        }
        None
    }

    fn land(&mut self, id: PointerId, position: Vec2, screen: Vec2) {
        let reach = if id.is_mouse() { MOUSE_REACH } else { FINGER_REACH };
        self.draft.cancel();
        (self.pointers.start, self.pointers.has_moved) =
            (self.canvas.to_floor(position, screen), false);
        self.pointers.gesture = Some(match self.tool {
            _ if id == PointerId::RightButton || self.pointers.down.len() > 1 => {
                Gesture::Pan { deselects: false }
            }
            Tool::Sketch | Tool::Place(Placeable::Route) => {
                Gesture::Sketch(vec![self.pointers.start])
            }
            Tool::Place(placeable) => Gesture::Place(placeable),
            Tool::Select => match self.under(position, reach, screen) {
                Some(Handle { item, grip, .. }) => {
                    self.draft.select(Some(grip.selects(item, self.draft.file())));
                    Gesture::Drag(item, grip)
                }
                None => Gesture::Pan { deselects: true },
            },
        });
        self.try_gesture(self.pointers.start);
    }

    fn slide(&mut self, index: usize, position: Vec2, screen: Vec2) {
        // The middle of the fingers, and how far they are from it.
        let spread = |down: &[(PointerId, Vec2)]| {
            let bounds = Rect::around(down.iter().map(|(_, at)| *at));
            (bounds.centre(), bounds.size().length().max(SLOP))
        };
        let before = spread(&self.pointers.down);
        self.pointers.down[index].1 = position;
        let (after, at) = (spread(&self.pointers.down), self.canvas.to_floor(position, screen));
        self.pointers.has_moved |= at.distance(self.pointers.start) * self.canvas.scale() > SLOP;
        match &mut self.pointers.gesture {
            Some(Gesture::Pan { deselects }) => {
                *deselects &= before.0.distance(after.0) < 1.0;
                self.canvas.pan_and_zoom(before.0, after.0, after.1 / before.1, screen);
            }
            Some(Gesture::Sketch(stroke)) => stroke.push(at),
            _ => self.try_gesture(if self.pointers.has_moved { at } else { self.pointers.start }),
        }
    }

    fn try_gesture(&mut self, end: Vec2) {
        let (start, parts) = (self.pointers.start, self.parts());
        match self.pointers.gesture {
            Some(Gesture::Drag(item, grip))
                if self.pointers.has_moved || matches!(grip, Grip::Gap(_)) =>
            {
                self.draft.try_out(&Edit::Drag { item, grip, start, end, parts });
            }
            Some(Gesture::Place(placeable)) => {
                let track = self.preview.track();
                let along = track.station(track.place_near(start)).forward;
                self.draft.try_out(&Edit::Place { placeable, start, end, along, parts });
            }
            _ => {}
        }
    }

    fn lift(&mut self) {
        let (parts, revision) = (self.parts(), self.draft.revision());
        match self.pointers.gesture.take() {
            Some(Gesture::Pan { deselects: true }) => self.draft.select(None),
            Some(Gesture::Sketch(stroke)) => {
                self.draft.apply(&Edit::Sketch {
                    stroke,
                    is_route: self.tool != Tool::Sketch,
                    parts,
                });
                // If the stroke changed nothing, the sketch tool stays selected for another try.
                self.tool =
                    if self.draft.revision() == revision { self.tool } else { Tool::Select };
            }
            Some(Gesture::Place(_)) => self.tool = Tool::Select,
            _ => {}
        }
        self.draft.commit();
    }

    /// Where a finding's sign is shown: beside its place, to leave that free to be picked.
    pub fn sign_for(&self, at: Vec2, screen: Vec2) -> Vec2 {
        self.canvas.to_screen(at, screen) + Vec2::new(SPACING, -1.6 * SPACING)
    }

    fn finding_under(&self, point: Vec2, screen: Vec2) -> Option<usize> {
        let is_near = |at: Vec2| self.sign_for(at, screen).distance(point) < SPACING;
        self.preview.findings().iter().position(|finding| finding.at.is_some_and(is_near))
    }
}
