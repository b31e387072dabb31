//! The five setups: the stages by which the cart's design was reached, each still playable.

use std::str::FromStr;

use super::helpers::HelperSet;
use super::{Tuning, by_name};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handling {
    Swivel,
    Damped,
    FixedRear,
    Steered,
    #[default]
    Standard,
}

impl Handling {
    pub const ALL: [Handling; 5] =
        [Self::Swivel, Self::Damped, Self::FixedRear, Self::Steered, Self::Standard];

    pub fn name(self) -> &'static str {
        ["swivel", "damped", "fixed-rear", "steered", "standard"][self as usize]
    }
}

impl FromStr for Handling {
    type Err = String;

    fn from_str(name: &str) -> Result<Handling, String> {
        by_name(&Self::ALL, Self::name, name)
    }
}

impl Tuning {
    /// The stock tuning of a setup. Each stage is the one after it with something taken away.
    pub fn of(handling: Handling) -> Tuning {
        let Some(&next) = Handling::ALL.get(handling as usize + 1) else { return Tuning::STANDARD };
        let mut tuning = Tuning::of(next);
        match handling {
            Handling::Steered => {
                tuning.helpers = HelperSet::NONE;
                tuning.two_handed = true;
                // Gentler hands on freer wheels: the same top speed, with a spin one can follow.
                (tuning.body.push, tuning.body.air_drag, tuning.wheels.rolling) =
                    (140.0, 0.65, 1.0);
                tuning.body.reverse_share = 1.0;
            }
            Handling::FixedRear => tuning.wheels.front_grip = None,
            Handling::Damped => tuning.wheels.rear_grip = None,
            Handling::Swivel => tuning.body.angular_damping = 0.0,
            Handling::Standard => {}
        }
        tuning
    }

    /// Whether this is some setup's tuning, untouched.
    pub fn is_stock(&self) -> bool {
        Handling::ALL.into_iter().any(|handling| *self == Tuning::of(handling))
    }
}
