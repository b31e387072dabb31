//! Translates macroquad's input into [`InputEvent`]s.
//!
//! It subscribes to events instead of polling, since polling loses a quick tap and focus changes.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::window::dpi_scale;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::keys::key;
use crate::controls::{InputEvent, Phase, Pointer, PointerId};
use crate::math::vec2;

pub struct InputQueue {
    subscriber: usize,
    pub has_focus: bool,
    /// Whether the frame-time meter is shown. F3 toggles it.
    pub shows_meter: bool,
    events: Vec<InputEvent>,
}

impl InputQueue {
    pub fn new() -> InputQueue {
        simulate_mouse_with_touch(false);
        InputQueue {
            subscriber: register_input_subscriber(),
            has_focus: true,
            shows_meter: false,
            events: Vec::new(),
        }
    }

    /// Everything since the last call, with positions in logical pixels.
    pub fn drain(&mut self) -> Vec<InputEvent> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps every typed character until it is told not to.
        clear_input_queue();
        self.drop_false_releases();
        std::mem::take(&mut self.events)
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
        let position = vec2(x, y) / dpi_scale();
        self.events.push(InputEvent::Pointer(Pointer { id, phase, position }));
    }

    fn click(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        match button {
            MouseButton::Left => {
                #[cfg(windows)]
                capture_mouse(phase == Phase::Down);
                self.point(PointerId::Mouse, phase, x, y);
            }
            MouseButton::Right | MouseButton::Middle => {
                self.point(PointerId::RightButton, phase, x, y)
            }
            MouseButton::Unknown => {}
        }
    }
}

impl EventHandler for InputQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.shows_meter ^= code == KeyCode::F3 && !repeat;
        let Some(key) = key(code) else { return };
        match modifiers {
            // Keys pressed with Alt are the system's shortcuts.
            KeyMods { alt: true, .. } => {}
            KeyMods { ctrl: false, logo: false, .. } => self.events.push(InputEvent::KeyDown(key)),
            KeyMods { shift, .. } => self.events.push(InputEvent::Chord { key, shift }),
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        self.events.extend(key(code).map(InputEvent::KeyUp));
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _repeat: bool) {
        // AltGr comes as Ctrl with Alt, and macOS gives its arrows private characters.
        let is_shortcut = (modifiers.ctrl && !modifiers.alt) || modifiers.logo;
        if !is_shortcut && !letter.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&letter) {
            self.events.push(InputEvent::Typed(letter));
        }
    }

    fn mouse_wheel_event(&mut self, _sideways: f32, amount: f32) {
        let notch = if cfg!(target_os = "linux") {
            1.0
        } else if cfg!(target_os = "macos") {
            30.0
        } else {
            120.0
        };
        self.events.push(InputEvent::Wheel((amount / notch).clamp(-2.0, 2.0)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(PointerId::Mouse, Phase::Moved, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, Phase::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, Phase::Up, x, y);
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
        self.has_focus = false;
        self.events.push(InputEvent::FocusLost);
    }

    /// X11 reports a loss and a gain together when the focus merely moves within the window.
    /// Elsewhere the same pair means that no frames ran while the player was away.
    fn window_restored_event(&mut self) {
        self.has_focus = true;
        if cfg!(target_os = "linux") {
            self.events.retain(|event| *event != InputEvent::FocusLost);
        }
    }
}

/// Windows reports a release outside the window only if the window has captured the mouse.
#[cfg(windows)]
fn capture_mouse(held: bool) {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetActiveWindow() -> isize;
        safe fn SetCapture(window: isize) -> isize;
        safe fn ReleaseCapture() -> i32;
    }
    if held {
        SetCapture(GetActiveWindow());
    } else {
        ReleaseCapture();
    }
}
