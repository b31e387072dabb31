//! Which part of the floor the editor shows.

use std::ops::RangeInclusive;

use crate::math::{Rect, Vec2};
use crate::track::COORDINATE_M;

/// The zoom range, in layout units to the metre: from seeing the largest track whole, to a can as
/// large as a fingertip.
const SCALES: RangeInclusive<f32> = 0.005..=80.0;
/// A scale that is close enough to see what a finding is about.
const CLOSE: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Canvas {
    centre: Vec2,
    /// Layout units to the metre; zero until the view has been fitted to the track.
    scale: f32,
    /// The size of the screen that it was fitted to, unless the author has since moved it.
    fitted_to: Option<Vec2>,
}

impl Canvas {
    pub(super) fn needs_fitting(self, screen: Vec2) -> bool {
        self.scale == 0.0 || self.fitted_to.is_some_and(|size| size != screen)
    }

    /// Layout units to the metre.
    pub fn scale(self) -> f32 {
        self.scale.max(*SCALES.start())
    }

    pub fn to_floor(self, point: Vec2, screen: Vec2) -> Vec2 {
        self.centre + (point - screen / 2.0) / self.scale()
    }

    pub fn to_screen(self, point: Vec2, screen: Vec2) -> Vec2 {
        screen / 2.0 + (point - self.centre) * self.scale()
    }

    /// The floor behind `area`.
    pub fn floor_behind(self, area: Rect, screen: Vec2) -> Rect {
        Rect::around([area.min, area.max].map(|corner| self.to_floor(corner, screen)))
    }

    pub(super) fn fit(&mut self, floor: Rect, room: Rect, screen: Vec2) {
        let floor = Rect::around([floor.min, floor.max].map(within_limits)).grown(3.0);
        self.scale =
            (room.size() / floor.size()).min_element().clamp(*SCALES.start(), *SCALES.end());
        self.centre = floor.centre() - (room.centre() - screen / 2.0) / self.scale;
        self.fitted_to = Some(screen);
    }

    pub(super) fn close_in(&mut self, at: Vec2, room: Rect, screen: Vec2) {
        (self.scale, self.fitted_to) = (self.scale.max(CLOSE), None);
        self.centre = within_limits(at) - (room.centre() - screen / 2.0) / self.scale;
    }

    /// Pans so that the floor under `from` moves to `to`, and zooms about that point.
    pub(super) fn pan_and_zoom(&mut self, from: Vec2, to: Vec2, zoom: f32, screen: Vec2) {
        let held = self.to_floor(from, screen);
        self.fitted_to = None;
        self.scale = (self.scale * zoom).clamp(*SCALES.start(), *SCALES.end());
        self.centre = within_limits(self.centre + held - self.to_floor(to, screen));
    }
}

fn within_limits(point: Vec2) -> Vec2 {
    point.clamp(Vec2::splat(*COORDINATE_M.start()), Vec2::splat(*COORDINATE_M.end()))
}
