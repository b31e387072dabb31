//! The tuning values that the Handling Lab can change, and how far. Tests hold the simulation
//! stable everywhere within these ranges.

use std::ops::RangeInclusive;

use super::Tuning;
use crate::math::{lerp, ramp};

pub struct Knob {
    pub name: &'static str,
    pub unit: &'static str,
    range: RangeInclusive<f32>,
    /// `None` where a setup lacks the value, as a caster lacks grip.
    field: fn(&mut Tuning) -> Option<&mut f32>,
}

const fn knob(
    name: &'static str,
    unit: &'static str,
    range: RangeInclusive<f32>,
    field: fn(&mut Tuning) -> Option<&mut f32>,
) -> Knob {
    Knob { name, unit, range, field }
}

#[rustfmt::skip]
pub const KNOBS: [Knob; 14] = [
    knob("Push", "N", 60.0..=460.0, |t| Some(&mut t.body.push)),
    knob("Mass", "kg", 10.0..=90.0, |t| Some(&mut t.body.mass)),
    knob("Front grip", "N·s/m", 10.0..=810.0, |t| t.wheels.front_grip.as_mut()),
    knob("Rear grip", "N·s/m", 20.0..=820.0, |t| t.wheels.rear_grip.as_mut()),
    knob("Rolling drag", "N·s/m", 0.0..=10.0, |t| Some(&mut t.wheels.rolling)),
    knob("Air drag", "kg/m", 0.4..=2.4, |t| Some(&mut t.body.air_drag)),
    knob("Spin damping", "/s", 0.0..=10.0, |t| Some(&mut t.body.angular_damping)),
    knob("Inertia", "kg·m²", 1.5..=21.5, |t| Some(&mut t.body.inertia)),
    knob("Radius / speed", "s", 0.12..=0.92, |t| Some(&mut t.steering.radius_per_speed)),
    knob("Corner speed", "", 0.0..=1.0, |t| Some(&mut t.corner_return)),
    knob("Drift grip", "", 0.05..=0.65, |t| Some(&mut t.drift.grip)),
    knob("Boost", "N", 0.0..=400.0, |t| Some(&mut t.boost_push)),
    knob("Wall bounce", "", 0.0..=0.8, |t| Some(&mut t.walls.bounce)),
    knob("Spring sag", "m", 0.02..=0.12, |t| Some(&mut t.suspension.sag)),
];

impl Knob {
    pub fn value(&self, tuning: &Tuning) -> Option<f32> {
        (self.field)(&mut tuning.clone()).copied()
    }

    /// Where the value lies in its range, from 0 to 1.
    pub fn share(&self, tuning: &Tuning) -> Option<f32> {
        self.value(tuning).map(|value| ramp(value, *self.range.start(), *self.range.end()))
    }

    /// Sets a value that has come from a file.
    pub fn load(&self, tuning: &mut Tuning, value: f32) -> Result<(), String> {
        let (name, low, high) = (self.name, self.range.start(), self.range.end());
        let field = (self.field)(tuning).ok_or_else(|| format!("this setup has no {name}"))?;
        if !self.range.contains(&value) {
            return Err(format!("{name} is {value}, outside {low} to {high}"));
        }
        *field = value;
        Ok(())
    }

    pub fn set(&self, tuning: &mut Tuning, share: f32) {
        if let Some(value) = (self.field)(tuning) {
            *value = lerp(*self.range.start(), *self.range.end(), share.clamp(0.0, 1.0));
        }
    }
}
