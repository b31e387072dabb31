//! Buttons, worked by keys, the mouse or a finger.

use crate::controls::{Key, Phase, Pointer, PointerId};
use crate::math::{Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Start a race on the track with this index.
    Race(usize),
    Pause,
    Resume,
    Reset,
    Restart,
    RaceAgain,
    NextTrack,
    Title,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub action: Action,
    pub area: Rect,
}

pub enum Response {
    Chosen(Action),
    /// The menu took the input, though nothing was chosen.
    Used,
    Ignored,
}

/// Screens list their buttons afresh whenever asked; this is all that must be remembered.
#[derive(Default)]
pub struct Menu {
    /// The index of the button that Enter would choose.
    pub focus: usize,
    /// A button acts on release, so that sliding off it cancels.
    pub pressed: Option<(PointerId, Action)>,
}

impl Menu {
    pub fn press(&mut self, key: Key, buttons: &[Button]) -> Response {
        let Some(focused) = buttons.get(self.focus) else { return Response::Ignored };
        let toward = match key {
            Key::Enter | Key::Space => return Response::Chosen(focused.action),
            Key::Up | Key::W => Vec2::NEG_Y,
            Key::Down | Key::S => Vec2::Y,
            Key::Left | Key::A => Vec2::NEG_X,
            Key::Right | Key::D => Vec2::X,
            _ => return Response::Ignored,
        };
        let Some(next) = neighbour(focused.area, toward, buttons) else { return Response::Ignored };
        self.focus = next;
        Response::Used
    }

    /// With `moves_focus`, the focus follows the pointer.
    pub fn point(&mut self, pointer: Pointer, buttons: &[Button], moves_focus: bool) -> Response {
        let under = buttons.iter().position(|button| button.area.contains(pointer.position));
        let action = under.map(|index| buttons[index].action);
        if moves_focus {
            self.focus = under.unwrap_or(self.focus);
        }
        match (pointer.phase, action) {
            (Phase::Down, Some(action)) => {
                self.pressed = Some((pointer.id, action));
                Response::Used
            }
            (Phase::Up | Phase::Cancelled, _) => {
                match self.pressed.take_if(|p| p.0 == pointer.id) {
                    Some((_, pressed)) if pointer.phase == Phase::Up && action == Some(pressed) => {
                        Response::Chosen(pressed)
                    }
                    _ => Response::Ignored,
                }
            }
            _ => Response::Ignored,
        }
    }
}

/// The nearest button in a direction, with being out of line counting against it.
fn neighbour(from: Rect, toward: Vec2, buttons: &[Button]) -> Option<usize> {
    let costs = buttons.iter().enumerate().filter_map(|(index, button)| {
        let offset = button.area.centre() - from.centre();
        let ahead = offset.dot(toward);
        let beyond_edge = ahead > (from.size() * toward).length() / 2.0;
        beyond_edge.then(|| (index, ahead + 2.0 * offset.perp_dot(toward).abs()))
    });
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
