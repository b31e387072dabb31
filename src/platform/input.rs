//! Translates macroquad's input into [`InputEvent`]s.
//!
//! It subscribes to events instead of polling, since polling loses a quick tap and focus changes.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::window::dpi_scale;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::keys::key;
use crate::controls::{InputEvent, Key, Layout, Phase, Pointer, PointerId};
use crate::math::{Vec2, vec2};

/// What miniquad cannot tell of the input, and each window system is asked for itself.
pub trait InputSource {
    fn layout(&mut self) -> Layout;

    /// The place of the key in miniquad's next key event, where miniquad's own code may be wrong.
    /// It is asked exactly once for each press and each release.
    fn place_of_next_key(&mut self) -> Option<char> {
        None
    }

    /// Whether a report of lost focus is untrue.
    fn still_has_focus(&self) -> bool {
        false
    }

    /// Asks to hear of the mouse outside the window too, or no longer.
    fn capture_mouse(&mut self, _is_held: bool) {}

    /// Where the mouse is and whether its left button is down, if the window cannot capture it.
    fn poll_mouse(&self) -> Option<(Vec2, bool)> {
        None
    }
}

pub struct InputQueue {
    source: Box<dyn InputSource>,
    /// A layout is switched by keys or in another window, so it is read again after either.
    is_layout_stale: bool,
    /// Where the mouse was last reported to be, while its left button is down.
    dragged_to: Option<Vec2>,
    subscriber: usize,
    pub has_focus: bool,
    /// Whether the frame-time meter is shown. F3 toggles it.
    pub shows_meter: bool,
    events: Vec<InputEvent>,
}

impl InputQueue {
    pub fn new(source: impl InputSource + 'static) -> InputQueue {
        simulate_mouse_with_touch(false);
        InputQueue {
            source: Box::new(source),
            is_layout_stale: true,
            dragged_to: None,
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
        self.follow_drag();
        std::mem::take(&mut self.events)
    }

    /// The keyboard's layout, if it may have changed. Call after [`InputQueue::drain`].
    pub fn new_layout(&mut self) -> Option<Layout> {
        std::mem::take(&mut self.is_layout_stale).then(|| self.source.layout())
    }

    fn key(&mut self, code: KeyCode) -> Option<Key> {
        self.source.place_of_next_key().map(Key::Char).or_else(|| key(code))
    }

    /// On X11, a drag that comes back into the window is reported as a release.
    fn drop_false_releases(&mut self) {
        let is_mouse = |event: &InputEvent, phase: Phase| matches!(event, InputEvent::Pointer(p) if p.id == PointerId::Mouse && p.phase == phase);
        let pressed_again = self.events.iter().any(|event| is_mouse(event, Phase::Down));
        if is_mouse_button_down(MouseButton::Left) && !pressed_again {
            self.events.retain(|event| !is_mouse(event, Phase::Up));
        }
    }

    /// macroquad lets go of X11's pointer at every frame, so nothing is reported of a drag once it
    /// has left the window, not even its end.
    fn follow_drag(&mut self) {
        for event in &self.events {
            if let InputEvent::Pointer(Pointer { id: PointerId::Mouse, phase, position }) = *event {
                let is_held =
                    phase == Phase::Down || (phase == Phase::Moved && self.dragged_to.is_some());
                self.dragged_to = is_held.then_some(position);
            }
        }
        let Some(last) = self.dragged_to else { return };
        let Some((at, is_down)) = self.source.poll_mouse() else { return };
        self.dragged_to = is_down.then_some(at / dpi_scale());
        if self.dragged_to != Some(last) {
            self.point(
                PointerId::Mouse,
                if is_down { Phase::Moved } else { Phase::Up },
                at.x,
                at.y,
            );
        }
    }

    fn point(&mut self, id: PointerId, phase: Phase, x: f32, y: f32) {
        let position = vec2(x, y) / dpi_scale();
        self.events.push(InputEvent::Pointer(Pointer { id, phase, position }));
    }

    fn click(&mut self, button: MouseButton, phase: Phase, x: f32, y: f32) {
        match button {
            MouseButton::Left => {
                self.source.capture_mouse(phase == Phase::Down);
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
        self.is_layout_stale |= !repeat;
        let Some(key) = self.key(code) else { return };
        match modifiers {
            // Keys pressed with Alt are the system's shortcuts.
            KeyMods { alt: true, .. } => {}
            KeyMods { ctrl: false, logo: false, .. } => self.events.push(InputEvent::KeyDown(key)),
            KeyMods { shift, .. } => self.events.push(InputEvent::Chord { key, shift }),
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        let key = self.key(code);
        self.events.extend(key.map(InputEvent::KeyUp));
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
        if !self.source.still_has_focus() {
            self.has_focus = false;
            self.events.push(InputEvent::FocusLost);
        }
    }

    /// X11 reports a loss and a gain together when the focus merely moves within the window.
    /// Elsewhere the same pair means that no frames ran while the player was away.
    fn window_restored_event(&mut self) {
        (self.has_focus, self.is_layout_stale) = (true, true);
        if cfg!(target_os = "linux") {
            self.events.retain(|event| *event != InputEvent::FocusLost);
        }
    }
}
