//! The editor's keyboard and wheel.

use std::f32::consts::PI;

use super::{EditorAction, EditorPanel, EditorScreen, Keycap, Tool};
use crate::app::{Action, App, Screen};
use crate::controls::{InputEvent, Key};
use crate::editor::{Edit, Field, Item, Kind};
use crate::math::Vec2;

const TURN_STEP: f32 = PI / 12.0;
const SIZE_STEP: f32 = 1.1;
/// The zoom factor for one notch of the wheel, or one key press.
const ZOOM_STEP: f32 = 1.2;
/// The distance that an arrow key pans, in layout units.
const PAN_STEP: f32 = 40.0;

impl App {
    /// Returns whether the editor took the event. Its panels leave their keys to the menu.
    pub(in crate::app) fn offer_to_editor(&mut self, event: InputEvent) -> bool {
        let screen = self.size();
        let (Screen::Editor(editor), None) = (&mut self.screen, &self.panel) else { return false };
        editor.fit_if_new(screen);
        let action = match (event, &mut editor.panel) {
            (InputEvent::Typed(letter), Some(EditorPanel::Typing(typing))) => {
                typing.write(letter);
                None
            }
            (InputEvent::KeyDown(key), Some(EditorPanel::Typing(_))) => {
                match (key, self.controls.switches.press(key.into())) {
                    (Key::Backspace, _) => Some(EditorAction::Press(Keycap::Erase)),
                    (Key::Enter | Key::Escape, true) => Some(EditorAction::Close),
                    _ => None,
                }
            }
            (InputEvent::KeyDown(key), None) => {
                let is_fresh = self.controls.switches.press(key.into());
                editor
                    .hold_key(key, screen)
                    .or_else(|| is_fresh.then(|| editor.shortcut(key, screen))?)
            }
            (InputEvent::Chord { key: Key::Char('V'), .. }, None) => return false,
            (InputEvent::Chord { key, shift }, panel) => chord(key, shift, panel.is_some()),
            (InputEvent::Wheel(notches), None) => {
                let at = editor.cursor().unwrap_or(screen / 2.0);
                editor.canvas.pan_and_zoom(at, at, libm::powf(ZOOM_STEP, notches), screen);
                None
            }

            _ => return false,
        };
        action.inspect(|&action| self.act(Action::Editor(action)));
        true
    }
}

fn chord(key: Key, shift: bool, has_panel: bool) -> Option<EditorAction> {
    Some(match (key, shift) {
        (Key::Char('S'), _) => EditorAction::Save,
        (Key::Char('Z'), false) => EditorAction::Undo,
        (Key::Char('Z'), true) | (Key::Char('Y'), _) => EditorAction::Redo,
        _ if has_panel => return None,
        (Key::Char('D'), _) => EditorAction::Duplicate,
        (Key::Enter, _) => EditorAction::Race,
        _ => return None,
    })
}

impl EditorScreen {
    fn shortcut(&mut self, key: Key, screen: Vec2) -> Option<EditorAction> {
        use EditorAction::*;
        Some(match key {
            Key::Escape if self.draft.is_trying() => Close,
            Key::Escape if self.tool != Tool::Select || self.draft.selection().is_some() => {
                Pick(Tool::Select)
            }
            Key::Escape if self.bots.is_some() => Bots,
            Key::Escape => Leave,
            Key::Enter if let Tool::Place(placeable) = self.tool => {
                let at = self.canvas.to_floor(screen / 2.0, screen);
                self.cancel_gesture();
                self.draft.apply(&Edit::Place {
                    placeable,
                    start: at,
                    end: at,
                    along: Vec2::X,
                    parts: self.parts(),
                });
                self.tool = Tool::Select;
                return None;
            }
            Key::Backspace | Key::Named("Delete") => Delete,
            Key::Char('A') => OpenPalette,
            Key::Char('B') => Bots,
            Key::Char('C') => NextFinding,
            Key::Char('F') => Fit,
            Key::Char('G') => Snap,
            Key::Char('I') => OpenDetails(0),
            Key::Char('L') => Share,
            Key::Char('R') => Reverse,
            Key::Char('S') => Pick(Tool::Sketch),
            Key::Char('T') => DriveFromCursor,
            Key::Named("Home") => StartHere,
            _ => return None,
        })
    }

    /// Handles the keys that repeat while they are held.
    fn hold_key(&mut self, key: Key, screen: Vec2) -> Option<EditorAction> {
        let (chosen, middle) = (self.draft.selection(), screen / 2.0);
        let way = [
            (Key::Left, Vec2::NEG_X),
            (Key::Right, Vec2::X),
            (Key::Up, Vec2::NEG_Y),
            (Key::Down, Vec2::Y),
        ];
        let way = way.into_iter().find(|(arrow, _)| *arrow == key).map(|(_, way)| way);
        let sign = if matches!(key, Key::Char('Q' | '[' | '-' | '1' | '3')) { -1 } else { 1 };
        let factor = |step: f32| if sign < 0 { 1.0 / step } else { step };
        match (key, way) {
            _ if self.draft.is_trying() => {}
            (_, Some(way)) if chosen.is_some() => {
                self.draft.apply(&Edit::Nudge(way / self.parts()))
            }
            (_, Some(way)) => {
                self.canvas.pan_and_zoom(middle + way * PAN_STEP, middle, 1.0, screen)
            }
            (Key::Char('Q' | 'E'), _) => {
                self.draft.apply(&Edit::Transform { turn: sign as f32 * TURN_STEP, scale: 1.0 })
            }
            (Key::Char('[' | ']'), _) if chosen?.item == Item::PATH => {
                return Some(EditorAction::Step(Field::Width, sign));
            }
            (Key::Char('[' | ']'), _) => {
                self.draft.apply(&Edit::Transform { turn: 0.0, scale: factor(SIZE_STEP) })
            }
            (Key::Char('-' | '='), _) => {
                self.canvas.pan_and_zoom(middle, middle, factor(ZOOM_STEP), screen)
            }
            (Key::Char(digit @ '1'..='4'), _) => {
                return Some(EditorAction::Step(
                    *Field::of(chosen?).get(usize::from(digit > '2'))?,
                    sign,
                ));
            }
            (Key::Tab, _) => self.select_next(screen),
            _ => {}
        }
        None
    }

    /// Selects the next road point or item, and brings it into view.
    fn select_next(&mut self, screen: Vec2) {
        let file = self.draft.file();
        let order = Vec::from_iter(Item::all(file).flat_map(|item| {
            let is_road = matches!(item.kind, Kind::Path | Kind::Route);
            let corners = item
                .geometry(file)
                .filter(|_| is_road)
                .map_or(0, |geometry| geometry.corners().len());
            (item != Item::PATH)
                .then_some(item.whole())
                .into_iter()
                .chain((0..corners).map(move |corner| item.corner(corner)))
        }));
        let now = order.iter().position(|&one| Some(one) == self.draft.selection());
        let next = order.get(now.map_or(0, |now| (now + 1) % order.len())).copied();
        if let Some(at) =
            next.and_then(|next| next.position(file)).map(|at| self.canvas.to_screen(at, screen))
            && !super::layout::clear(screen).contains(at)
        {
            self.canvas.pan_and_zoom(at, screen / 2.0, 1.0, screen);
        }
        self.draft.select(next);
    }
}
