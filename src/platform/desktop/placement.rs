//! The window's size on a dense screen, and its place after fullscreen.

use macroquad::miniquad::window;

use crate::math::{Vec2, vec2};

/// In logical pixels.
const USUAL_SIZE: Vec2 = vec2(1280.0, 720.0);
/// The most of the screen that a scaled window takes, which leaves room for its frame and a task bar.
const MOST_OF_SCREEN: f32 = 0.85;

/// In physical pixels, which is what miniquad takes, for a screen of this size and scaling.
pub fn usual_size(screen: Option<(Vec2, f32)>) -> (u16, u16) {
    let room = |size: Vec2| (MOST_OF_SCREEN * size / USUAL_SIZE).min_element();
    let size = USUAL_SIZE * screen.map_or(1.0, |(size, scale)| scale.min(room(size)).max(1.0));
    (size.x.round() as u16, size.y.round() as u16)
}

#[derive(Default)]
pub struct Fullscreen {
    pub is_on: bool,
    /// The window's size and position, which miniquad does not put back on Windows.
    #[cfg(windows)]
    windowed: Option<((f32, f32), (u32, u32))>,
}

impl Fullscreen {
    pub fn set(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_on, wanted) == wanted {
            return;
        }
        window::set_fullscreen(wanted);
        #[cfg(windows)]
        match self.windowed.take() {
            None => self.windowed = Some((window::screen_size(), window::get_window_position())),
            Some(((width, height), (x, y))) => {
                window::set_window_size(width as u32, height as u32);
                window::set_window_position(x, y);
            }
        }
    }
}
