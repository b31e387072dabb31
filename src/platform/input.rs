//! Translates macroquad's input into [`InputEvent`]s.
//!
//! It subscribes to events instead of polling, since polling loses a quick tap and focus changes.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::window::dpi_scale;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::controls::{InputEvent, Key, Phase, Pointer, PointerId};
use crate::math::vec2;

pub struct InputQueue {
    subscriber: usize,
    /// Events give physical pixels; this many make a layout unit.
    pixels_per_unit: f32,
    events: Vec<InputEvent>,
}

impl InputQueue {
    pub fn new() -> InputQueue {
        simulate_mouse_with_touch(false);
        InputQueue {
            subscriber: register_input_subscriber(),
            pixels_per_unit: 1.0,
            events: Vec::new(),
        }
    }

    /// Everything since the last call, with positions in layout units of `scale` logical pixels.
    pub fn drain(&mut self, scale: f32) -> &[InputEvent] {
        self.pixels_per_unit = scale * dpi_scale();
        self.events.clear();
        repeat_all_miniquad_input(self, self.subscriber);
        self.drop_false_releases();
        &self.events
    }

    /// On X11, a drag that comes back into the window is reported as a release.
    fn drop_false_releases(&mut self) {
        let is_mouse = |event: &InputEvent, phase: Phase| matches!(event, InputEvent::Pointer(p) if p.id == PointerId::Mouse && p.phase == phase);
        let pressed_again = self.events.iter().any(|event| is_mouse(event, Phase::Down));
        if is_mouse_button_down(MouseButton::Left) && !pressed_again {
            self.events.retain(|event| !is_mouse(event, Phase::Up));
        }
    }

    fn point(&mut self, id: PointerId, phase: Phase, x: f32, y: f32) {
        let position = vec2(x, y) / self.pixels_per_unit;
        self.events.push(InputEvent::Pointer(Pointer { id, phase, position }));
    }
}

impl EventHandler for InputQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        // Those are the system's and the browser's shortcuts.
        if !(modifiers.ctrl || modifiers.alt || modifiers.logo) {
            self.events.extend(key(code).map(InputEvent::KeyDown));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        self.events.extend(key(code).map(InputEvent::KeyUp));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(PointerId::Mouse, Phase::Moved, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(PointerId::Mouse, Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(PointerId::Mouse, Phase::Up, x, y);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.point(PointerId::Finger(id), phase, x, y);
    }

    /// Despite its name, this is how every platform reports losing the focus.
    fn window_minimized_event(&mut self) {
        self.events.push(InputEvent::FocusLost);
    }

    /// X11 reports a loss and a gain together when the focus merely moves within the window.
    /// Elsewhere the same pair means that no frames ran while the player was away.
    fn window_restored_event(&mut self) {
        if cfg!(target_os = "linux") {
            self.events.retain(|event| *event != InputEvent::FocusLost);
        }
    }
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::W => Key::W,
        KeyCode::A => Key::A,
        KeyCode::S => Key::S,
        KeyCode::D => Key::D,
        KeyCode::R => Key::R,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Minus | KeyCode::KpSubtract => Key::Minus,
        KeyCode::Equal | KeyCode::KpAdd => Key::Plus,
        // Key codes are X11 key symbols, in which those that type something are their ASCII code.
        _ => match u8::try_from(code as u32).ok().filter(u8::is_ascii_graphic)? {
            digit @ b'0'..=b'9' => Key::Digit(digit - b'0'),
            _ => Key::Other,
        },
    })
}
