//! Aids for hands that cannot hold a button down, or move a stick far or finely.

use serde::{Deserialize, Serialize};

use crate::sim::CartInput;

/// The fields' names are those in a save.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aids {
    /// Whether one press starts these and the next stops them, in place of holding.
    pub toggles_push: bool,
    pub toggles_drift: bool,
    pub stick_sensitivity: f32,
}

impl Default for Aids {
    fn default() -> Aids {
        Aids { toggles_push: false, toggles_drift: false, stick_sensitivity: 1.0 }
    }
}

impl Aids {
    /// A keen stick reaches full lock early. A dull one is gentler near its middle, but still
    /// reaches full lock.
    pub fn stick(self, lean: f32) -> f32 {
        match self.stick_sensitivity {
            keen @ 1.0.. => (lean * keen).clamp(-1.0, 1.0),
            dull => libm::powf(lean.abs(), 1.0 / dull).copysign(lean),
        }
    }
}

/// Which of the toggles are switched on.
#[derive(Clone, Copy, Default)]
pub struct Toggles {
    push: bool,
    drift: bool,
}

impl Toggles {
    /// Call once a tick, with what the held buttons ask for and with which have just been pressed.
    pub fn apply(&mut self, held: CartInput, [push, drift]: [bool; 2], aids: Aids) -> CartInput {
        // Braking switches the push off, or the cart would set off again by itself.
        self.push = aids.toggles_push && self.push != push && held.throttle >= 0;
        self.drift = aids.toggles_drift && self.drift != drift;
        let throttle = match aids.toggles_push {
            true if self.push => i8::MAX,
            true => held.throttle.min(0),
            false => held.throttle,
        };
        CartInput {
            throttle,
            drift: if aids.toggles_drift { self.drift } else { held.drift },
            ..held
        }
    }
}
