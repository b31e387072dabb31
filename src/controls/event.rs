//! Input as the platform reports it, in order, with nothing of the window system left in it.

use super::Key;
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    KeyDown(Key),
    KeyUp(Key),
    /// A key pressed with Ctrl or Cmd.
    Chord {
        key: Key,
        shift: bool,
    },
    /// What a key writes, on the player's own layout.
    Typed(char),
    Pointer(Pointer),
    /// The mouse wheel's movement in notches; away from the player is positive.
    Wheel(f32),
    FocusLost,
}

/// A finger, or the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    pub position: Vec2,
}

impl Pointer {
    /// Whether a finger or the left button has just come down.
    pub fn lands(&self) -> bool {
        self.phase == Phase::Down && self.id != PointerId::RightButton
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    /// The mouse's left button, and all its movement.
    Mouse,
    RightButton,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    /// The system cancelled the touch. It counts as a release, but not as a click.
    Cancelled,
}

impl PointerId {
    pub fn is_mouse(self) -> bool {
        !matches!(self, PointerId::Finger(_))
    }
}
