//! The tuning values that the Handling Lab can change, and how far. Tests hold the simulation
//! stable everywhere within these ranges.

use std::ops::RangeInclusive;

use super::helper_set::Helper;
use super::{SetupError, Tuning};
use crate::math::{lerp, ramp};

pub struct Knob {
    /// The knob's id. Replays store it, so it never changes.
    pub id: &'static str,
    pub unit: &'static str,
    range: RangeInclusive<f32>,
    /// Finds the value in a tuning; `None` where a setup lacks it, as a caster lacks grip.
    field: fn(&mut Tuning) -> Option<&mut f32>,
}

const fn knob(
    id: &'static str,
    unit: &'static str,
    range: RangeInclusive<f32>,
    field: fn(&mut Tuning) -> Option<&mut f32>,
) -> Knob {
    Knob { id, unit, range, field }
}

#[rustfmt::skip]
pub const KNOBS: [Knob; 14] = [
    knob("push", "N", 60.0..=460.0, |t| Some(&mut t.body.push)),
    knob("mass", "kg", 10.0..=90.0, |t| Some(&mut t.body.mass)),
    knob("front-grip", "N·s/m", 10.0..=810.0, |t| t.wheels.front_grip.as_mut()),
    knob("rear-grip", "N·s/m", 20.0..=820.0, |t| t.wheels.rear_grip.as_mut()),
    knob("rolling-drag", "N·s/m", 0.0..=10.0, |t| Some(&mut t.wheels.rolling)),
    knob("air-drag", "kg/m", 0.4..=2.4, |t| Some(&mut t.body.air_drag)),
    knob("spin-damping", "/s", 0.0..=10.0, |t| Some(&mut t.body.angular_damping)),
    knob("inertia", "kg·m²", 1.5..=21.5, |t| Some(&mut t.body.inertia)),
    knob("radius-per-speed", "s", 0.12..=0.92, |t| Some(&mut t.steering.radius_per_speed)),
    knob("corner-speed", "", 0.0..=1.0, |t| Some(&mut t.corner_return)),
    knob("drift-grip", "", 0.05..=0.65, |t| Some(&mut t.drift.grip)),
    knob("boost", "N", 0.0..=400.0, |t| Some(&mut t.boost_push)),
    knob("wall-bounce", "", 0.0..=0.8, |t| Some(&mut t.walls.bounce)),
    knob("spring-sag", "m", 0.02..=0.12, |t| Some(&mut t.suspension.sag)),
];

impl Knob {
    pub fn value(&self, tuning: &Tuning) -> Option<f32> {
        (self.field)(&mut tuning.clone()).copied()
    }

    /// Whether the value has any effect. Some only tune a helper, which may be switched off.
    pub fn acts_in(&self, tuning: &Tuning) -> bool {
        let helper = match self.id {
            "radius-per-speed" => Some(Helper::SteeringCurve),
            "corner-speed" => Some(Helper::CornerSpeed),
            "drift-grip" => Some(Helper::Drift),
            "wall-bounce" => Some(Helper::SlickWalls),
            "spring-sag" => Some(Helper::Suspension),
            _ => None,
        };
        self.value(tuning).is_some() && helper.is_none_or(|helper| tuning.has(helper))
    }

    /// Where the value lies in its range, from 0 to 1.
    pub fn share(&self, tuning: &Tuning) -> Option<f32> {
        self.value(tuning).map(|value| ramp(value, *self.range.start(), *self.range.end()))
    }

    /// Sets a value that has come from a file.
    pub fn load(&self, tuning: &mut Tuning, value: f32) -> Result<(), SetupError> {
        let field = (self.field)(tuning).ok_or(SetupError::NotInSetup(self.id))?;
        if !self.range.contains(&value) {
            let (low, high) = self.range.clone().into_inner();
            return Err(SetupError::OutOfRange { knob: self.id, value, low, high });
        }
        *field = value;
        Ok(())
    }

    pub fn set(&self, tuning: &mut Tuning, share: f32) {
        if let Some(value) = (self.field)(tuning) {
            let (low, high) = self.range.clone().into_inner();
            *value = lerp(low, high, share).clamp(low, high);
        }
    }
}
