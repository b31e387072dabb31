//! Holds an analogue control on one of a few levels, so that a run fits in a link.
//!
//! A hand trembles and a sensor is noisy, so exact input changes on every frame, and recording that
//! takes several times a link's room. docs/measurements.md has the figures.

use crate::math::lerp;
use crate::sim::{CartInput, Device};

/// The levels on each side of zero. Both are even, so that one hand of two is exactly a half.
const THROTTLE_LEVELS: f32 = 10.0;
const STEERING_LEVELS: f32 = 12.0;
/// A small move waits for the next multiple of this many ticks, which makes its timing cheap.
const BEAT_TICKS: u8 = 4;
/// A move of more than this share of the levels does not wait. Any key makes one.
const FLICK: f32 = 0.3;
/// A move of less than a level counts once the recent mean is this many levels away too.
const DRIFT: f32 = 0.65;
/// Each tick's weight in that mean, which then spans about one cycle of a tremor.
const MEAN_WEIGHT: f32 = 0.1;

#[derive(Default)]
pub struct Steadier {
    throttle: Axis,
    steering: Axis,
    since_beat: u8,
}

impl Steadier {
    /// Call once a tick.
    pub fn steady(&mut self, exact: CartInput) -> CartInput {
        self.since_beat = (self.since_beat + 1) % BEAT_TICKS;
        let on_beat = self.since_beat == 0;
        // The cart's response is steepest near full lock, so the levels are closest there.
        let bend = match exact.device {
            Device::Stick => 1.5,
            Device::Thumb => 1.25,
            Device::Keys => 1.0,
        };
        let throttle = self.throttle.follow(exact.throttle(), THROTTLE_LEVELS, on_beat);
        let steer = self.steering.follow(power(exact.steer(), bend), STEERING_LEVELS, on_beat);
        let steady = CartInput::new(exact.device, throttle, power(steer, 1.0 / bend));
        CartInput { throttle: steady.throttle, steer: steady.steer, ..exact }
    }
}

/// Both fields are in levels.
#[derive(Default)]
struct Axis {
    held: f32,
    mean: f32,
}

impl Axis {
    /// Takes and returns a value from -1 to 1.
    fn follow(&mut self, value: f32, levels: f32, on_beat: bool) -> f32 {
        let wanted = value * levels;
        self.mean = lerp(self.mean, wanted, MEAN_WEIGHT);
        let gap = wanted - self.held;
        let has_moved = gap.abs() >= 1.0 || (self.mean - self.held) * gap.signum() > DRIFT;
        if (has_moved && on_beat) || gap.abs() > FLICK * levels {
            self.held = wanted.round();
        }
        self.held / levels
    }
}

/// Raises the size of `value` to `exponent`, and keeps its sign.
fn power(value: f32, exponent: f32) -> f32 {
    libm::powf(value.abs(), exponent).copysign(value)
}
