//! Where the game lies in its window, and how large its layout units are.
//!
//! On a phone a unit is a CSS pixel. On a larger screen everything grows together.

use serde::{Deserialize, Serialize};

use crate::controls::nexus;
use crate::math::{Rect, Vec2};

/// The window, in logical pixels: CSS pixels on the web.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub size: Vec2,
    /// The part that no notch, rounded corner or home bar covers.
    pub safe: Rect,
    /// Whether the window is fullscreen; `None` if the platform has no fullscreen mode.
    pub fullscreen: Option<bool>,
}

impl Window {
    pub fn plain(size: Vec2) -> Window {
        let size = size.max(Vec2::ONE);
        Window { size, safe: Rect::new(Vec2::ZERO, size), fullscreen: None }
    }
}

/// The shorter and the longer side that every layout fits, and the longest that the shorter gets.
const SMALLEST: (f32, f32) = (320.0, 568.0);
const ROOMIEST: f32 = 540.0;
/// The Nexus One's pixels are small, so this many make a layout unit.
const PHONE_PIXELS_IN_UNIT: f32 = 4.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}

impl TextSize {
    /// The factor by which whole layouts grow, as far as the screen has room.
    fn growth(self) -> f32 {
        [1.0, 1.25, 1.6][self as usize]
    }

    /// The size that small print is raised to, in layout units. On a phone this is most of the gain.
    pub fn smallest(self) -> f32 {
        [0.0, 13.5, 16.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    pub window: Vec2,
    /// The part of the window that the game fills: all of it, or the Nexus One's screen.
    pub screen: Rect,
    /// Layouts keep within this, and its corner is their origin.
    safe: Rect,
    /// Logical pixels in a layout unit.
    scale: f32,
}

impl Display {
    pub fn new(window: Window, on_phone: bool, text_size: TextSize) -> Display {
        let Window { size, safe, .. } = window;
        if !on_phone {
            let (screen, scale) = (Rect::new(Vec2::ZERO, size), scale_for(safe.size(), text_size));
            return Display { window: size, screen, safe, scale };
        }
        // The phone is shown pixel for pixel, unless the window is too small for that.
        let fit = (size / nexus::SCREEN).min_element().min(1.0);
        let screen = Rect::centred(size / 2.0, nexus::SCREEN * fit);
        Display { window: size, screen, safe: screen, scale: fit * PHONE_PIXELS_IN_UNIT }
    }

    /// The room for layouts, in their units.
    pub fn size(self) -> Vec2 {
        self.safe.size() / self.scale
    }

    /// The whole screen, in layout units.
    pub fn bleed(self) -> Rect {
        Rect { min: self.to_layout(self.screen.min), max: self.to_layout(self.screen.max) }
    }

    pub fn to_layout(self, in_window: Vec2) -> Vec2 {
        (in_window - self.safe.min) / self.scale
    }

    pub fn to_window(self, area: Rect) -> Rect {
        Rect::new(area.min * self.scale + self.safe.min, area.size() * self.scale)
    }

    /// Converts a point in the window to the Nexus One's pixels.
    pub fn to_phone(self, in_window: Vec2) -> Vec2 {
        (in_window - self.screen.min) * (nexus::SCREEN / self.screen.size())
    }

    pub fn phone_to_layout(on_phone: Vec2) -> Vec2 {
        on_phone / PHONE_PIXELS_IN_UNIT
    }
}

/// Logical pixels in one layout unit.
fn scale_for(window: Vec2, text_size: TextSize) -> f32 {
    scale_to_fit(window).min((window.min_element() / ROOMIEST).max(1.0) * text_size.growth())
}

/// The scale at which the smallest layout would just fill `size`.
pub fn scale_to_fit(size: Vec2) -> f32 {
    let size = size.max(Vec2::ONE);
    (size.min_element() / SMALLEST.0).min(size.max_element() / SMALLEST.1)
}

pub fn is_portrait(size: Vec2) -> bool {
    size.y > size.x
}
