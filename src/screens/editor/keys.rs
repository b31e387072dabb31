//! The editor's keyboard and wheel.

use std::f32::consts::PI;

use super::{Choice, Editor, Panel, Tool, spacing};
use crate::context::Context;
use crate::controls::{Control, Key};
use crate::editor::{Edit, Field, Item, Site};
use crate::math::Vec2;
use crate::screens::{Input, Response};
use crate::track::List;

const TURN_STEP: f32 = PI / 12.0;
const SIZE_STEP: f32 = 1.1;
/// The zoom factor for one notch of the wheel, or one key press.
const ZOOM_STEP: f32 = 1.2;
/// The distance that an arrow key pans, in layout units.
const PAN_STEP: f32 = 40.0;

pub fn is_shifted(context: &Context) -> bool {
    let is_held = |name| context.controls.switches.is_held(Key::Named(name).into());
    is_held("Left Shift") || is_held("Right Shift")
}

fn chord(key: Key, shift: bool, has_panel: bool, can_paste: bool) -> Option<Choice> {
    Some(match (key, shift) {
        (Key::Char('S'), _) => Choice::Save,
        (Key::Char('Z'), false) => Choice::Undo,
        (Key::Char('Z'), true) | (Key::Char('Y'), _) => Choice::Redo,
        _ if has_panel => return None,
        (Key::Char('A'), _) => Choice::SelectAll,
        (Key::Char('C'), _) => Choice::Copy,
        (Key::Char('X'), _) => Choice::Cut,
        // With nothing copied here, it pastes a link, as it does on any other screen.
        (Key::Char('V'), _) if can_paste => Choice::Paste,
        (Key::Char('D'), _) => Choice::Duplicate,
        (Key::Enter, _) => Choice::Race,
        _ => return None,
    })
}

impl Editor {
    /// The panels leave all but the chords to the menu.
    pub(super) fn keys(&mut self, input: Input, context: &Context) -> Response {
        let screen = context.size();
        let choice = match (input, self.panel) {
            (Input::Chord { key, shift }, panel) => {
                chord(key, shift, panel.is_some(), context.clipping.is_some())
            }
            (Input::Press { control: Control::Key(key), is_repeat }, None) => {
                let key = context.controls.layout.shortcut(key);
                self.hold_key(key, is_shifted(context), screen)
                    .or_else(|| (!is_repeat).then(|| self.shortcut(key, screen))?)
            }
            // Over the dock, the wheel scrolls that.
            (Input::Wheel(notches), None) if !self.pointers.is_over_panel => {
                let at = self.cursor().unwrap_or(spacing::road_area(screen).centre());
                self.canvas.pan_and_zoom(at, at, libm::powf(ZOOM_STEP, notches), screen);
                return Response::Used;
            }
            _ => None,
        };
        choice.map_or(Response::Ignored, Response::act)
    }

    fn shortcut(&mut self, key: Key, screen: Vec2) -> Option<Choice> {
        use Choice::*;
        Some(match key {
            Key::Enter if let Tool::Place(placeable) = self.tool => {
                let at = self.canvas.to_floor(spacing::road_area(screen).centre(), screen);
                self.cancel_gesture();
                self.draft.apply(&Edit::Place {
                    placeable,
                    start: at,
                    end: at,
                    site: Site::on(self.preview.track(), at),
                    per_metre: self.steps_per_metre(),
                });
                self.tool = Tool::Select;
                return None;
            }
            Key::Backspace | Key::Named("Delete") => Delete,
            Key::Char('A') => Open(Panel::Palette),
            Key::Char('B') => Bots,
            Key::Char('C') => NextFinding,
            Key::Char('F') => Fit,
            Key::Char('G') => Snap,
            Key::Char('I') => Open(Panel::Details),
            Key::Char('L') => Share,
            Key::Char('M') => Pick(Tool::Several),
            Key::Char('R') => Reverse,
            Key::Char('S') => Pick(Tool::Sketch),
            Key::Char('T') => DriveFromCursor,
            Key::Named("Home") => StartHere,
            _ => return None,
        })
    }

    /// Handles the keys that repeat while they are held.
    fn hold_key(&mut self, key: Key, is_shifted: bool, screen: Vec2) -> Option<Choice> {
        let (chosen, middle) = (self.draft.chosen(), spacing::road_area(screen).centre());
        let way = [
            (Key::Left, Vec2::NEG_X),
            (Key::Right, Vec2::X),
            (Key::Up, Vec2::NEG_Y),
            (Key::Down, Vec2::Y),
        ];
        let way = way.into_iter().find(|(arrow, _)| *arrow == key).map(|(_, way)| way);
        let sign =
            if matches!(key, Key::Char('Q' | '[' | '-' | '1' | '3' | '5' | '7')) { -1 } else { 1 };
        let factor = |step: f32| if sign < 0 { 1.0 / step } else { step };
        match (key, way) {
            _ if self.draft.is_trying() => {}
            (_, Some(way)) if !self.draft.selection().is_empty() => {
                self.draft.apply(&Edit::Nudge(way / self.steps_per_metre()))
            }
            (_, Some(way)) => {
                self.canvas.pan_and_zoom(middle + way * PAN_STEP, middle, 1.0, screen)
            }
            (Key::Char('Q' | 'E'), _) => {
                self.draft.apply(&Edit::Transform { turn: sign as f32 * TURN_STEP, scale: 1.0 })
            }
            (Key::Char('[' | ']'), _) if chosen.is_some_and(|part| part.item == Item::Path) => {
                return Some(Choice::Step(Field::Width, sign));
            }
            (Key::Char('[' | ']'), _) => {
                self.draft.apply(&Edit::Transform { turn: 0.0, scale: factor(SIZE_STEP) })
            }
            (Key::Char('-' | '='), _) => {
                self.canvas.pan_and_zoom(middle, middle, factor(ZOOM_STEP), screen)
            }
            (Key::Char(digit @ '1'..='8'), _) => {
                let (field, _) = *self.fields().get((digit as usize - '1' as usize) / 2)?;
                return Some(self.adjust(field, sign));
            }
            (Key::Tab, _) => self.select_next(is_shifted, screen),
            _ => {}
        }
        None
    }

    /// Selects the next item or point, or `adds` it to the selection, and brings it into view.
    fn select_next(&mut self, adds: bool, screen: Vec2) {
        let (file, held) = (self.draft.file(), self.draft.selection());
        let order = Vec::from_iter(Item::all(file).flat_map(|item| {
            let has_points = item.list().is_none_or(|list| list == List::Movers);
            let shown = item.geometry(file).filter(|_| has_points && (!adds || item == Item::Path));
            let corners =
                (0..shown.map_or(0, |it| it.corners().len())).map(move |at| item.corner(at));
            (item != Item::Path).then_some(item.whole()).into_iter().chain(corners)
        }));
        let now = order.iter().rposition(|part| held.binary_search(part).is_ok());
        let next = order.get(now.map_or(0, |now| (now + 1) % order.len())).copied();
        let room = spacing::road_area(screen);
        if let Some(at) =
            next.and_then(|next| next.position(file)).map(|at| self.canvas.to_screen(at, screen))
            && !room.contains(at)
        {
            self.canvas.pan_and_zoom(at, room.centre(), 1.0, screen);
        }
        self.draft.select(Vec::from_iter(held.iter().copied().filter(|_| adds).chain(next)));
        self.finding = None;
    }
}
