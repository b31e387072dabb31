//! A corner of a touch screen, with one player's three buttons: left, use and right.

use super::Key;
use crate::math::{Rect, Vec2, vec2};

/// The side of a button, in layout units, unless the screen is too narrow for two corners of them.
const BUTTON: f32 = 58.0;
/// A finger that lands this near the buttons is on them, since its owner is watching the race.
const SLACK: f32 = 30.0;

/// They are dealt out in this order, so that two people are as far apart as can be.
#[derive(
    Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Corner {
    BottomLeft,
    TopRight,
    BottomRight,
    TopLeft,
}

impl Corner {
    pub const ALL: [Corner; 4] =
        [Corner::BottomLeft, Corner::TopRight, Corner::BottomRight, Corner::TopLeft];
    /// The keys that its buttons stand for, from its player's left.
    pub const KEYS: [Key; 3] = [Key::Left, Key::Space, Key::Right];

    /// As shares of the screen.
    pub fn place(self) -> Vec2 {
        match self {
            Corner::BottomLeft => vec2(0.0, 1.0),
            Corner::TopRight => vec2(1.0, 0.0),
            Corner::BottomRight => vec2(1.0, 1.0),
            Corner::TopLeft => vec2(0.0, 0.0),
        }
    }

    /// Whoever has a top corner sits across the table, and sees the screen upside down.
    pub fn is_upside_down(self) -> bool {
        self.place().y == 0.0
    }

    /// Where its buttons are, on a screen of `size`.
    pub fn area(self, size: Vec2) -> Rect {
        let buttons = vec2(3.0, 1.0) * BUTTON.min(size.x / 6.5);
        Rect::new((size - buttons) * self.place(), buttons)
    }

    pub fn is_reached_from(self, point: Vec2, size: Vec2) -> bool {
        let is_on_own_side = (point.x > size.x / 2.0) == (self.place().x > 0.0);
        self.area(size).grown(SLACK).contains(point) && is_on_own_side
    }

    /// The button that a finger is nearest to, however far it has slid.
    pub fn key_at(self, point: Vec2, size: Vec2) -> Key {
        let area = self.area(size);
        let index = ((3.0 * (point.x - area.min.x) / area.size().x) as usize).min(2);
        Corner::KEYS[if self.is_upside_down() { 2 - index } else { index }]
    }
}
