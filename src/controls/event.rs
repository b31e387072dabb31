//! Input as the platform reports it, in order, with nothing of the window system left in it.

use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    KeyDown(Key),
    KeyUp(Key),
    Pointer(Pointer),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    W,
    A,
    S,
    D,
    R,
    Space,
    Enter,
    Escape,
    Backspace,
    Tab,
    Minus,
    Plus,
    Digit(u8),
    /// Any other key that types something.
    Other,
}

/// A finger, or the mouse with its left button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    pub position: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    /// Taken away by the system: it lets go, but is no click.
    Cancelled,
}
