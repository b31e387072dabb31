//! What every layer is told as one storey is drawn in one pane.

use super::districts::Districts;
use super::floor::Finish;
use super::lean::Lean;
use crate::context::Quality;
use crate::math::{Rect, Vec2};
use crate::scene::Scene;
use crate::track::{Level, Moment, Timetable};
use crate::view::camera::Shot;

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub scene: &'a Scene<'a>,
    pub shot: Shot,
    /// The shot's bounds.
    pub view: Rect,
    pub lean: Lean,
    pub quality: Quality,
    pub is_high_contrast: bool,
    /// How dark the scenery's shadows are, from 0 to 1. At night there are none.
    pub shadows: f32,
    /// The storey being drawn.
    pub level: Level,
    /// The time for what moves only for show. With reduced motion it stays at zero.
    pub ambient_time: f32,
    pub districts: &'a Districts,
    /// The movers in view, on every level.
    pub movers: &'a [Sighting<'a>],
}

impl Frame<'_> {
    /// Whether something that is on `level` is drawn with this storey.
    pub fn shows(&self, level: Level, position: Vec2) -> bool {
        self.scene.shown_on(level, position) == self.level
    }

    /// How the road is drawn, and how the ground round it is.
    pub fn finishes(&self) -> [Finish; 2] {
        match self.quality {
            _ if self.is_high_contrast => [Finish::Pale, Finish::Dark],
            Quality::Least => [Finish::Plain; 2],
            Quality::Less | Quality::Full => [Finish::Patterned; 2],
        }
    }

    /// A warning light's brightness, from 0 to 1. It blinks 2.4 times a second, since past three
    /// a flash can bring on a seizure. With reduced motion it stays on.
    pub fn blink(&self) -> f32 {
        0.5 + 0.5 * (self.ambient_time * 15.0).cos()
    }
}

/// A mover that is in view.
#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    /// Its index in the track's movers.
    pub index: usize,
    pub timetable: &'a Timetable,
    pub moment: Moment,
    /// From 0 to 1, as it comes or goes with the laps.
    pub presence: f32,
}
