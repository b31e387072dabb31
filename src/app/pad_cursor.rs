//! A gamepad's stand-in for the mouse, on a screen that is a canvas and not a menu.

use super::App;
use crate::controls::{Control, InputKind, PadControl, Phase, Pointer, PointerId};
use crate::math::{Vec2, vec2};
use crate::screens::{Input, InputMode};

/// In layout units a second: the stick at full tilt, and the D-pad, which is for fine work.
const STICK_SPEED: f32 = 520.0;
const DPAD_SPEED: f32 = 70.0;
/// Notches of the wheel a second, with a trigger fully pulled.
const ZOOM_SPEED: f32 = 6.0;

#[derive(Default)]
pub struct PadCursor {
    /// In layout units; `None` until a pad has been used on a canvas.
    position: Option<Vec2>,
    is_down: bool,
}

impl App {
    /// Where to draw the cursor, if a pad is moving one.
    pub(super) fn pad_cursor(&self) -> Option<Vec2> {
        let is_in_use = self.context.controls.input_kind == InputKind::Pad
            && self.screen().input_mode() == InputMode::Canvas;
        is_in_use.then(|| self.pad_cursor.position.unwrap_or(self.context.size() / 2.0))
    }

    /// The stick moves the cursor, A is its button, and the triggers are its wheel.
    pub(super) fn move_pad_cursor(&mut self, pressed: &[PadControl], seconds: f32) {
        use PadControl::*;
        let Some(from) = self.pad_cursor() else { return self.pad_cursor.is_down = false };
        let value = |control| self.context.controls.switches.value(Control::Pad(control));
        let way = |[left, right, up, down]: [PadControl; 4]| {
            vec2(value(right) - value(left), value(down) - value(up))
        };
        let stick = way([StickLeft, StickRight, StickUp, StickDown]);
        let speed = stick * stick.length() * STICK_SPEED
            + way([DpadLeft, DpadRight, DpadUp, DpadDown]) * DPAD_SPEED;
        let zoom = (value(RightTrigger) - value(LeftTrigger)) * ZOOM_SPEED * seconds;
        let position = (from + speed * seconds).clamp(Vec2::ZERO, self.context.size());
        let is_down = pressed.contains(&South)
            || (self.pad_cursor.is_down
                && self.context.controls.switches.is_held(Control::Pad(South)));

        self.pad_cursor.position = Some(position);
        let phase = match (std::mem::replace(&mut self.pad_cursor.is_down, is_down), is_down) {
            (false, true) => Some(Phase::Down),
            (true, false) => Some(Phase::Up),
            _ => (position != from || zoom != 0.0).then_some(Phase::Moved),
        };
        phase.inspect(|&phase| self.point(Pointer { id: PointerId::Mouse, phase, position }));
        if zoom != 0.0 {
            self.offer(Input::Wheel(zoom));
        }
    }
}
