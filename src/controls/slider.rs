//! The throttle slider: one finger works both the throttle and the handle.

use super::{Phase, Pointer, PointerId};
use crate::math::{Vec2, ramp};

/// Full travel, as a share of the screen's shorter side.
const TRAVEL: f32 = 0.15;
/// The share of that travel that does nothing, so that a resting thumb holds straight.
const DEAD_ZONE: f32 = 0.07;

#[derive(Default)]
pub struct Slider {
    grab: Option<Grab>,
}

struct Grab {
    by: PointerId,
    origin: Vec2,
    travel: f32,
    position: Vec2,
}

impl Slider {
    pub fn travel(screen: Vec2) -> f32 {
        screen.min_element() * TRAVEL
    }

    /// Takes hold of the slider where `pointer` went down, unless another finger has it.
    pub fn grab(&mut self, pointer: Pointer, screen: Vec2) {
        if self.grab.as_ref().is_none_or(|grab| grab.by == pointer.id) {
            let Pointer { id, position, .. } = pointer;
            self.grab =
                Some(Grab { by: id, origin: position, travel: Slider::travel(screen), position });
        }
    }

    pub fn follow(&mut self, pointer: Pointer) {
        let Some(grab) = self.grab.as_mut().filter(|grab| grab.by == pointer.id) else { return };
        match pointer.phase {
            Phase::Down | Phase::Moved => grab.position = pointer.position,
            Phase::Up | Phase::Cancelled => self.grab = None,
        }
    }

    /// Where it was grabbed, while it is held.
    pub fn origin(&self) -> Option<Vec2> {
        self.grab.as_ref().map(|grab| grab.origin)
    }

    /// From -1 to 1 on each screen axis, while it is held. The axes are independent, so full
    /// lock does not cost full throttle.
    pub fn deflection(&self) -> Option<Vec2> {
        let grab = self.grab.as_ref()?;
        let shares = (grab.position - grab.origin) / grab.travel;
        Some(shares.map(|share| ramp(share.abs(), DEAD_ZONE, 1.0).copysign(share)))
    }
}
