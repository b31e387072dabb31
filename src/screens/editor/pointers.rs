//! Following the mouse and the fingers on the floor, from landing to lifting.

use super::gestures::Gesture;
use super::handles::Handle;
use super::{Editor, Tool};
use crate::controls::{Phase, Pointer, PointerId};
use crate::editor::Part;
use crate::math::{Rect, Vec2};

/// In layout units: how near a pointer must be to grab a handle, and how far a press moves before
/// it is a drag.
const MOUSE_REACH: f32 = 13.0;
const FINGER_REACH: f32 = 24.0;
const SLOP: f32 = 4.0;

#[derive(Default)]
pub struct Pointers {
    /// The pointers that are down and their screen positions, in the order that they landed.
    down: Vec<(PointerId, Vec2)>,
    hover: Option<Vec2>,
    /// Whether the mouse is over the dock or a button.
    pub(super) is_over_panel: bool,
    pub(super) gesture: Option<Gesture>,
    /// Where on the screen the gesture began, and whether it has since moved.
    landed: Vec2,
    has_moved: bool,
    /// Where on the floor it began.
    pub(super) start: Vec2,
    /// The selection before the gesture, and what it becomes if the press is only a click.
    pub(super) held: Vec<Part>,
    pub(super) after_click: Option<Vec<Part>>,
    /// Where on the floor the last gesture was, if it was a click.
    pub(super) clicked: Option<Vec2>,
    /// Where a guide has caught what is being dragged.
    pub(super) caught: Option<Vec2>,
}

impl Editor {
    pub fn hovered(&self, screen: Vec2) -> Option<Handle> {
        let selects = matches!(self.tool, Tool::Select | Tool::Several);
        let point = self.cursor().filter(|_| self.pointers.gesture.is_none() && selects)?;
        let top = self.stack_at(point, MOUSE_REACH, screen).first().copied();
        self.under(top, point, MOUSE_REACH, screen)
    }

    /// The mouse's position on the screen, if it is over the floor.
    pub fn cursor(&self) -> Option<Vec2> {
        self.pointers.hover.filter(|_| !self.pointers.is_over_panel)
    }

    /// Cancels the gesture in progress, and forgets the pointers that are down.
    pub(super) fn cancel_gesture(&mut self) {
        self.draft.cancel();
        let Pointers { hover, is_over_panel, clicked, .. } = self.pointers;
        self.pointers = Pointers { hover, is_over_panel, clicked, ..Pointers::default() };
    }

    /// Returns the index of any finding whose sign has been pressed.
    pub(super) fn point(
        &mut self,
        pointer: Pointer,
        is_shifted: bool,
        screen: Vec2,
    ) -> Option<usize> {
        let Pointer { id, phase, position } = pointer;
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
                self.land(pointer, is_shifted, screen);
            }
            (_, None) => {}
            (Phase::Cancelled, _) => self.cancel_gesture(),
            (Phase::Moved, Some(index)) => self.slide(index, position, screen),
            (Phase::Up, Some(index)) => {
                self.slide(index, position, screen);
                self.pointers.down.remove(index);
                if self.pointers.down.is_empty() {
                    self.end_gesture(self.pointers.has_moved);
                }
            }
        }
        None
    }

    fn land(&mut self, Pointer { id, position, .. }: Pointer, is_shifted: bool, screen: Vec2) {
        self.draft.cancel();
        let pointers = &mut self.pointers;
        (pointers.landed, pointers.has_moved) = (position, false);
        pointers.start = self.canvas.to_floor(position, screen);
        (pointers.after_click, pointers.caught) = (None, None);
        if pointers.down.len() > 1 {
            // The first finger of a pinch did not mean to select what it landed on.
            self.draft.select(pointers.held.clone());
        }
        pointers.held = self.draft.selection().to_vec();
        if id == PointerId::RightButton || pointers.down.len() > 1 {
            return pointers.gesture = Some(Gesture::Pan);
        }
        let reach = if id.is_mouse() { MOUSE_REACH } else { FINGER_REACH };
        self.pointers.gesture = Some(self.begin_gesture(position, reach, is_shifted, screen));
        self.continue_gesture(None);
    }

    fn slide(&mut self, index: usize, position: Vec2, screen: Vec2) {
        // The middle of the fingers, and how far they are from it.
        let spread = |down: &[(PointerId, Vec2)]| {
            let bounds = Rect::around(down.iter().map(|(_, at)| *at));
            (bounds.centre(), bounds.size().length().max(SLOP))
        };
        let before = spread(&self.pointers.down);
        self.pointers.down[index].1 = position;
        let after = spread(&self.pointers.down);
        self.pointers.has_moved |= position.distance(self.pointers.landed) > SLOP;
        match self.pointers.gesture {
            Some(Gesture::Pan) if before != after => {
                self.canvas.pan_and_zoom(before.0, after.0, after.1 / before.1, screen)
            }
            _ if self.pointers.has_moved => {
                self.continue_gesture(Some(self.canvas.to_floor(position, screen)))
            }
            _ => {}
        }
    }
}
