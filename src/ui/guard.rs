//! Keeps input that was meant for the last screen from reaching a new one.

use crate::controls::Control;
use crate::math::Vec2;

/// A second press within this many seconds, and this many layout units, is part of a double tap.
const DOUBLE_TAP: f32 = 0.35;
const SAME_PLACE: f32 = 48.0;
/// A question allows for the slowest usual double click, since its answer may lose something.
const SLOW_DOUBLE_TAP: f32 = 0.6;
/// A screen that opens by itself waits this long, and then for a quiet spell, up to a limit.
const LEAST_WAIT: f32 = 0.8;
const QUIET: f32 = 0.4;
const MOST_WAIT: f32 = 3.0;

/// Where a press came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Control(Control),
    Point(Vec2),
}

#[derive(Default)]
pub struct Guard {
    /// The last press that was let through, and the one that opened this screen.
    last: Option<Source>,
    opener: Option<Source>,
    /// The screen's age in seconds, and the age until which it ignores everything.
    age: f32,
    deaf_until: f32,
    is_wary: bool,
    /// Whether the mouse and fingers are heard even while the rest are ignored.
    hears_pointers: bool,
}

impl Guard {
    /// Call when the screen changes. If the player did not ask for that, they may still be driving.
    pub fn arm(&mut self, was_asked_for: bool) {
        let deaf_until = if was_asked_for { 0.0 } else { LEAST_WAIT };
        *self = Guard { last: None, opener: self.last, age: 0.0, deaf_until, ..Guard::default() };
    }

    /// Takes even a slow second tap for half of a double tap, until the screen next changes.
    pub fn be_wary(&mut self) {
        self.is_wary = true;
    }

    /// Ignores keys and gamepads until they fall quiet, since the others are still driving when one
    /// friend pauses.
    pub fn wait_for_quiet(&mut self) {
        (self.deaf_until, self.hears_pointers) = (LEAST_WAIT, true);
    }

    /// Whether the screen has only just changed.
    pub fn is_fresh(&self) -> bool {
        self.age < DOUBLE_TAP
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    /// Whether a fresh press is meant for this screen.
    pub fn admits(&mut self, source: Source) -> bool {
        let is_heard = self.hears_pointers && matches!(source, Source::Point(_));
        if self.age < self.deaf_until && !is_heard {
            self.deaf_until = self.deaf_until.max(self.age + QUIET).min(MOST_WAIT);
            return false;
        }
        let is_like_opener = match (self.opener, source) {
            (Some(Source::Point(first)), Source::Point(at)) => first.distance(at) < SAME_PLACE,
            (opener, _) => opener == Some(source),
        };
        let is_slow = self.is_wary && matches!(source, Source::Point(_));
        let is_meant =
            !(is_like_opener && self.age < if is_slow { SLOW_DOUBLE_TAP } else { DOUBLE_TAP });
        self.last = is_meant.then_some(source);
        is_meant
    }

    /// Whether a key that is repeating was first pressed on this screen.
    pub fn admits_repeat(&self, control: Control) -> bool {
        self.last == Some(Source::Control(control))
    }
}
